package io.github.worldlint.schema.validate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.load.Fragments;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class ValidatorTest {
    private static final Names NAMES =
            Fragments.of(StackLoader.load(TestPack.create().stack())).names();

    static Validated validate(Shape shape, String json) {
        Json value = JsonReader.parse("test.json", json.replace('\'', '"'));
        return Validator.validate(
                Key.of(Registry.FEATURE, Id.of("demo:test")), shape, value, NAMES, Validator.Depth.FINDINGS);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "faults.txt", delimiter = '|', quoteCharacter = '~')
    void oneFaultGivesOneFinding(String kind, String json, String expected, @Nullable String text) {
        Validated result =
                validate(Shapes.of(Release.newest()).node(NodeKind.valueOf(kind.toUpperCase(Locale.ROOT))), json);

        assertThat(result.findings())
                .as("%s", json)
                .map(finding -> (finding.severity() + " " + finding.rule() + " "
                                + finding.at().pointer())
                        .strip())
                .isEqualTo(expected.equals("none") ? List.of() : List.of(expected));
        result.findings().forEach(finding -> assertThat(finding.message()).contains(text));
        if (!expected.startsWith("error")) {
            assertThat(result.fault()).isEmpty();
        }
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
