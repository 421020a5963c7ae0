package io.github.worldlint.linter.diff;

import static io.github.worldlint.linter.diff.Project.DATA;
import static io.github.worldlint.linter.diff.Project.each;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.ChunkGenerator;
import io.github.worldlint.linter.Worldlint;
import io.github.worldlint.linter.testing.Cli.Run;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each kind of edit, seen from a baseline and from the old pack. */
class ClassificationTest {
    private Project project;

    @BeforeEach
    void record(@TempDir Path folder) {
        project = new Project(folder).snapshot();
    }

    @Test
    void reformattedJsonIsIdenticalAndGivesTheSameBaseline() {
        String baseline = project.read(Project.BASELINE);
        project.cli.write(
                Project.DEPTH,
                "\uFEFF{\"right\":\"tiny:hills\",\r\n\t\"type\":\"minecraft:add\",\"left\":{\"to_value\":-5e-1,\"from_value\":0.50,"
                        + "\"type\":\"gradient\",\"axis\":\"y\",\"from_coordinate\":-32,\"to_coordinate\":96}}");
        assertThat(compare(0).get("files")).isEmpty();
        assertThat(project.run("diff").out()).containsPattern("tiny:land: identical in \\d+ chunks");
        assertThat(project.snapshot("--threads=1").read(Project.BASELINE)).isEqualTo(baseline);
    }

    @Test
    void anInlinedFunctionIsIdenticalAndItsFilesAreNamed() {
        String hills = DATA + "worldgen/density_function/hills.json";
        project.edit(Project.DEPTH, "\"tiny:hills\"", project.read(hills)).delete(hills);
        JsonNode land = compare(0);
        assertThat(land.get("status").asText()).isEqualTo("identical");
        assertThat(each(land.get("files"), "file", "change"))
                .containsExactly(Project.DEPTH + " edited", "data/tiny/worldgen/density_function/hills.json removed");
    }

    @Test
    void addingToTheDepthRaisesTheFillAndMakesSeams() {
        project.raise(0.024);
        JsonNode land = compare(1);
        assertThat(land.get("firstStage").asText()).isEqualTo("fill");
        assertThat(land.at("/chunks/share").asDouble()).isEqualTo(1);
        assertThat(land.at("/height/net").asDouble()).isCloseTo(0.024 * 128, within(0.05));
        assertThat(land.at("/height/worst").asInt())
                .as("a new roof on a cave does not count")
                .isEqualTo(4);
        assertThat(land.at("/seam/mean").asDouble()).isCloseTo(0.024 * 128, within(0.1));
        assertThat(land.at("/seam/risk").asText()).isIn("medium", "high");
        assertThat(shift(land, "fluid minecraft:water")).isNegative();
        assertThat(each(land.get("files"), "file")).containsExactly(Project.DEPTH);

        JsonNode worst = land.at("/worstPlaces/0");
        int x = worst.get("x").asInt();
        int y = worst.get("y").asInt();
        int z = worst.get("z").asInt();
        assertThat(worst.get("command").asText()).isEqualTo("/execute in tiny:land run tp @s " + x + " " + y + " " + z);
        try (ChunkGenerator world = Worldlint.generator(
                project.cli.request().packs(List.of(Path.of("pack"))),
                Id.of("tiny:land"),
                worst.get("seed").asLong())) {
            assertThat(world.generate(x >> 4, z >> 4).surface(x & 15, z & 15)).isEqualTo(y);
        }
    }

    @Test
    void addingToVanillasDepthRaisesTheOverworldAlone() throws IOException {
        String depth = "data/minecraft/worldgen/density_function/overworld/depth.json";
        project.cli
                .withGameData()
                .write(
                        "pack/" + depth,
                        "{\"type\": \"add\", \"left\": 0.024, \"right\": "
                                + Files.readString(Shared.gameData().resolve(depth)) + "}");
        for (String against : List.of("", "vanilla")) {
            Run run = project.json(against);
            JsonNode overworld = Project.dimension(run, "minecraft:overworld");
            assertThat(run.exitCode()).isEqualTo(1);
            assertThat(each(run.json().at("/comparisons/0/dimensions"), "id"))
                    .doesNotContain("minecraft:the_nether", "minecraft:the_end");
            assertThat(overworld.at("/chunks/share").asDouble()).isEqualTo(1);
            assertThat(overworld.at("/firstStages/materials").asInt()
                            + overworld.at("/firstStages/carvers").asInt())
                    .isZero();
            assertThat(overworld.at("/height/net").asDouble()).isBetween(2.5, 4.0);
            assertThat(each(overworld.get("files"), "file", "change")).containsExactly("pack/" + depth + " added");
        }
    }

