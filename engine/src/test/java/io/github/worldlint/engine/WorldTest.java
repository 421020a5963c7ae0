package io.github.worldlint.engine;

import static io.github.worldlint.engine.TestWorld.block;
import static io.github.worldlint.engine.TestWorld.groundBelow;
import static io.github.worldlint.engine.TestWorld.sequence;
import static io.github.worldlint.engine.TestWorld.when;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.engine.aquifer.Aquifer;
import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.engine.density.DensityTrace;
import io.github.worldlint.schema.model.Carver;
import io.github.worldlint.schema.model.Heightmap;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldTest {
    private static final String FLOOR =
            "{'type': 'stone_depth', 'offset': 0, 'add_surface_depth': false, 'secondary_depth_range': 0, 'surface_type': 'floor'}";
    private static final String CAVES =
            "{'type': 'cave', 'probability': 1, 'y': {'absolute': -20}, 'count': %s, 'thickness': 2, 'room_vertical_radius_multiplier': 1, 'horizontal_radius_multiplier': 1, 'vertical_radius_multiplier': 1, 'floor_level': -1}";

    /** The runs of one column, from the bottom. */
    private static String column(Chunk chunk) {
        StringJoiner runs = new StringJoiner(" ");
        for (int y = chunk.minY(); y < chunk.minY() + chunk.height(); y = chunk.runEnd(3, y, 4)) {
            runs.add(chunk.state(3, y, 4).block().path() + "*" + (chunk.runEnd(3, y, 4) - y));
        }
        return runs.toString();
    }

    @Test
    void theFillPutsLavaAndSeaIntoWhatIsOpen() {
        assertThat(column(new TestWorld().density(groundBelow(-60)).build().generate(0, 0)))
                .isEqualTo("stone*4 lava*6 water*54 air*64");
    }

    @Test
    void theLevelClipsTheNoiseAndStaysEmptyOutsideIt() {
        assertThat(column(new TestWorld().density("1").noise(0, 256).build().generate(0, 0)))
                .isEqualTo("air*64 stone*64");
        assertThat(column(new TestWorld().density("1").noise(128, 64).build().generate(0, 0)))
                .isEqualTo("air*128");
    }

    @Test
    void dryAquifersKeepTheSeaOutOfCaves() {
        TestWorld world = new TestWorld().density("-1").noise(-32, 64);
        assertThat(column(world.build().generate(0, 0))).isEqualTo("air*32 water*32 air*64");
        world.set(
                "aquifers",
                TestWorld.ORIGIN_AQUIFER
                        .replace("'exclusion': 0", "'exclusion': 1")
                        .replace("'surface_level': 0", "'surface_level': 100"));
        assertThat(column(world.build().generate(0, 0))).isEqualTo("air*128");
    }

    @Test
    void eachStageCanBeSeenOnItsOwn() {
        World world = new TestWorld()
                .density(groundBelow(10))
                .rule(when(FLOOR, block("sand")))
                .biome("test:plain", 0.5, CAVES.formatted(3))
                .build();
        List<Chunk> stages = world.generate(0, 0, Stage.BIOMES, Stage.CARVERS);

        assertThat(stages.subList(0, 3))
                .map(WorldTest::column)
                .containsExactly("air*128", "stone*74 air*54", "stone*73 sand*1 air*54");
        assertThat(stages.get(3).digest())
                .isNotEqualTo(stages.get(2).digest())
                .isEqualTo(world.generate(0, 0).digest());
        assertThat(world.baseHeight(3, 4, Heightmap.OCEAN_FLOOR)).isEqualTo(10);
    }

    @Test
    void heightmapsTellWaterFromGround() {
        Chunk chunk = new TestWorld().density(groundBelow(-10)).build().generate(0, 0);
        assertThat(Stream.of(Heightmap.values()).map(heightmap -> chunk.heightmap(heightmap, 0, 0)))
                .containsExactly(0, 0, -10, -10, 0, 0);
    }

    @Test
    void flatLayersStartAtTheBottomAndStopAtTheTop() {
        TestWorld world = new TestWorld();
        world.generator =
                "{'type': 'flat', 'settings': {'biome': 'test:plain', 'layers': [{'block': 'bedrock', 'height': 1}, {'block': 'sand', 'height': 500}]}}";
        assertThat(column(world.build().generate(5, 5))).isEqualTo("bedrock*1 sand*127");
        assertThat(world.build().biomeAt(0, 0, 0)).hasToString("test:plain");
    }

    @Test
    void theDebugGeneratorWritesNothing() {
        TestWorld world = new TestWorld();
        world.generator = "{'type': 'debug'}";
        assertThat(column(world.build().generate(0, 0))).isEqualTo("air*128");
    }

    @ParameterizedTest
    @CsvSource({"eroded_badlands, 60, stone", "frozen_ocean, 30, packed_ice"})
    void landformsRiseWhateverTheRuleSays(String biome, int ground, String block) {
        TestWorld test = new TestWorld()
                .level(0, 128)
                .noise(0, 128)
                .set("sea_level", "50")
                .density(groundBelow(ground))
                .biome(biome, 0, "[]");
        test.biomeSource = "{'type': 'fixed', 'biome': '" + biome + "'}";
        World world = test.build();
        assertThat(IntStream.range(0, 60)
                        .mapToObj(i ->
                                world.generate(5 * i, 0).state(0, 60, 0).block().path())
                        .distinct())
                .contains(block, "air");
    }

    @Test
    void theSpawnMovesToTheWantedClimate() {
        TestWorld test = new TestWorld()
                .function(
                        "test:east",
                        "{'type': 'gradient', 'axis': 'x', 'from_coordinate': 0, 'to_coordinate': 1000, 'from_value': 0, 'to_value': 1}");
        assertThat(test.build().spawnOrigin()).isEqualTo(new BlockPos(0, 0, 0));
        assertThat(test.set("spawn_target", "[{'test:east': [0.8, 1]}]")
                        .build()
                        .spawnOrigin()
                        .x())
                .isBetween(800, 840);
    }

    @Test
    void aBlockIsExplainedByItsRuleAndItsCarver() {
        World world = new TestWorld()
                .density(groundBelow(10))
                .rule(sequence(when(FLOOR, block("sand"))))
                .biome("test:plain", 0.5, CAVES.formatted(3))
                .build();
        Chunk chunk = world.generate(0, 0);
        int cut = IntStream.range(0, 256)
                .filter(column -> chunk.get(column, -20, column >> 4) == Palette.WATER)
                .findFirst()
                .orElseThrow();

        assertThat(world.explain(new BlockPos(0, 9, 0)).materialPath())
                .map(node -> node.at().pointer().replaceAll(".*/", ""))
                .containsExactly("if_true", "then_run");
        BlockTrace cave = world.explain(new BlockPos(cut & 15, -20, cut >> 4));
        assertThat(cave.carver()).isInstanceOf(Carver.Cave.class);
        assertThat(cave.fill().reason()).isEqualTo(Aquifer.Reason.SOLID_DENSITY);
        assertThat(List.of(
                        cave.afterMaterials().block().path(),
                        cave.result().block().path()))
                .containsExactly("stone", "water");
    }

    @Test
    void aTraceMarksTheBranchThatWasTaken() {
        World world = new TestWorld()
                .density("{'type': 'range_choice', 'input': " + groundBelow(0)
                        + ", 'min_inclusive': 0, 'max_exclusive': 2, 'when_in_range': 5, 'when_out_of_range': 7}")
                .build();
        DensityTrace trace = world.trace(world.settings().orElseThrow().router().finalDensity(), new BlockPos(0, 9, 0));

        assertThat(trace.value()).isEqualTo(7);
        assertThat(trace.inputs())
                .filteredOn(DensityTrace.Input::taken)
                .map(DensityTrace.Input::field)
                .containsExactly("input", "when_out_of_range");
    }

    @Test
    void densityThatIsNotFiniteIsCounted() {
        Chunk chunk = new TestWorld()
                .density("{'type': 'sqrt', 'input': " + groundBelow(60) + "}")
                .build()
                .generate(1, 0);
        assertThat(chunk.nonFinite()).contains(new Chunk.NonFinite(4 * 256, new BlockPos(16, 60, 0)));
    }

    @Test
    void theDigestIgnoresHowStatesAreNumbered() {
        TestWorld world = new TestWorld().density(groundBelow(0));
        String sand = world.rule(block("sand")).build().generate(0, 0).digest();
        assertThat(world.rule(sequence(when("{'type': 'steep'}", block("clay")), block("sand")))
                        .build()
                        .generate(0, 0)
                        .digest())
                .isEqualTo(sand);
        assertThat(world.rule(block("clay")).build().generate(0, 0).digest()).isNotEqualTo(sand);
    }

    @Test
    void whatTheGameThrowsOnIsReportedWithItsPlace() {
        World world = new TestWorld()
                .biome(
                        "test:plain",
                        0.5,
                        CAVES.formatted("{'type': 'uniform', 'min_inclusive': 0, 'max_inclusive': 2147483647}"))
                .build();
        assertThatThrownBy(() -> world.generate(0, 0))
                .isInstanceOfSatisfying(
                        GenerationException.class,
                        e -> assertThat(e.at().orElseThrow().pointer()).isEqualTo("/carvers/count"));
    }

    @Test
    void sharedFunctionsCostTheFastPathNothingAndStopThePlainOne() {
        TestWorld test =
                new TestWorld().function("test:f60", "{'type': 'beardifier'}").density("'test:f0'");
        for (int i = 0; i < 60; i++) {
            test.function("test:f" + i, "{'type': 'add', 'left': 'test:f%d', 'right': 'test:f%<d'}".formatted(i + 1));
        }
        World world = test.build();

        assertThat(column(world.generate(0, 0))).isEqualTo("lava*10 water*54 air*64");
        assertThatThrownBy(() -> world.generatePlain(0, 0, Stage.FILL, Ties.HISTORY_FREE, Work.bounded()))
                .isInstanceOf(WorkLimitException.class);
    }

    @Test
    void aChainTooDeepToSampleIsRefused() {
        TestWorld test = new TestWorld().function("test:f2000", "1").density("'test:f0'");
        for (int i = 0; i < 2000; i++) {
            test.function("test:f" + i, "{'type': 'abs', 'input': 'test:f" + (i + 1) + "'}");
        }
        assertThatThrownBy(test::build).isInstanceOf(WorkLimitException.class).hasMessageContaining("nodes deep");
    }
}
