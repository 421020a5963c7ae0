package io.github.worldlint.engine;

import static io.github.worldlint.engine.TestWorld.binary;
import static io.github.worldlint.engine.TestWorld.block;
import static io.github.worldlint.engine.TestWorld.unary;
import static io.github.worldlint.engine.TestWorld.when;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.density.Beardifier;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.IntProvider;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the mod libraries' types compute, and what the libraries change in the game. */
class LibraryTerrainTest {
    private static final String X = "{'type': 'moredfs:x'}";
    private static final String NOISE = "{'type': 'noise', 'noise': 'surface', 'xz_scale': 1.3, 'y_scale': 0.7}";

    /** Ground that rises by 3 blocks with each x, from y 0 at x 0. */
    private static final String RAMP = binary("sub", binary("mul", X, "3"), "{'type': 'moredfs:y'}");

    private static float valueOf(TestWorld test, String function) {
        World world = test.function("test:f", function).build();
        return world.sample(world.worldgen().densityFunction(Id.of("test:f")), Volume.ofBlocks(1, 1, 1, 10, 20, -30))[
                0];
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        -30    | 'larion:z'
        0      | 'larion:sqrt', 'argument': -4
        -1     | 'larion:signum', 'argument': -4
        0      | 'larion:div', 'argument1': 3, 'argument2': 0
        0.75   | 'fable:div', 'argument1': 3, 'argument2': 4
        8      | 'larion:flat_domain_warp', 'input': X, 'warp_x': -2.9, 'warp_z': 7
        -23    | 'fable:shifted_density', 'input': {'type': 'fable:z'}, 'shift_x': 1, 'shift_z': 7.9
        1      | 'fable:tri', 'argument': 0.25
        0.8    | 'fable:circular', 'argument': 0.4
        NaN    | 'fable:circular', 'argument': 2.5
        11     | 'fable:blend_steps', 'input': X, 'step_size': 4, 'blend': 0.5
        0.5403 | 'lithostitched:cos', 'input': 1
        7      | 'lithostitched:shift', 'input': X, 'shift_x': -2.9, 'shift_y': 0, 'shift_z': 0
        1.125  | 'tectonic:config', 'option': 'final_multiplier'
        -1     | 'tectonic:config_constant', 'key': 'underground_rivers'
        1      | 'tectonic:config_constant', 'key': 'alternate_erosion_scale'
        4      | 'tectonic:config_clamp', 'input': X, 'min': 5, 'max': 4
        2.8198 | 'moredfs:polar_coords'
        0.5    | 'moredfs:x_clamped_gradient', 'from_x': 0, 'to_x': 20, 'from_value': 0, 'to_value': 1
        -2     | 'moredfs:round', 'argument': -2.5
        2.5    | 'moredfs:div', 'numerator': X, 'denominator': 4
        1      | 'moredfs:div', 'numerator': X, 'denominator': 4, 'error_argument': 7
        2      | 'moredfs:div', 'numerator': X, 'denominator': 4, 'min_output': 2
        7      | 'moredfs:div', 'numerator': X, 'denominator': 0, 'error_argument': 7
        1      | 'moredfs:div', 'numerator': X, 'denominator': {'type': 'moredfs:sine', 'argument': 1}
        10     | 'moredfs:power', 'base': X, 'exponent': 1, 'error_argument': 0
        -2     | 'moredfs:floor_mod', 'numerator': X, 'denominator': -3.5
        3      | 'moredfs:log2_floor', 'argument': X
        -2     | 'moredfs:ieee_rem', 'argument': X, 'arg': 6
        0      | 'moredfs:asin', 'argument': 0
        5      | 'moredfs:or_else', 'argument': {'type': 'moredfs:sqrt', 'argument': -1}, 'fallback': 5
        -1     | 'moredfs:gradient_magnitude', 'argument': {'type': 'negate', 'input': X}, 'step_x': 2
        0.6    | 'moredfs:derivative', 'argument': X, 'component_x': {'step': 1, 'direction': 3}, 'component_z': {'step': 1, 'direction': 4}
        10     | 'moredfs:profiler', 'argument': X, 'iterations': 1, 'warm_up': 0
        2.4660 | 'moredfs:value_noise', 'sampler': {'type': 'moredfs:uniform', 'min': 2, 'max': 4}, 'size_x': 4, 'size_y': 0, 'size_z': 7, 'interpolation': 'none', 'salt': 5
        """)
    void computes(float expected, String fields) {
        float value = valueOf(new TestWorld(), "{'type': " + fields.replace("X", X) + "}");
        assertThat(value).isCloseTo(expected, org.assertj.core.data.Offset.offset(1e-4f));
    }

    @Test
    void tectonicSeedsItsClimateNoisesAsVanillas() {
        String noise = "{'type': 'noise', 'noise': '%s', 'xz_scale': 0.25, 'y_scale': 0}";
        String own = "tectonic:parameter/erosion";
        Supplier<TestWorld> world = () -> new TestWorld()
                .with(Registry.NOISE, own, "{'base_octave': -3}")
                .with(Registry.NOISE, "erosion", "{'base_octave': -3}");
        float vanillas = valueOf(world.get(), noise.formatted("erosion"));
        assertThat(valueOf(world.get(), noise.formatted(own))).isNotEqualTo(vanillas);
        assertThat(valueOf(
                        world.get(),
                        "{'type': 'tectonic:config_noise', 'key': 'erosion', 'noise': '" + own
                                + "', 'shift_x': 0, 'shift_z': 0}"))
                .isEqualTo(vanillas);
    }

    private static TestWorld installing(String namespace) {
        return new TestWorld()
                .function(
                        "test:unused",
                        namespace.equals("tectonic")
                                ? "{'type': 'tectonic:invert', 'argument': 1}"
                                : "{'type': '" + namespace + ":x'}");
    }

    private static String blockAt(TestWorld test, int x, int y) {
        return test.build().generate(0, 0).state(x, y, 5).block().path();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        moredfs | false | 'steep'
        larion  | false | 'steep'
        fable   | true  | 'steep'
        larion  | true  | 'larion:somewhat_steep'
        moredfs | true  | 'lithostitched:slope'
        moredfs | false | 'lithostitched:slope', 'height_difference': [1, 5]
        moredfs | true  | 'lithostitched:slope', 'height_difference': 6
        moredfs | true  | 'lithostitched:sample_density', 'density_function': X, 'max_inclusive': 5
        moredfs | false | 'lithostitched:sample_density', 'density_function': X, 'min_inclusive': 5.5
        moredfs | true  | 'lithostitched:any_of', 'conditions': [{'type': 'steep'}, {'type': 'lithostitched:slope'}]
        moredfs | false | 'lithostitched:all_of', 'conditions': [{'type': 'lithostitched:slope'}, {'type': 'steep'}]
        """)
    void testsAColumn(String installed, boolean holds, String condition) {
        TestWorld test = installing(installed)
                .density(RAMP)
                .rule(when("{'type': " + condition.replace("X", X) + "}", block("tuff")));
        assertThat(blockAt(test, 5, 14)).isEqualTo(holds ? "tuff" : "stone");
    }

