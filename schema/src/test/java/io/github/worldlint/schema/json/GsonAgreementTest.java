package io.github.worldlint.schema.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonToken;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Damages texts at random, and compares what the reader makes of them with what the game's library does. */
class GsonAgreementTest {
    private static final TypeAdapter<JsonElement> TREE = new Gson().getAdapter(JsonElement.class);
    private static final List<String> SAMPLES = List.of(
            """
            {"type": "a:b", "list": [1, -0.5e+3, true, false, null, [], {}],
             "text": "x\\"\\\\\\u00e9\\n", "inner": {"k/~": 10}}
            """,
            "{\"a\": [TRUE, False, Null], \"it\\'s\": \"tab\tand\nbreak\", \"a\": 0}",
            "// top\n{a = 'b\"'; 'c' => [.5, 0x10,, word;], /* inner */ d: {e: f} # last\n}",
            "[1, \"a\"]");
    private static final List<String> INSERTS = Stream.concat(
                    "{}[],:;=>\"\\/*'#+-.0159eEtnuf \t\r\n\f\0\u007f\u00a0\u2028\ud800"
                            .chars()
                            .mapToObj(Character::toString),
                    Stream.of("/*", "*/", "//", "=>", "\\\n", "\\u", "true", "nULL", "NaN", ")]}'\n"))
            .toList();

    @ParameterizedTest
    @CsvSource({
        "V1_21_5, false, LENIENT",
        "V1_21_5, true, LEGACY_STRICT",
        "V1_21_6, false, STRICT",
        "V1_21_6, true, STRICT"
    })
    void acceptsTheSameTextsAndReadsTheSameValues(Release release, boolean isMetadata, Strictness strictness) {
        Random random = new Random(Long.getLong("worldlint.seed", 1));
        int rounds = Integer.getInteger("worldlint.rounds", 12_000);
        int accepted = 0;
        for (int round = 0; round < rounds; round++) {
            String text = damaged(SAMPLES.get(round % SAMPLES.size()), random);
            SourceFile file = new SourceFile("f.json", "f.json", SourceFile.Owner.CHECKED, text);
            JsonReader.Result result =
                    isMetadata ? JsonReader.readFirstValue(file, release) : JsonReader.read(file, release);

            Optional<String> ours = result.root().map(root -> tree(root).toString());
            // The game refuses a pack.mcmeta that is no object, however its first word ends.
            if (!isMetadata || text.startsWith("{") || text.startsWith("[")) {
                assertThat(ours)
                        .as("%s", text)
                        .isEqualTo(byGson(text, strictness, isMetadata).map(JsonElement::toString));
            }
            for (Finding finding : result.findings()) {
                assertThat(finding.at().start())
                        .as("%s", text)
                        .isBetween(0, finding.at().end());
                assertThat(finding.at().end()).as("%s", text).isLessThanOrEqualTo(text.length());
            }
            accepted += ours.isPresent() ? 1 : 0;
        }
        assertThat(accepted).isBetween(rounds / 20, rounds - rounds / 20);
    }

    private static String damaged(String sample, Random random) {
        StringBuilder text = new StringBuilder(sample);
        for (int edit = random.nextInt(3); edit >= 0; edit--) {
            int at = random.nextInt(text.length() + 1);
            int end = random.nextInt(40) == 0 ? text.length() : Math.min(text.length(), at + random.nextInt(3));
            text.replace(at, end, random.nextBoolean() ? "" : INSERTS.get(random.nextInt(INSERTS.size())));
        }
        return text.toString();
    }

    private static Optional<JsonElement> byGson(String text, Strictness strictness, boolean isMetadata) {
        com.google.gson.stream.JsonReader reader = new com.google.gson.stream.JsonReader(new StringReader(text));
        reader.setStrictness(strictness);
        try {
            JsonElement root = TREE.read(reader);
            // As JsonParser.parseReader does, which is why a comment may not follow the value.
            reader.setStrictness(Strictness.LEGACY_STRICT);
            return isMetadata || reader.peek() == JsonToken.END_DOCUMENT
                    ? Optional.of(numbersAsDoubles(root))
                    : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static JsonElement numbersAsDoubles(JsonElement value) {
        if (value instanceof JsonObject object) {
            object.asMap().replaceAll((key, member) -> numbersAsDoubles(member));
        } else if (value instanceof JsonArray list) {
            list.asList().replaceAll(GsonAgreementTest::numbersAsDoubles);
        }
        return value instanceof JsonPrimitive plain && plain.isNumber()
                ? new JsonPrimitive(plain.getAsDouble())
                : value;
    }

    /** Also checks that each value's span holds that value. */
    private static JsonElement tree(Json value) {
        JsonElement tree = JsonNull.INSTANCE;
        if (value instanceof Json.Obj) {
            JsonObject object = new JsonObject();
            value.asMap().forEach((key, member) -> object.add(key, tree(member.value())));
            tree = object;
        } else if (value instanceof Json.Arr) {
            JsonArray list = new JsonArray();
            value.asList().forEach(item -> list.add(tree(item)));
            tree = list;
        } else if (value instanceof Json.Str) {
            tree = new JsonPrimitive(value.asString());
        } else if (value instanceof Json.Num) {
            tree = new JsonPrimitive(value.asDouble());
        } else if (value instanceof Json.Bool) {
            tree = new JsonPrimitive(value.asBoolean());
        }
        String span = value.at()
                .file()
                .text()
                .substring(value.at().start(), value.at().end());
        JsonElement reread = byGson("[" + span + "]", Strictness.LENIENT, false)
                .orElseThrow()
                .getAsJsonArray()
                .get(0);
        assertThat(reread).as("%s", span).isEqualTo(tree);
        return tree;
    }
}