    @Test
    void aSwappedSurfaceBlockIsAChangeOfMaterials() {
        project.edit(Project.SURFACE, "grass_block", "podzol");
        JsonNode land = compare(1);
        assertThat(land.get("firstStage").asText()).isEqualTo("materials");
        assertThat(land.at("/height/worst").asInt()).isZero();
        assertThat(land.at("/seam/risk").asText()).isEqualTo("none");
        assertThat(each(land.get("topBlocks"), "before", "after"))
                .containsExactly("minecraft:grass_block minecraft:podzol");
        assertThat(land.at("/worstPlaces/0/summary").asText())
                .isEqualTo("the top block went from grass_block to podzol");
        assertThat(Project.land(project.json("old")).at("/blocks/changed").asInt())
                .isEqualTo(land.at("/topBlocks/0/columns").asInt());
    }

    @Test
    void aSwapInABiomeThatTheSpreadMissesIsSeenToo() {
        assertThat(project.read(Project.BASELINE))
                .as("the census of the spread chunks")
                .doesNotContain("block sand");
        project.edit(Project.SURFACE, "\"sand\"", "\"red_sand\"");
        assertThat(each(compare(1).get("topBlocks"), "before", "after"))
                .containsExactly("minecraft:sand minecraft:red_sand");
    }

    @Test
    void aHigherSeaMakesSeamsThoughTheGroundStays() {
        project.edit(DATA + "worldgen/noise_settings/land.json", "\"sea_level\": 28", "\"sea_level\": 34");
        JsonNode land = compare(1);
        assertThat(land.at("/seam/worst").asInt()).isEqualTo(6);
        assertThat(land.at("/seam/risk").asText()).isEqualTo("high");
        assertThat(land.at("/height/mean").asDouble()).isLessThan(0.1);
        assertThat(shift(land, "fluid minecraft:water")).isPositive();
    }

    @Test
    void aSwappedOreIsAShiftOfOres() {
        project.edit(Project.SURFACE, "iron_ore", "gold_ore");
        JsonNode land = compare(1);
        assertThat(shift(land, "ore minecraft:gold_ore"))
                .isCloseTo(1.0 / 96, within(1e-3))
                .isEqualTo(-shift(land, "ore minecraft:iron_ore"));
    }

    @Test
    void aChangedCarverProbabilityIsAChangeOfCarvers() {
        project.edit(DATA + "worldgen/carver/caves.json", "\"probability\": 0.1", "\"probability\": 0.3");
        JsonNode land = compare(1);
        assertThat(land.get("firstStage").asText()).isEqualTo("carvers");
        assertThat(shift(land, "block minecraft:stone")).isNegative();
        assertThat(each(land.get("files"), "file")).containsExactly(DATA + "worldgen/carver/caves.json");
    }

    @Test
    void aShiftedBiomeBoxIsAChangeOfBiomesWithNoBlockMoved() {
        project.edit(DATA + "dimension/land.json", "[-2, 0.0]", "[-2, 0.3]")
                .edit(DATA + "dimension/land.json", "[0.0, 0.8]", "[0.3, 0.8]");
        JsonNode land = compare(1);
        assertThat(land.get("firstStage").asText()).isEqualTo("biomes");
        assertThat(land.at("/blocks/changed").asInt()).isZero();
        assertThat(shift(land, "biome tiny:heath"))
                .isPositive()
                .isCloseTo(-shift(land, "biome tiny:moor"), within(1e-6));
        assertThat(land.at("/worstPlaces/0/summary").asText()).isEqualTo("the biome went from tiny:moor to tiny:heath");
    }

