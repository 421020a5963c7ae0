package io.github.worldlint.linter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.testing.Samples;
import io.github.worldlint.linter.testing.Snapshots;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.nbt.TestNbt;
import io.github.worldlint.schema.testing.TestPack;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Features as {@code check}, {@code chunk} and {@code why} show them. */
class FeatureCommandsTest {
    private static final String ON_GROUND =
            "{'type': 'in_square'}, {'type': 'heightmap', 'heightmap': 'WORLD_SURFACE_WG'}";
    private static final String BALES = "{'type': 'simple_block', 'to_place': {'id': 'hay_block'}}";

    @TempDir
    Path root;

    private static TestPack pack(String feature, String modifiers) {
        return DemoPack.create()
                .with(Registry.FEATURE, "demo:thing", feature)
                .with(
                        Registry.PLACED_FEATURE,
                        "demo:things",
                        "{'feature': 'demo:thing', 'placement': [" + modifiers + "]}")
                .with(
                        Registry.BIOME,
                        "demo:meadow",
                        "{'has_precipitation': true, 'temperature': 1, 'downfall': 1, 'effects': {'water_color': 0}, 'carvers': [], 'features': [['demo:things']]}");
    }

    private Cli.Run run(TestPack pack, String command) {
        pack.writeTo(root.resolve("pack"));
        return Cli.in(root).run(command.split(" "));
    }

    @Test
    void chunkHasFeaturesOnlyAtThatStageAndOnAnyNumberOfThreads() {
        TestPack pack = pack(BALES, ON_GROUND);
        String area = "chunk pack --stage features --area 0,0,2,2 --format json --threads ";

        assertThat(run(pack, "chunk pack --at 0,0").out()).doesNotContain("hay_block");
        assertThat(run(pack, area + 1).out().lines())
                .hasSize(4)
                .allMatch(line -> line.contains("hay_block[axis=y]"))
                .isEqualTo(run(pack, area + 3).out().lines().toList());
    }

    @Test
    void aFeatureThatCannotBePlacedStopsChunkButNotTheStoryOfABlock() {
        TestPack pack = pack("{'type': 'mod:rock'}", ON_GROUND);
        Cli.Run chunk = run(pack, "chunk pack --stage features --at 0,0");

        assertThat(chunk.exitCode()).isEqualTo(2);
        assertThat(chunk.err()).contains("The feature demo:things cannot be placed", "thing.json");
        assertThat(run(pack, "why pack --at 0,0 --format json")
                        .json()
                        .at("/feature/outcome")
                        .asText())
                .isEqualTo("unknown");
    }

    @Test
    void theExampleOfAFeatureIsABlockThatItSet() {
        TestPack pack = pack(BALES, "{'type': 'count', 'count': 3}, " + ON_GROUND);
        JsonNode story = run(pack, "why pack --feature demo:things --chunks 4 --format json")
                .json();
        JsonNode at = story.get("example");
        JsonNode block = run(pack, "why pack --format json --at " + at.get("x") + "," + at.get("y") + "," + at.get("z"))
                .json();

        assertThat(story.at("/sample/steps")
                        .valueStream()
                        .map(step -> step.get("type").asText() + " " + step.get("in") + " " + step.get("out")))
                .containsExactly("count 4 12", "in_square 12 12", "heightmap 12 12", "simple_block 12 12");
        assertThat(block.get("placedFeature").asText()).isEqualTo("demo:things");
        assertThat(block.at("/feature/block").asText()).isEqualTo("minecraft:hay_block[axis=y]");
        assertThat(block.get("block").asText()).isIn("minecraft:air", "minecraft:water[level=0]");
    }

    @Test
    void aRareFeatureIsToldFromOneThatNeverPlaces() {
        String rarely = "{'type': 'rarity_filter', 'chance': 1000000}, " + ON_GROUND;

        assertThat(run(pack(BALES, rarely), "why pack --feature demo:things --chunks 4")
                        .out())
                .contains("It is only rare");
        Snapshots.assertMatches(
                "why-feature.txt",
                run(pack(BALES.replace("hay_block", "cactus"), rarely), "why pack --feature demo:things --chunks 4")
                        .out());
    }

    @Test
    void aFeatureThatNoBiomeListsLeadsToThoseThatRunIt() {
        TestPack pack = pack(BALES, ON_GROUND);

        assertThat(run(pack, "why pack --feature demo:thing").err()).contains("It is run by demo:things");
        assertThat(run(pack, "why pack --feature demo:thinks").err()).contains("Did you mean demo:things?");
        assertThat(run(pack, "why pack").err()).contains("Name either a block");
    }

    @Test
    void aFeatureThatPlacesItselfWithoutEndIsStoppedAndReported() {
        TestPack pack = pack(
                "{'type': 'overlay', 'features': [{'feature': 'demo:thing', 'placement': [{'type': 'rarity_filter', 'chance': 1}]}]}",
                ON_GROUND);

        assertThat(run(pack, "check pack --format json").rules())
                .containsExactlyInAnyOrder("warning slow-generation", "info reference-cycle");
    }

    @Test
    void anEditedTemplateIsPlacedAgain() {
        TestPack pack =
                pack("{'type': 'template', 'templates': [{'weight': 1, 'data': {'id': 'demo:post'}}]}", ON_GROUND);
        String file = "data/demo/structure/post.nbt";

        assertThat(run(
                                pack.bytes(file, TestNbt.template(List.of("stone"), List.of(List.of(0, 0, 0, 0)))),
                                "check pack --format json")
                        .rules())
                .isEmpty();
        assertThat(run(
                                pack.bytes(
                                        file,
                                        TestNbt.template(
                                                List.of("stone"), List.of(List.of(0, 0, 0, 0), List.of(63, 0, 0, 0)))),
                                "check pack --format json")
                        .rules())
                .containsExactly("warning feature-reach");
    }

    @Test
    void theManualShowsWhatItsCommandPrints() {
        String printed = Cli.in(root)
                .run("why", Samples.path("highlands"), "--feature", "highlands:pines")
                .out();

        assertThat(Path.of("../docs/why.md"))
                .content(StandardCharsets.UTF_8)
                .contains("```text\n" + printed.substring(0, printed.indexOf("\nHeights:")));
    }

    @Test
    void theProbesSeeTheWritesThatAWideTreeLoses() {
        TestPack pack = pack("""
                {'type': 'tree', 'decorators': [], 'minimum_size': {'type': 'two_layers_feature_size'},
                 'trunk_provider': {'id': 'oak_log'}, 'foliage_provider': {'id': 'oak_leaves'}, 'below_trunk_provider': {'id': 'dirt'},
                 'trunk_placer': {'type': 'straight_trunk_placer', 'base_height': 20, 'height_rand_a': 0, 'height_rand_b': 0},
                 'foliage_placer': {'type': 'blob_foliage_placer', 'radius': 16, 'offset': 0, 'height': 0}}""", "{'type': 'offset', 'x': 14, 'y': 0, 'z': 0}, " + ON_GROUND);

        assertThat(run(pack, "check pack --format json").rules()).containsExactly("warning feature-reach");
    }
}
