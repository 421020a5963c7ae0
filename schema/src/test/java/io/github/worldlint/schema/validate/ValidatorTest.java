package io.github.worldlint.schema.validate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.load.Fragments;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.GameData;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class ValidatorTest {
    private static final Map<Release, Names> NAMES = new ConcurrentHashMap<>();

    private static Names names(Release release) {
        return Fragments.of(StackLoader.load(PackStack.of(List.of(), GameData.none(release))))
                .names();
    }

    static Shape shape(Release release, String kind) {
        return Shapes.of(release).node(NodeKind.valueOf(kind.toUpperCase(Locale.ROOT)));
    }

    static Validated validate(Shape shape, String json) {
        Json value = JsonReader.parse("test.json", json.replace('\'', '"'));
        return Validator.validate(
                Key.of(Registry.FEATURE, Id.of("demo:test")),
                shape,
                value,
                NAMES.computeIfAbsent(shape.release(), ValidatorTest::names),
                Validator.Depth.FINDINGS);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "faults.txt", delimiter = '|', quoteCharacter = '~')
    void oneFaultGivesOneFinding(String kind, String json, String expected, @Nullable String text) {
        assertOneFinding(shape(Release.newest(), kind), json, expected, text);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "release-faults.txt", delimiter = '|', quoteCharacter = '~')
    void eachReleaseHasItsOwnFaults(String releases, String kind, String json, String expected, @Nullable String text) {
        List<Release> ends = Stream.of(releases.split(" ", -1))
                .map(name -> Release.named(name).orElseThrow())
                .toList();
        for (Release release : EnumSet.range(ends.get(0), ends.get(1))) {
            assertOneFinding(shape(release, kind), json, expected, text);
        }
    }

    private static void assertOneFinding(Shape shape, String json, String expected, @Nullable String text) {
        Validated result = validate(shape, json);

        assertThat(result.findings())
                .as("%s in %s", json, shape.release())
                .map(finding -> (finding.severity() + " " + finding.rule() + " "
                                + finding.at().pointer())
                        .strip())
                .isEqualTo(expected.equals("none") ? List.of() : List.of(expected));
        result.findings().forEach(finding -> assertThat(finding.message()).contains(text));
        if (!expected.startsWith("error")) {
            assertThat(result.fault()).isEmpty();
        }
        for (Finding finding : result.findings()) {
            for (Fix fix : finding.fixes()) {
                assertThat(validate(shape, fix.applyTo(finding.at().file())).findings())
                        .as("%s: %s", json, fix.title())
                        .noneMatch(left -> left.severity() == Severity.ERROR
                                || left.at().pointer().equals(finding.at().pointer()));
            }
        }
    }

    @ParameterizedTest
    @CsvFileSource(resources = "fixes.txt", delimiter = '|', quoteCharacter = '~')
    void aCertainRemedyHasItsFix(String release, String kind, String json, String safety, @Nullable String fixed) {
        Shape shape = shape(Release.named(release).orElseThrow(), kind);
        List<Finding> findings = validate(shape, json).findings();

        assertThat(findings).hasSize(1);
        Finding finding = findings.get(0);
        assertThat(finding.fixes())
                .map(fix -> fix.isSafe() ? "safe" : "unsafe")
                .isEqualTo(fixed == null ? List.of() : List.of(safety));
        for (Fix fix : finding.fixes()) {
            String text = fix.applyTo(finding.at().file());
            assertThat(text.replace('"', '\'')).isEqualTo(fixed);
            assertThat(validate(shape, text).findings()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        true  | 1.21.1 | density_function   | {'type': 'abs', 'argument': 1, 'input': 1}
        true  | 26.3   | density_function   | {'type': 'abs', 'argument': 1, 'input': 1}
        true  | 26.1   | material_condition | {'type': 'biome', 'biome_is': ['sulfur_caves']}
        false | 26.2   | material_condition | {'type': 'biome', 'biome_is': ['dappled_forest']}
        false | 26.1   | processor          | {'processor_type': 'protected_blocks', 'value': '#demo:keep'}
        false | 1.21.1 | block_state        | {'Name': 'oak_log', 'properties': {'axis': 'x'}}
        """)
    void passesOverOnlyWhatLosesNothing(boolean isPassedOver, String release, String kind, String json) {
        Validated result = validate(shape(Release.named(release).orElseThrow(), kind), json);

        assertThat(result.findings()).hasSize(1);
        assertThat(result.passedOver())
                .isEqualTo(isPassedOver ? Set.of(result.findings().get(0).at()) : Set.of());
    }

    @Test
    void faultsOfFormLeaveIdsAside() {
        Json json = JsonReader.parse(
                "test.json",
                "{'type': 'sequence', 'sequence': [{'type': 'block', 'result_state': {'Name': 'nothing'}}, 'demo:rule']}"
                        .replace('\'', '"'));

        assertThat(Validator.formFaults(shape(Release.V26_2, "material_rule"), json))
                .map(Location::pointer)
                .containsExactly("/sequence/1");
        assertThat(Validator.formFaults(shape(Release.V26_3, "material_rule"), json))
                .map(Location::pointer)
                .containsExactly("/sequence/0/result_state");
    }

    @Test
    void leavesOutAValueThatTheDefaultReplaces() {
        Json patch = validate(
                        shape(Release.V1_21_1, "feature"),
                        "{'type': 'flower', 'config': {'feature': 'oak_checked', 'tries': 0, 'y_spread': 1}}")
                .json();

        assertThat(patch.get("config").asMap()).containsOnlyKeys("feature", "y_spread");
    }

    @Test
    void reportsTheSlipThatALenientReaderLetThrough() {
        SourceFile file = new SourceFile(
                "noise.json", "noise.json", SourceFile.Owner.CHECKED, "{firstOctave: 0, amplitudes: [1,]}");
        Json json = JsonReader.read(file, Release.V1_21_1).root().orElseThrow();
        Validated result = Validator.validate(
                Key.of(Registry.NOISE, Id.of("demo:test")),
                shape(Release.V1_21_1, "noise"),
                json,
                new VanillaNames(Release.V1_21_1),
                Validator.Depth.FINDINGS);

        assertThat(result.findings()).map(Finding::rule).containsExactly("json-syntax");
        assertThat(result.faults()).hasSize(1);
    }

    @Test
    void goesOnBelowAMisspeltTypeAndKey() {
        Validated result = validate(
                Shapes.of(Release.newest()).node(NodeKind.DENSITY_FUNCTION),
                "{'type': 'sqare', 'input': {'type': 'abs', 'imput': 'demo:nowhere'}}");

        assertThat(result.findings())
                .map(Finding::rule)
                .containsExactly("unknown-type", "missing-field", "unbound-reference");
    }

    @Test
    void underlinesAMisspeltKeyButPointsAtItsObject() {
        Location at = validate(Shapes.of(Release.newest()).node(NodeKind.NOISE), "{'base_octav': 1}")
                .findings()
                .get(0)
                .at();

        assertThat(at.pointer()).isEmpty();
        assertThat(at.file().text().substring(at.start(), at.end())).isEqualTo("\"base_octav\"");
    }

    @Test
    void leavesOutWhatTheGameDrops() {
        Json state = validate(
                        Shapes.of(Release.newest()).node(NodeKind.BLOCK_STATE),
                        "{'id': 'oak_leaves', 'properties': {'distance': '9', 'persistent': 'true'}}")
                .json();
        Json source = validate(
                        Shapes.of(Release.newest()).node(NodeKind.BIOME_SOURCE),
                        "{'type': 'multi_noise', 'biomes': 3, 'preset': 'nether'}")
                .json();

        assertThat(state.get("properties").asMap()).containsOnlyKeys("persistent");
        assertThat(source.asMap()).containsOnlyKeys("type", "preset");
    }

    @Test
    void listsNodesWithTheirSoundnessAndParents() {
        Validated result = validate(
                Shapes.of(Release.newest()).node(NodeKind.PLACED_FEATURE),
                "{'feature': 'oak', 'placement': [{'type': 'count', 'count': -1}, {'type': 'height_range', 'height': {'absolute': 3}}]}");

        assertThat(result.nodes())
                .extracting(DocumentNode::kind, DocumentNode::type, DocumentNode::isSound)
                .containsExactly(
                        tuple(NodeKind.PLACED_FEATURE, "", false),
                        tuple(NodeKind.PLACEMENT_MODIFIER, "count", false),
                        tuple(NodeKind.INT_PROVIDER, "", false),
                        tuple(NodeKind.PLACEMENT_MODIFIER, "height_range", true),
                        tuple(NodeKind.HEIGHT_PROVIDER, "", true));
        assertThat(result.nodes().get(4).parent()).contains(result.nodes().get(3));
    }

    @Test
    void keepsTheIdsInWhatItCannotUnderstand() {
        Validated result = validate(
                Shapes.of(Release.newest()).node(NodeKind.DENSITY_FUNCTION),
                "{'type': 'mod:warp', 'by': ['demo:hills']}");

        assertThat(result.mentions()).contains(Id.of("demo:hills"));
        assertThat(result.references()).isEmpty();
    }
}