    @Test
    void aRemovedDimensionIsReportedAndTheOthersAreCompared() {
        project.settings("[baseline.tolerance]\nchunks = 100").delete(DATA + "dimension/yard.json");
        for (String against : List.of("", "old")) {
            Run run = project.json(against);
            assertThat(run.rules()).containsExactly("error terrain-changed");
            assertThat(run.findings().get(0).get("message").asText()).contains("tiny:yard was removed");
            assertThat(each(run.json().at("/comparisons/0/dimensions"), "id", "status"))
                    .containsExactly("tiny:land identical", "tiny:yard removed");
        }
    }

    @Test
    void anAddedDimensionIsReportedAtItsFile() {
        project.cli.write(DATA + "dimension/annex.json", project.read(DATA + "dimension/yard.json"));
        Run run = project.json("");
        assertThat(Project.dimension(run, "tiny:annex").get("status").asText()).isEqualTo("added");
        assertThat(each(run.json().get("findings"), "file")).containsExactly(DATA + "dimension/annex.json");
    }

    @Test
    void aDimensionThatOnePresetLosesIsRemovedFromThatPreset() {
        String yard = project.read(DATA + "dimension/yard.json");
        String both = "{\"dimensions\": {\"minecraft:overworld\": " + yard + ", \"tiny:annex\": " + yard + "}}";
        project.cli
                .write(DATA + "worldgen/world_preset/a.json", both)
                .write(DATA + "worldgen/world_preset/b.json", both);
        project.snapshot()
                .cli
                .write(
                        DATA + "worldgen/world_preset/b.json",
                        "{\"dimensions\": {\"minecraft:overworld\": " + yard + "}}");
        assertThat(each(project.json("").json().get("findings"), "message"))
                .singleElement()
                .asString()
                .contains("tiny:annex (preset tiny:b) was removed");
        assertThat(project.run("diff", "--preset=tiny:a").exitCode()).isZero();
    }

    @Test
    void featuresAndTemplatesThatNoSampleHoldsAreListedAsNotCompared() {
        project.cli.write(
                DATA + "worldgen/placed_feature/poppies.json",
                project.read(DATA + "worldgen/placed_feature/ferns.json"));
        project.edit(DATA + "structure/hut/door.nbt", "stand-in", "substitute");
        for (String against : List.of("", "old")) {
            Run run = project.json(against);
            assertThat(run.exitCode()).isZero();
            assertThat(Project.land(run).get("files")).isEmpty();
            assertThat(each(run.json().at("/comparisons/0/notCompared"), "file", "featureOrStructure"))
                    .containsExactly(
                            DATA + "structure/hut/door.nbt true", DATA + "worldgen/placed_feature/poppies.json true");
        }
    }

    @Test
    void aTallerLevelIsAChangeWhateverTheTolerance() {
        project.settings("[baseline.tolerance]\nblocks = 1")
                .edit(DATA + "dimension_type/low.json", "\"height\": 96", "\"height\": 112");
        JsonNode land = compare(1);
        assertThat(land.get("resized").asBoolean()).isTrue();
        assertThat(land.at("/blocks/changed").asInt()).isZero();
    }

    /** The figures from the baseline, once they are shown to agree with those from the old pack. */
    private JsonNode compare(int exitCode) {
        Run recorded = project.json("");
        Run exact = project.json("old");
        assertThat(List.of(recorded.exitCode(), exact.exitCode()))
                .as("%s", recorded)
                .containsOnly(exitCode);
        JsonNode estimate = Project.land(recorded);
        JsonNode truth = Project.land(exact);
        for (String member : List.of(
                "status", "files", "chunks", "firstStages", "height", "seam", "shifts", "topBlocks", "biomeShare")) {
            assertThat(estimate.get(member)).as(member).isEqualTo(truth.get(member));
        }
        assertThat(truth.at("/blocks/exact").asBoolean()).isTrue();
        assertThat(estimate.at("/blocks/exact").asBoolean())
                .isEqualTo(truth.at("/blocks/changed").asInt() == 0);
        assertThat(estimate.at("/blocks/share").asDouble())
                .isCloseTo(
                        truth.at("/blocks/share").asDouble(),
                        within(1.5 * estimate.at("/blocks/margin").asDouble()));
        return estimate;
    }

    private static double shift(JsonNode dimension, String kindAndId) {
        JsonNode shift = dimension
                .get("shifts")
                .get(each(dimension.get("shifts"), "kind", "id").indexOf(kindAndId));
        return shift.get("after").asDouble() - shift.get("before").asDouble();
    }
}