    @Test
    void tectonicRaisesTheSnow() {
        Function<TestWorld, String> top = test -> blockAt(
                test.biome("test:plain", 0.18, "[]")
                        .density("1")
                        .rule(when("{'type': 'temperature'}", block("snow_block"))),
                0,
                63);
        assertThat(top.apply(new TestWorld())).isEqualTo("snow_block");
        assertThat(top.apply(installing("tectonic"))).isEqualTo("stone");
    }

    @Test
    void larionMovesTheLavaAndDigsMoreCaves() {
        assertThat(blockAt(new TestWorld().level(-128, 256).noise(-128, 256), 0, -118))
                .isEqualTo("lava");
        TestWorld larion = installing("larion").level(-128, 256).noise(-128, 256);
        assertThat(List.of(blockAt(larion, 0, -119), blockAt(larion, 0, -118))).containsExactly("lava", "water");
        Location at = larion.build().generator().at();
        assertThat(larion.build().heights().changes().caveCount(new IntProvider.VeryBiasedToBottom(at, 0, 14)))
                .isEqualTo(new IntProvider.VeryBiasedToBottom(at, 0, 39));
    }

    private static String random(Random random, int depth) {
        if (depth == 0) {
            return random.nextBoolean() ? NOISE : "'test:shared'";
        }
        String a = random(random, depth - 1);
        String b = random(random, random.nextInt(depth));
        String shift = binary("mul", b, random.nextInt(4) == 0 ? "900" : "9");
        return switch (random.nextInt(8)) {
            case 0 -> "{'type': 'larion:flat_domain_warp', 'input': %s, 'warp_x': %s, 'warp_z': 3}".formatted(a, shift);
            case 1 ->
                "{'type': 'lithostitched:shift', 'input': %s, 'shift_x': 0.5, 'shift_y': %s, 'shift_z': 0}"
                        .formatted(a, shift);
            case 2 -> "{'type': 'fable:div', 'argument1': %s, 'argument2': %s}".formatted(a, b);
            case 3 -> "{'type': 'fable:circular', 'argument': %s}".formatted(shift);
            case 4 -> "{'type': 'interpolated', 'input': %s, 'cell_size_xz': 4, 'cell_size_y': 8}".formatted(a);
            case 5 -> unary("cache", a);
            default -> binary(random.nextBoolean() ? "min" : "add", a, b);
        };
    }

    @Test
    void theFastGeneratorGivesThePlainOnesBlocks() {
        Random random = new Random(1);
        int compared = 0;
        for (int i = 0; i < 25; i++) {
            World world = new TestWorld()
                    .noise(0, 16)
                    .function("test:shared", unary("cache", NOISE))
                    .density(random(random, 3))
                    .set(
                            "aquifers",
                            TestWorld.ORIGIN_AQUIFER.replace("'barrier': 0", "'barrier': " + random(random, 2)))
                    .rule(when(
                            "{'type': 'lithostitched:sample_density', 'density_function': " + random(random, 1)
                                    + ", 'min_inclusive': 0}",
                            block("tuff")))
                    .build(i);
            List<Chunk> fast = world.generateFast(
                    -1, 2, Beardifier.NONE, Neighbourhood.Shared.NOTHING, Stage.CARVERS, Stage.CARVERS);
            Chunk plain = world.generatePlain(-1, 2, Stage.CARVERS, Ties.HISTORY_FREE, Work.bounded());
            for (int n = 0; fast != null && n < 4096; n++) {
                assertThat(fast.get(0).state(n & 15, n >> 8, (n >> 4) & 15))
                        .isEqualTo(plain.state(n & 15, n >> 8, (n >> 4) & 15));
            }
            compared += fast == null ? 0 : 1;
        }
        assertThat(compared).isGreaterThan(15);
    }
}
