package io.github.worldlint.linter.output;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.DimensionSummary;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.Snapshots;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class FormatTest {
    private static final String HILLS = """
            {
              "type": "add",
              "left": {
            \t"noise": "demo:hils",
                "xz_scale": 1
              },
              "note": "山の形", "rigth": 3
            }
            """;
    private static final String NASTY = "<b>&\"]]>%0A\n::error::x\r\u001b[2J\u0000\u202e\ud800\uffff[a](b)";

    @ParameterizedTest
    @EnumSource(names = "SARIF", mode = EnumSource.Mode.EXCLUDE)
    void readsAsReviewed(Format format) {
        Snapshots.assertMatches("report." + format + ".txt", format.render(sample(HILLS)));
    }

    @Test
    void sarifFollowsItsSchema() throws IOException {
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(getClass().getResourceAsStream("/schema/sarif-schema-2.1.0.json"));
        for (CheckResult result : List.of(sample(HILLS), nasty(), resultOf(List.of(), List.of()))) {
            assertThat(schema.validate(Cli.JSON.readTree(Format.SARIF.render(result))))
                    .isEmpty();
        }
        assertThat(schema.validate(Cli.JSON.readTree("{\"version\": \"2.1.0\", \"runs\": [{}]}")))
                .isNotEmpty();
    }

    @Test
    void sarifPointsAtTheFileAndTheRule() throws IOException {
        JsonNode run = Cli.JSON.readTree(Format.SARIF.render(sample(HILLS))).at("/runs/0");
        JsonNode place = run.at("/results/0/locations/0/physicalLocation");
        assertThat(place.at("/artifactLocation/uri").asText()).isEqualTo("my%20pack/data/demo/hills.json");
        assertThat(place.get("region"))
                .hasToString("{\"startLine\":4,\"startColumn\":11,\"endLine\":4,\"endColumn\":22}");
        assertThat(run.at("/tool/driver/rules/" + run.at("/results/0/ruleIndex") + "/id")
                        .asText())
                .isEqualTo("unbound-reference");
        assertThat(run.at("/invocations/0/executionSuccessful").asText()).isEqualTo("false");
    }

    @Test
    void junitIsWellFormedWhateverThePackHolds() throws Exception {
        Element suites = xml(nasty());
        assertThat(suites.getAttribute("failures")).isEqualTo("1");
        assertThat(suites.getElementsByTagName("b").getLength()).isZero();
        assertThat(suites.getTextContent()).contains("<b>&");
    }

    @Test
    void aCleanJunitReportHasOnePassingCase() throws Exception {
        Element suites = xml(resultOf(List.of(), List.of()));
        assertThat(suites.getElementsByTagName("testcase").getLength()).isOne();
        assertThat(suites.getElementsByTagName("failure").getLength()).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void aPacksTextCannotSteerTheTerminalOrTheRunner(Format format) {
        String report = format.render(nasty());
        assertThat(report).doesNotContain("\u001b", "\r", "\u0000", "\u202e", "\ud800");
        assertThat(report.lines().map(String::strip)).noneMatch(line -> line.startsWith("::error::"));
    }

    @Test
    void fingerprintsSurviveMovedLinesAndAreUnique() throws IOException {
        assertThat(fingerprints(sample("\n\n" + HILLS.replace("  ", "      ")))).isEqualTo(fingerprints(sample(HILLS)));
        assertThat(fingerprints(sample(HILLS.replace("demo:hils", "demo:dales")))
                        .get(0))
                .isNotEqualTo(fingerprints(sample(HILLS)).get(0));
        Finding twin = sample(HILLS).findings().get(0);
        assertThat(fingerprints(resultOf(List.of(twin, twin), List.of()))).doesNotHaveDuplicates();
    }

    @Test
    void aMinifiedLineIsCutAroundThePlace() {
        String filler = "\"😀\",".repeat(5000);
        Json root = parse("[" + filler + "\"here\"," + filler + "0]");
        Finding finding = Rules.byId("invalid-value")
                .orElseThrow()
                .error(root.asList().get(5000).at(), "Wrong.", "");
        List<String> lines = TextReport.render(finding, Style.PLAIN).lines().toList();
        assertThat(lines.get(3)).startsWith("1 | ...").endsWith("...").hasSizeLessThan(130);
        String beforePlace = lines.get(3).substring(0, lines.get(3).indexOf("\"here\""));
        assertThat(lines.get(4).indexOf("^^^^^^")).isEqualTo(Printable.width(beforePlace));
    }

    @Test
    void anySpanOfAnyTextRenders() {
        Random random = new Random(7);
        List<String> pieces = List.of("\n", "\r\n", "\r", "\t", "😀", "山", "e\u0301", "\u0007", "x".repeat(70), " ");
        for (int round = 0; round < 2000; round++) {
            String text = random.ints(1 + random.nextInt(12), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            int end = 1 + random.nextInt(text.length());
            Location at = new Location(file(text), Pointer.ROOT, random.nextInt(end + 1), end);
            assertThat(TextReport.render(Rules.byId("json-syntax").orElseThrow().error(at, "Wrong.", ""), Style.PLAIN))
                    .contains("^")
                    .doesNotContain("\r", "\t", "\u0007", "\\uD83D", "\\uDE00");
        }
    }

    @Test
    void colourOnlyAddsToTheText() {
        StringWriter coloured = new StringWriter();
        Format.TEXT.write(sample(HILLS), new PrintWriter(coloured), Style.COLORED);
        assertThat(coloured.toString()).contains("\u001b[1;31merror[unbound-reference]");
        assertThat(coloured.toString().replaceAll("\u001b\\[[0-9;]*m", ""))
                .isEqualTo(Format.TEXT.render(sample(HILLS)));
    }

    private static List<String> fingerprints(CheckResult result) throws IOException {
        return Cli.JSON.readTree(Format.GITLAB.render(result)).findValuesAsText("fingerprint");
    }

    private static Element xml(CheckResult result) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(Format.JUNIT.render(result))))
                .getDocumentElement();
    }

    private static CheckResult sample(String text) {
        Json root = parse(text);
        Location folder = Location.of(new SourceFile("my pack/data/demo/biomes", "", SourceFile.Owner.CHECKED, ""));
        return resultOf(
                List.of(
                        Rules.byId("unbound-reference")
                                .orElseThrow()
                                .error(
                                        root.get("left").get("noise").at(),
                                        "There is no noise demo:hils.",
                                        "Did you mean demo:hills?"),
                        Rules.byId("unknown-field")
                                .orElseThrow()
                                .warning(
                                        root.asMap().get("rigth").keyAt(),
                                        "The game ignores \"rigth\".",
                                        "Did you mean \"right\"?"),
                        Rules.byId("void-terrain")
                                .orElseThrow()
                                .error(
                                        root.get("left").at(),
                                        "demo:canvas is 100% air.",
                                        "If that is meant, say so:\n[dimensions.\"demo:canvas\"]\nintent = [\"void\"]")
                                .withNote("The sum starts here.", root.at())
                                .withNote("Seed 1, at 8, 64, 8."),
                        Rules.byId("ignored-file").orElseThrow().info(folder, "The game never reads this folder.", "")),
                List.of("minecraft:overworld needs the game's data.\nPass --game-data."));
    }

    private static CheckResult nasty() {
        Location at = new Location(
                new SourceFile(NASTY, NASTY, SourceFile.Owner.CHECKED, NASTY), Pointer.ROOT.child(NASTY), 1, 20);
        return resultOf(
                List.of(Rules.byId("invalid-value")
                        .orElseThrow()
                        .error(at, NASTY, NASTY)
                        .withNote(NASTY, at)),
                List.of(NASTY));
    }

    private static CheckResult resultOf(List<Finding> findings, List<String> notChecked) {
        DimensionSummary canvas = new DimensionSummary(
                "my pack", Id.of("demo:canvas"), List.of(Id.of("demo:art")), 16, "16 chunks, no ground.\n1 biome.");
        return new CheckResult(
                findings,
                List.of(canvas),
                notChecked,
                new CheckResult.Totals(List.of("my pack"), 3, 1, 2, List.of(Release.newest()), List.of(), List.of()),
                Severity.ERROR);
    }

    private static Json parse(String text) {
        return JsonReader.readStandard(file(text)).root().orElseThrow();
    }

    private static SourceFile file(String text) {
        return new SourceFile("my pack/data/demo/hills.json", "data/demo/hills.json", SourceFile.Owner.CHECKED, text);
    }

    @Test
    void sarifDoublesTheBracesOfItsMessages() throws IOException {
        Finding finding =
                sample(HILLS).findings().get(0).withProblem("Write {0}.").withRemedy("");
        String sarif = Format.SARIF.render(resultOf(List.of(finding.withNote("{}", finding.at())), List.of("{a}")));
        assertThat(Cli.JSON.readTree(sarif).findValues("message"))
                .extracting(message ->
                        message.get("text").asText().lines().findFirst().orElseThrow())
                .containsExactly("{{a}}", "Write {{0}}.", "{{}}");
    }
}
