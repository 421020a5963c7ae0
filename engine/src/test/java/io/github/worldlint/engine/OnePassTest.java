package io.github.worldlint.engine;

import static io.github.worldlint.engine.TestWorld.block;
import static io.github.worldlint.engine.TestWorld.groundBelow;
import static io.github.worldlint.engine.TestWorld.sequence;
import static io.github.worldlint.engine.TestWorld.upscale;
import static io.github.worldlint.engine.TestWorld.when;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.density.Context;
import io.github.worldlint.engine.density.Interval;
import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.engine.random.SineTable;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.Shared;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What 26.4 changed in generation. No recording confirms it, so the values follow from its description. */
class OnePassTest {
    private static final String X =
            "{'type': 'gradient', 'axis': 'x', 'from_coordinate': -64, 'to_coordinate': 64, 'from_value': -64, 'to_value': 64}";
    private static final String LINEAR = "interpolate_linear";
    private static final String FLOOR =
            "{'type': 'stone_depth', 'offset': %d, 'add_surface_depth': false, 'secondary_depth_range': 0, 'surface_type': 'floor'}";

    /** The values along x from 0, at y = 0. A point must come near to each. */
    private static float[] alongX(String function, int count) {
        World world = new TestWorld().preview().density(function).build();
        DensityFunction density = world.settings().orElseThrow().router().finalDensity();
        float[] values = world.sample(density, Volume.ofBlocks(count, 1, 1, 0, 0, 0));
        for (int x = 0; x < count; x++) {
            assertThat(world.terrain.finalDensity.at(Context.uncached(Work.bounded()), x, 0, 0))
                    .isCloseTo(values[x], within(1e-4f));
        }
        return values;
    }

    /** The corners of x squared are 16, 0, 16 and 64. */
    @ParameterizedTest
    @CsvSource({
        "nearest_neighbor, 0, 0, 0",
        "interpolate_linear, 0, 4, 8",
        "interpolate_cosine, 0, 2.3431, 8",
        "interpolate_cubic, 0, 1, 4",
        "b_spline_cubic, 5.3333, 6.3333, 9.3333"
    })
    void eachModeWeighsItsCorners(String mode, float first, float second, float third) {
        assertThat(alongX(upscale(TestWorld.unary("square", X), mode, 4, LINEAR, 8, LINEAR, 2), 3))
                .containsExactly(new float[] {first, second, third}, within(1e-3f));
    }

    @Test
    void aCubicWidensTheRange() {
        String unit = "{'type': 'clamp', 'min': 0, 'max': 1, 'input': " + X + "}";
        Worldgen worldgen = new TestWorld()
                .preview()
                .function("test:f", upscale(unit, "interpolate_cubic", 2, LINEAR, 1, LINEAR, 1))
                .load()
                .worldgen();
        assertThat(new Ranges(worldgen).of(worldgen.densityFunction(Id.of("test:f"))))
                .isEqualTo(new Interval(-0.125f, 1.125f));
    }

    @Test
    void aWarpCutsItsOffsetsTowardZero() {
        String warp = "{'type': 'domain_warp', 'input': " + X + ", 'offset_x': %s}";
        assertThat(alongX(warp.formatted(-2.9), 3)).containsExactly(-2, -1, 0);
        assertThat(alongX(warp.formatted(TestWorld.binary("mul", "0.6", X)), 4)).containsExactly(0, 1, 3, 4);
        // These lie too far apart to be sampled as one box.
        assertThat(alongX(warp.formatted(TestWorld.binary("mul", "50", X)), 2)).containsExactly(0, 51);
    }

    @Test
    void aGradientResolvesItsAnchors() {
        assertThat(alongX(
                        "{'type': 'gradient', 'axis': 'y', 'from_coordinate': {'above_bottom': 0}, 'to_coordinate': {'relative_to_sea_level': 64}, 'from_value': 0, 'to_value': 8}",
                        1))
                .containsExactly(4);
    }

    @Test
    void groundThatTheRuleLeavesUndecidedIsAir() {
        Chunk chunk = new TestWorld()
                .preview()
                .density(groundBelow(10))
                .rule(when(FLOOR.formatted(0), block("sand")))
                .build()
                .generate(0, 0);
        assertThat(chunk.state(3, 9, 3).block().path()).isEqualTo("sand");
        assertThat(chunk.state(3, 8, 3).block().path()).isEqualTo("air");
    }

    @Test
    void onlyTheHeightmapsOfTheSurfaceCountTheSea() {
        World sea = new TestWorld()
                .preview()
                .noise(-32, 64)
                .density(groundBelow(-10))
                .build();
        assertThat(sea.baseHeight(0, 0, Heightmap.WORLD_SURFACE_WG)).isZero();
        assertThat(sea.baseHeight(0, 0, Heightmap.MOTION_BLOCKING)).isEqualTo(-10);
        assertThat(new TestWorld().preview().noise(-32, 64).build().baseHeight(0, 0, Heightmap.OCEAN_FLOOR))
                .isEqualTo(-32);
    }

