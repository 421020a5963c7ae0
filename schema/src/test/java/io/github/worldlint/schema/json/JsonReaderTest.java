package io.github.worldlint.schema.json;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonReaderTest {
    private static final String SAMPLE = """
            {"type": "a:b", "list": [1, -0.5e+3, true, false, null, [], {}],
             "text": "x\\"\\\\\\u00e9\\n", "inner": {"k/~": 10}}
            """;

    private static JsonReader.Result read(String text) {
        return JsonReader.read(file(text), Release.V26_3);
    }

    private static SourceFile file(String text) {
        return new SourceFile("f.json", "f.json", SourceFile.Owner.CHECKED, text);
    }

    private static String textAt(Location at) {
        return at.file().text().substring(at.start(), at.end());
    }

    @Test
    void everyValueKnowsItsSpanAndPointer() {
        Json root = read(SAMPLE).root().orElseThrow();
        assertThat(textAt(root.at())).isEqualTo(SAMPLE.strip());
        assertThat(root.get("list").asList())
                .extracting(item -> textAt(item.at()))
                .containsExactly("1", "-0.5e+3", "true", "false", "null", "[]", "{}");
        assertThat(textAt(root.get("text").at())).isEqualTo("\"x\\\"\\\\\\u00e9\\n\"");
        assertThat(root.get("text").asString()).isEqualTo("x\"\\é\n");
        Json.Member member = root.get("inner").asMap().get("k/~");
        assertThat(textAt(member.keyAt())).isEqualTo("\"k/~\"");
        assertThat(member.value().at().pointer()).isEqualTo("/inner/k~1~0");
        assertThat(member.value().at().line()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {"a": 1,}            | ,         | trailing comma
            [1, 2, ]             | ,         | trailing comma
            [1,, 2]              | ,         | follows no entry
            {"a": 1 // why}      | // why}   | no comments
            /* why */ {}         | /* why */ {} | no comments
            {} # why             | # why     | no comments
            {'a': 1}             | '         | double quotes
            {"a": “b”}           | “         | curly
            ```json              | ```json   | Markdown
            {a: 1}               | a         | Write `"a"`
            {"a": stone}         | stone     | without quotes
            {"a": TRUE}          | TRUE      | Write `true`
            {"a": NaN}           | NaN       | finite
            {"a": -Infinity}     | -Infinity | finite
            {"a": .5}            | .5        | Write `0.5`
            [1.]                 | 1.        | Write `1`
            [+1]                 | +1        | Write `1`
            [01]                 | 01        | Write `1`
            [0x10]               | 0x10      | Write `16`
            {"a": 1.5f}          | 1.5f      | Write `1.5`
            {"a": 1 "b": 2}      | 1         | comma is missing
            [{} {}]              | }         | comma is missing
            {"a" 1}              | 1         | colon
            {"a": }              | }         | value is missing
            {"a": [1}            | }         | Close the list
            {"a": "it\\'s"}      | \\'       | without the backslash
            {"a": "c:\\x"}       | \\x       | no escape
            {"a": "b}            | "b}       | not closed
            {"a": "b"c"}         | c         | follows a closing quote
            ["a": 1]             | :         | cannot hold a key
            {"a": 1}}            | }         | after the end
            {"a":\u00a01}        | ~\u00a0~  | no-break space
            {<<<<<<< HEAD        | <<<<<<< HEAD | merge conflict
            {"a": [1             | ~~        | ends before this list
            ~ ~                  | ~~        | empty
            """)
    void namesTheFaultAndUnderlinesIt(String text, String underlined, String words) {
        JsonReader.Result result = read(text);
        assertThat(result.root()).isEmpty();
        assertThat(result.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo(LoadRules.JSON_SYNTAX.id());
            assertThat(finding.message()).contains(words);
            assertThat(textAt(finding.at())).isEqualTo(underlined);
        });
    }

    @Test
    void theLastOfEqualKeysWinsAtTheFirstPosition() {
        JsonReader.Result result = read("{\"a\": 1, \"b\": 2, \"a\": 3}");
        assertThat(result.root().orElseThrow().asMap().keySet()).containsExactly("a", "b");
        assertThat(result.root().orElseThrow().get("a").asInt()).isEqualTo(3);
        assertThat(result.findings())
                .extracting(finding -> finding.rule() + finding.at().pointer())
                .containsExactly("duplicate-key/a");
    }

    @Test
    void encodings() {
        assertThat(read(JsonReader.decode("\uFEFF{}".getBytes(StandardCharsets.UTF_8)))
                        .findings())
                .isEmpty();
        assertThat(read(JsonReader.decode("\uFEFF\uFEFF{}".getBytes(StandardCharsets.UTF_8)))
                        .root())
                .isEmpty();
        assertThat(read(JsonReader.decode("\"é\"".getBytes(StandardCharsets.ISO_8859_1)))
                        .root()
                        .orElseThrow()
                        .asString())
                .isEqualTo("\uFFFD");
        for (var charset : List.of(StandardCharsets.UTF_16, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            assertThat(read(JsonReader.decode("{}".getBytes(charset)))
                            .findings()
                            .get(0)
                            .message())
                    .contains("UTF-16");
        }
    }

    @Test
    void metadataMayBeFollowedByAnything() {
        assertThat(JsonReader.readFirstValue(file("{} }}"), Release.V26_3).root())
                .isPresent();
    }

    @Test
    void limits() {
        assertThat(read("[" + "1".repeat(1023) + "]").findings()).isEmpty();
        assertThat(read("[" + "1".repeat(1024) + "]").root()).isEmpty();
        assertThat(read("[".repeat(255) + "]".repeat(255)).findings()).isEmpty();
        assertThat(read("[".repeat(300) + "]".repeat(300)).findings())
                .extracting(Finding::severity)
                .containsExactly(Severity.WARNING);
        assertThat(read("{\"a\":".repeat(100_000)).findings())
                .extracting(Finding::severity)
                .containsExactly(Severity.ERROR);
    }

    @Test
    void halfASurrogatePairReadsInAKeyUnderEveryRelease() {
        String text = "{\"_\\ud83d\": \"\\uD83D\\uDE00\", \"\\\\udc\": 1}";
        for (Release release : Release.all()) {
            JsonReader.Result result =
                    JsonReader.read(new SourceFile("f", "f", SourceFile.Owner.CHECKED, text), release);
            assertThat(result.findings()).isEmpty();
            Json root = result.root().orElseThrow();
            assertThat(root.asMap()).containsOnlyKeys("_" + (char) 0xd83d, "\\udc");
            assertThat(root.get("_" + (char) 0xd83d).asString()).isEqualTo(Character.toString(0x1f600));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 8, 9})
    void anObjectOfAnySizeKeepsItsMembersInOrder(int size) {
        List<String> keys =
                IntStream.range(0, size).mapToObj(i -> "key" + (size - i)).toList();
        String text = keys.stream().map(key -> "\"" + key + "\": 1").collect(Collectors.joining(", ", "{", "}"));
        Map<String, Json.Member> members = read(text).root().orElseThrow().asMap();

        assertThat(members.keySet()).containsExactlyElementsOf(keys);
        assertThat(members.values()).map(Json.Member::key).isEqualTo(keys);
        assertThat(keys).allMatch(key -> members.get(key).key().equals(key));
        assertThat(members).doesNotContainKey("key0");
    }
}
