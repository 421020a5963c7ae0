package io.github.worldlint.linter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.FeaturePacks;
import io.github.worldlint.linter.testing.StructurePacks;
import io.github.worldlint.linter.testing.Worlds;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Biomes, features and blocks. {@link StructureCommandsTest} has the structures. */
class LocateCommandTest {
    @TempDir
    Path root;

    private Cli.Run locate(TestPack pack, String options) {
        pack.writeTo(root.resolve("pack"));
        return Cli.in(root).run(("locate pack " + options).split(" "));
    }

    /** A gold block in each chunk of the moor, which begins at this x. The meadow lies west of it. */
    private static TestPack withMoorFrom(int x) {
        String entry =
                "{'biome': 'demo:%s', 'parameters': {'temperature': %d, 'humidity': 0, 'continentalness': 0, 'erosion': 0, 'weirdness': 0, 'depth': 0, 'offset': 0}}";
        return FeaturePacks.with()
                .with(
                        Registry.PLACED_FEATURE,
                        "demo:gold",
                        FeaturePacks.block("gold_block", 0).replace("]}", ", {'type': 'biome'}]}"))
                .with(
                        Registry.BIOME,
                        "demo:moor",
                        "{'has_precipitation': true, 'temperature': 1, 'downfall': 1, 'effects': {'water_color': 255}, 'carvers': [], 'features': [['demo:gold']]}")
                .with(
                        Registry.NOISE_SETTINGS,
                        "demo:realm",
                        Worlds.settings("")
                                .replace("'temperature': 0", "'temperature': " + Worlds.gradient("x", x - 1, x, -1, 1)))
                .with(
                        Registry.DIMENSION,
                        "demo:realm",
                        "{'type': 'demo:low', 'generator': {'type': 'noise', 'settings': 'demo:realm', 'biome_source': {'type': 'multi_noise', 'biomes': ["
                                + entry.formatted("meadow", -1) + ", " + entry.formatted("moor", 1) + "]}}}");
    }

    @Test
    void findsTheNearEdgeOfABiomeAndItsShare() {
        JsonNode found =
                locate(withMoorFrom(400), "--biome demo:moor --format json").json();
        assertThat(found.at("/position/0").asInt()).isBetween(400, 432);
        assertThat(found.at("/position/1").asInt()).isEqualTo(41);
        assertThat(found.get("distance").asInt()).isBetween(400, 440);
        assertThat(found.get("share").asDouble()).isEqualTo(30 / 64.0);
        assertThat(found.get("teleport").asText()).startsWith("/execute in demo:realm run tp @s 4");
    }

    @Test
    void saysHowFarItSearchedForABiome() {
        Cli.Run run = locate(withMoorFrom(1_000_000), "--biome demo:moor");
        assertThat(run.exitCode()).isZero();
        assertThat(run.out())
                .startsWith("No demo:moor was found around 0,0")
                .containsPattern("went out to [\\d,]+ blocks");
    }

    @Test
    void findsTheNearestPlacementAndBlock() {
        TestPack pack = withMoorFrom(0);
        assertThat(locate(pack, "--feature demo:gold --near 100,100").out())
                .startsWith("demo:gold is at 104,41,104, 6 blocks from 100,100")
                .contains("1 a chunk");
        assertThat(locate(pack, "--block gold_block --near -20,5 --format json")
                        .json()
                        .get("position"))
                .hasToString("[8,41,8]");
    }

    @Test
    void followsAFeatureToItsDistantBiome() {
        Cli.Run run = locate(withMoorFrom(1600), "--feature demo:gold");
        assertThat(run.out())
                .containsPattern("^demo:gold is at 1[67]\\d\\d,41,")
                .contains("there may be a nearer one");
    }

    @Test
    void listsAnArea() {
        assertThat(locate(withMoorFrom(0), "--block gold_block --area -2,0,4,1")
                        .out()
                        .lines())
                .containsExactly(
                        "8,41,8", "24,41,8", "minecraft:gold_block is in 2 places in 4 chunks of demo:realm, seed 0.");
    }

    @Test
    void findsTheBlocksOfStructures() {
        assertThat(locate(StructurePacks.camps(), "--block redstone_block").out())
                .startsWith("minecraft:redstone_block is at ");
    }

    @Test
    void aFeatureThatCannotRunLeavesTheSearchIncomplete() {
        Cli.Run run = locate(FeaturePacks.with(FeaturePacks.MODDED), "--block gold_block --area 0,0,1,1");
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("The search is incomplete", "mod:rock");
    }

    @Test
    void refusesWhatCannotBeFound() {
        assertThat(locate(withMoorFrom(0), "--biome demo:meadwo").err()).contains("Did you mean demo:meadow?");
        assertThat(locate(withMoorFrom(0), "--biome demo:moor --block stone").err())
                .contains("Name one thing to find");
        assertThat(locate(
                                FeaturePacks.with()
                                        .with(Registry.PLACED_FEATURE, "demo:idle", FeaturePacks.block("stone", 0)),
                                "--feature demo:idle")
                        .err())
                .contains("No biome of this dimension lists demo:idle");
    }

    @Test
    void whyNamesTheStructureThatSetABlock() {
        JsonNode position = locate(StructurePacks.camps(), "--block redstone_block --format json")
                .json()
                .get("position");
        String at = position.toString().replaceAll("[\\[\\]]", "");
        assertThat(Cli.in(root).run("why", "pack", "--at", at).out())
                .startsWith("minecraft:redstone_block at " + at)
                .contains("Structure", "demo:camp");
    }
}
