package io.github.worldlint.schema.json;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LenientJsonTest {
    private static final Release OLD = Release.V1_21_5;
    private static final Release NEW = Release.V1_21_6;

    private static SourceFile file(String text) {
        return new SourceFile("f.json", "f.json", SourceFile.Owner.CHECKED, text.replace('¶', '\n'));
    }

    private static String textAt(Location at) {
        return at.file().text().substring(at.start(), at.end());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "// why¶{}",
                "{\"a\": /* why */ 1}",
                "[1 # why¶]",
                "{'a': 1}",
                "{a: 1}",
                "[stone]",
                "{\"a\" = 1}",
                "{\"a\" => 1}",
                "[1; 2]",
                "[TRUE]",
                "[\"it\\'s\"]",
                "[\"a\tb\"]",
                "[\"a¶b\"]"
            })
    void aFormThatWasOnceAcceptedSaysWhenThatEnded(String text) {
        assertThat(JsonReader.read(file(text), OLD).findings()).isEmpty();
        assertThat(JsonReader.read(file(text), NEW).findings())
                .singleElement()
                .extracting(Finding::problem)
                .asString()
                .endsWith("began to refuse it in 1.21.6.");
        assertThat(JsonReader.readStandard(file(text)).findings().get(0).problem())
                .doesNotContain("1.21.6");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"a\": 1,}",
                "{\"a\": 1 \"b\": 2}",
                "{} // why",
                "{\"a\": minecraft:stone}",
                "[two words]",
                "[“a b”]",
                "{\"a\": \"b,¶ \"c\": 1}",
                "{\"a: 1,¶ \"c\": 1}",
                "[\"c:\\x\"]",
                "[1 /* why",
                "[1",
                "{\"a\": }",
                "```json¶{}¶```",
                "{¶<<<<<<< HEAD¶}",
                "{\0}\0",
                " "
            })
    void aFaultInEveryReleaseIsOneFinding(String text) {
        SourceFile file = file(text);
        JsonReader.Result old = JsonReader.read(file, OLD);

        assertThat(old.root()).isEmpty();
        assertThat(old.findings()).isEqualTo(JsonReader.read(file, NEW).findings());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {a: 1, /* why */ }    | ,    | trailing comma
            {a: 'b' 'c': 2}       | '    | comma is missing
            {a: b¶ c: 2}          | b    | comma is missing
            {a 1}                 | 1    | colon is missing
            {a => ;}              | ;    | not valid JSON
            {a: 'b}               | 'b}  | closing `'`
            {a: 'it\\'s \\x'}     | \\x  | no escape
            {a: 1 /* why}         | /* why} | never closed
            {a: [1,, "b]}         | "b]} | not closed
            {a: [1; 2}            | }    | Close the list
            // only this          | ~~   | empty
            """)
    void anOldReleaseNamesTheFaultBehindWhatItAccepts(String text, String underlined, String words) {
        assertThat(JsonReader.read(file(text), OLD).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.message()).contains(words);
            assertThat(textAt(finding.at())).isEqualTo(underlined);
        });
    }

    @Test
    void metadataNeverHadComments() {
        SourceFile commented = file("{/* why */}");

        assertThat(JsonReader.readFirstValue(commented, OLD).findings())
                .hasSize(1)
                .isEqualTo(JsonReader.readFirstValue(commented, NEW).findings());
        assertThat(JsonReader.readFirstValue(file("{\"a\": TRUE} }"), OLD).root())
                .isPresent();
        assertThat(JsonReader.readFirstValue(file("{\"a\": TRUE}"), NEW)
                        .findings()
                        .get(0)
                        .problem())
                .contains("1.21.6");
    }

    @Test
    void keysAreEqualHoweverTheyAreQuoted() {
        JsonReader.Result result = JsonReader.read(file("{a: 1,¶ 'a': 2}"), OLD);

        assertThat(result.root().orElseThrow().get("a").asInt()).isEqualTo(2);
        assertThat(result.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.is(LoadRules.DUPLICATE_KEY)).isTrue();
            assertThat(finding.at()).hasToString("f.json:2:2");
        });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"[1, 2,]|2", "[1,, 2]|1", "[, 1]|0", "[.5]|0", "[1f]|0", "[NaN]|0"})
    void aSlipThatReadsAsAValueIsTheErrorOfTheStrictReleases(String text, int index) {
        SourceFile file = file(text);
        Json value = JsonReader.read(file, OLD).root().orElseThrow().asList().get(index);

        Finding slip = JsonReader.slipBehind(value).orElseThrow();
        Finding strict = JsonReader.read(file, NEW).findings().get(0);
        assertThat(slip.withFixes(List.of())).isEqualTo(strict.withFixes(List.of()));
        assertThat(slip.certainFix().map(fix -> fix.applyTo(file)))
                .isEqualTo(strict.certainFix().map(fix -> fix.applyTo(file)));
    }

    @Test
    void onlySlipsHaveAnErrorBehindThem() {
        List<Json> values = JsonReader.read(file("[null, '.5', '', stone, 1, 0x10]"), OLD)
                .root()
                .orElseThrow()
                .asList();

        assertThat(values.stream().flatMap(value -> JsonReader.slipBehind(value).stream()))
                .extracting(Finding::remedy)
                .containsExactly("Write `16`.");
    }

    @Test
    void limits() {
        assertThat(JsonReader.read(file("[" + "1".repeat(1024) + "]"), OLD)
                        .root()
                        .orElseThrow()
                        .asList())
                .hasOnlyElementsOfType(Json.Str.class);
        assertThat(JsonReader.readFirstValue(file("[" + "1".repeat(1024) + "]"), OLD)
                        .root())
                .isEmpty();
        assertThat(JsonReader.read(file("[".repeat(300) + "]".repeat(300)), OLD).findings())
                .isEmpty();
        assertThat(JsonReader.read(file("{a:".repeat(100_000)), OLD)
                        .findings()
                        .get(0)
                        .problem())
                .contains("more than worldlint reads");
    }
}