    @Test
    void carversReachTheTopOfTheNoiseAndLeaveGrassOnTheDirtThatTheyBare() {
        String cave =
                "[{'type': 'cave', 'probability': 0.5, 'y': {'absolute': 31}, 'count': 1, 'thickness': 2, 'room_vertical_radius_multiplier': 0.5, 'horizontal_radius_multiplier': 1, 'vertical_radius_multiplier': 1, 'floor_level': -0.7}]";
        Chunk chunk = new TestWorld()
                .preview()
                .noise(-64, 96)
                .set("sea_level", "-60")
                .density("1")
                .biome("test:plain", 0.5, cave)
                .rule(sequence(when(FLOOR.formatted(0), block("grass_block")), block("dirt")))
                .build()
                .generate(0, 0);
        List<Integer> tops = IntStream.range(0, 256)
                .mapToObj(column -> {
                    int y = 31;
                    while (chunk.palette().isAir(chunk.get(column & 15, y, column >> 4))) {
                        y--;
                    }
                    assertThat(chunk.state(column & 15, y, column >> 4).block().path())
                            .isEqualTo("grass_block");
                    return y;
                })
                .toList();
        assertThat(tops).anyMatch(y -> y < 31);
    }

    @Test
    void aClimateOnTheBorderBelongsToTheUpperRange() {
        String box =
                "{'biome': 'test:%s', 'parameters': {'humidity': %s, 'temperature': 0, 'continentalness': 0, 'erosion': 0, 'depth': 0, 'weirdness': 0, 'offset': 0}}";
        TestWorld world = new TestWorld().biome("test:wet", 0.5, "[]");
        world.biomeSource = "{'type': 'multi_noise', 'biomes': [%s, %s]}"
                .formatted(box.formatted("plain", "[-1, 0]"), box.formatted("wet", "[0, 1]"));
        assertThat(world.build().biomeAt(0, 0, 0).path()).isEqualTo("plain");
        assertThat(world.preview().build().biomeAt(0, 0, 0).path()).isEqualTo("wet");
    }

    @Test
    void theRoundedSinesAreExactAtEachQuarterTurn() {
        SineTable table = SineTable.ROUNDED;
        assertThat(List.of(
                        table.sin(SineTable.QUARTER),
                        table.sin(SineTable.PI),
                        table.sin(3 * SineTable.QUARTER),
                        table.cos(-SineTable.QUARTER)))
                .containsExactly(1f, 0f, -1f, 0f);
        assertThat(table.sin(-0.00006f)).isNegative();
        assertThat(SineTable.CUT.sin(0.00006f)).isZero();
    }

    /** The bounds are a few times what an independent plain engine gave. */
    @ParameterizedTest
    @CsvSource({"overworld, 150, 30, 400", "the_nether, 60, 1000, 15000", "the_end, 60, 0, 0"})
    void vanillaMovesLittle(String dimension, int chunks, int least, int most) {
        List<World> worlds = Stream.of(Release.V26_3, Release.V26_4)
                .map(release -> {
                    Worldgen worldgen = StackLoader.load(
                                    PackStack.of(List.of(), GameData.at(release, Shared.path("game/" + release))))
                            .worldgen();
                    return World.of(
                            worldgen,
                            worldgen.worldPreset(Id.minecraft("normal"))
                                    .dimensions()
                                    .get(Id.minecraft(dimension)),
                            1);
                })
                .toList();
        Random random = new Random(1);
        List<Integer> counts = new ArrayList<>();
        for (int i = 0; i < chunks; i++) {
            int x = random.nextInt(624) - 312;
            int z = random.nextInt(624) - 312;
            Chunk before = worlds.get(0).generate(x, z);
            Chunk after = worlds.get(1).generate(x, z);
            counts.add((int) IntStream.range(0, 256 * before.height())
                    .filter(at -> !before.state(at & 15, before.minY() + (at >> 8), at >> 4 & 15)
                            .block()
                            .equals(after.state(at & 15, before.minY() + (at >> 8), at >> 4 & 15)
                                    .block()))
                    .count());
            if (i % 15 == 0) {
                assertThat(after.digest())
                        .isEqualTo(worlds.get(1)
                                .generatePlain(x, z, Stage.CARVERS, Ties.HISTORY_FREE, Work.bounded())
                                .digest());
            }
        }
        int blocks = counts.stream().mapToInt(Integer::intValue).sum();
        System.out.println(dimension + ": " + blocks + " blocks differ, in "
                + counts.stream().filter(count -> count > 0).count() + " of " + chunks + " chunks");
        assertThat(blocks).isBetween(least, most);
    }
}
