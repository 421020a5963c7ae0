package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import java.util.ArrayList;
import java.util.List;

/** What to do about a value of the wrong type: the first small edit after which its place takes it. */
final class TypeRemedies {
    /** @param text what to write in the value's place */
    private record Rewrite(String remedy, String text, boolean isSafe) {}

    private TypeRemedies() {}

    static Finding finding(String problem, Shape place, Json value) {
        if (value instanceof Json.Null) {
            return ValueFaults.invalid(value, problem, "Fill it in or remove it.");
        }
        for (Rewrite rewrite : rewrites(place.keywords(), value)) {
            // What is kept of the value may be in the lenient JSON of the release.
            SourceFile text = new SourceFile("", "", SourceFile.Owner.VANILLA, rewrite.text());
            if (JsonReader.read(text, place.release())
                    .root()
                    .filter(place::accepts)
                    .isPresent()) {
                return ValueFaults.invalid(value, problem, rewrite.remedy() + ".")
                        .withFix(Fix.replacing(value.at(), rewrite.text(), rewrite.remedy(), rewrite.isSafe()));
            }
        }
        return ValueFaults.invalid(
                value, problem, place.keywords().has("enum") ? "Use one of them." : "Replace it with such a value.");
    }

    private static List<Rewrite> rewrites(Keywords rules, Json value) {
        String source = Wording.source(value);
        List<Rewrite> rewrites = new ArrayList<>();
        if (value instanceof Json.Str text && isBareValue(text.value())) {
            rewrites.add(new Rewrite("Remove the quotes", text.value(), true));
        }
        if (value instanceof Json.Num && rules.has("enum")) {
            rewrites.add(new Rewrite("Put it in quotes", Fixes.quoted(source), true));
        }
        rewrites.add(new Rewrite("Put it in square brackets", "[" + source + "]", false));
        if (value instanceof Json.Arr list && list.items().size() == 1) {
            rewrites.add(new Rewrite(
                    "Remove the square brackets", Wording.source(list.items().get(0)), false));
        }
        if (rules.registry == Registry.BLOCK
                && value.find("id").or(() -> value.find("Name")).orElse(null) instanceof Json.Str id) {
            rewrites.add(new Rewrite(
                    "Write just " + Wording.quote(id) + "; only a block's default state can stand here",
                    Wording.source(id),
                    value.asMap().size() == 1));
        }
        addOlderForms(rules, value, rewrites);
        return rewrites;
    }

    /** The ways in which earlier releases write a block, a colour, a biome's carvers and its music. */
    private static void addOlderForms(Keywords rules, Json value, List<Rewrite> rewrites) {
        String source = Wording.source(value);
        if (rules.has("x-state")) {
            String state = "{" + Fixes.quoted(rules.required.iterator().next()) + ": " + source + "}";
            rewrites.add(new Rewrite("Write " + Wording.code(state), state, false));
        }
        if (rules.type == ValueType.INT
                && value instanceof Json.Str text
                && text.value().matches("#[0-9a-fA-F]{6}")
                && value.at().path().segment().endsWith("color")) {
            String number = Integer.decode(text.value()).toString();
            rewrites.add(new Rewrite("Write `" + number + "`", number, true));
        }
        if (rules.keys != null && rules.keys.keywords().list("enum").contains("air")) {
            rewrites.add(new Rewrite("Put it under the key `air`", "{\"air\": " + source + "}", false));
        }
        if (value instanceof Json.Obj && rules.list("x-checks").contains("weights")) {
            rewrites.add(new Rewrite(
                    "Write `[{\"data\": ..., \"weight\": 1}]`", "[{\"data\": " + source + ", \"weight\": 1}]", false));
        }
    }

    private static boolean isBareValue(String text) {
        return JsonReader.readStandard(new SourceFile("", "", SourceFile.Owner.VANILLA, text))
                .root()
                .filter(bare -> !(bare instanceof Json.Str))
                .isPresent();
    }
}
