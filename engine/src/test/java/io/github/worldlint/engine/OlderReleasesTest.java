package io.github.worldlint.engine;

import static io.github.worldlint.engine.OldWorld.block;
import static io.github.worldlint.engine.OldWorld.groundBelow;
import static io.github.worldlint.engine.OldWorld.noise;
import static io.github.worldlint.engine.OldWorld.state;
import static io.github.worldlint.engine.OldWorld.unary;
import static io.github.worldlint.engine.TestWorld.sequence;
import static io.github.worldlint.engine.TestWorld.when;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.worldlint.engine.biome.BiomePresets;
import io.github.worldlint.engine.biome.BiomeResolver;
import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.engine.density.DensityTrace;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.ClimateBox;
import io.github.worldlint.schema.model.ClimatePreset;
import io.github.worldlint.schema.model.ClimateRange;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.GameData;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What generation did differently before 26.3, from packs in the old format. */
class OlderReleasesTest {
    private static final String NOISE = noise("test:noise");

    /** The heights at which each block occurs in a chunk, which both generators must agree on. */
    private static Map<String, IntSummaryStatistics> blocks(OldWorld old) {
        World world = old.build();
        Chunk chunk = world.generate(2, -3);
        assertThat(world.generatePlain(2, -3, Stage.CARVERS, Ties.HISTORY_FREE, Work.bounded())
                        .digest())
                .isEqualTo(chunk.digest());
        Map<String, IntSummaryStatistics> blocks = new TreeMap<>();
        for (int i = 0; i < 256 * chunk.height(); i++) {
            int y = chunk.minY() + (i >> 8);
            blocks.computeIfAbsent(chunk.state(i, y, i >> 4).block().path(), key -> new IntSummaryStatistics())
                    .accept(y);
        }
        return blocks;
    }

    private static float at(World world, DensityFunction function, int x, int y, int z) {
        float value = world.sample(function, Volume.ofBlocks(1, 1, 1, x, y, z))[0];
        assertThat(world.trace(function, new BlockPos(x, y, z)).value()).isEqualTo(value);
        return value;
    }

    private static NoiseSettings.NoiseRouter router(World world) {
        return world.settings().orElseThrow().router();
    }

    private static World withSharedFunction(String function) {
        OldWorld old = new OldWorld()
                .set("final_density", "'test:shared'")
                .set("depth", "'test:shared'")
                .set("ridges", NOISE);
        old.pack.with(Registry.DENSITY_FUNCTION, "test:shared", function);
        return old.build();
    }

    @Test
    void aFlatCacheMakesStepsOnlyWhileBlocksAreFilled() {
        World world = withSharedFunction(unary("flat_cache", NOISE));
        NoiseSettings.NoiseRouter router = router(world);
        float quart = at(world, router.ridges(), -8, 0, 4);
        assertThat(at(world, router.finalDensity(), -5, 33, 6)).isEqualTo(quart);
        assertThat(world.explain(new BlockPos(-5, 33, 6)).fill().density()).isEqualTo(quart);
        assertThat(at(world, router.depth(), -5, 33, 6))
                .isEqualTo(at(world, router.ridges(), -5, 0, 6))
                .isNotEqualTo(quart);
    }

    @Test
    void anInterpolatedHasTheSettingsCellsOnlyWhileBlocksAreFilled() {
        World world = withSharedFunction(unary("interpolated", NOISE));
        NoiseSettings.NoiseRouter router = router(world);
        float middle = (at(world, router.ridges(), 0, 4, 8) + at(world, router.ridges(), 8, 4, 8)) / 2;
        assertThat(at(world, router.finalDensity(), 4, 4, 8)).isCloseTo(middle, within(1e-6f));
        assertThat(world.explain(new BlockPos(4, 4, 8)).fill().density()).isCloseTo(middle, within(1e-6f));
        float plain = at(world, router.ridges(), 4, 4, 8);
        assertThat(at(world, router.depth(), 4, 4, 8)).isEqualTo(plain).isNotCloseTo(middle, within(1e-3f));
        assertThat(world.climateAt(4, 4, 8)[4]).isEqualTo(ClimateRange.quantise(plain));
    }

    @Test
    void aNodeAndItsCopyAreSampledAsGenerationReachesThem() {
        World world = new OldWorld()
                .set("final_density", unary("interpolated", unary("flat_cache", NOISE)))
                .set("ridges", NOISE)
                .build();
        DensityTrace cell = world.trace(router(world).finalDensity(), new BlockPos(7, 5, 1))
                .inputs()
                .get(0)
                .trace();
        DensityTrace.Input flat = cell.inputs().get(0);
        assertThat(flat.field()).isEqualTo("argument");
        assertThat(flat.trace().pos()).isEqualTo(new BlockPos(8, 4, 0));
        assertThat(flat.trace().inputs().get(0).trace().pos()).isEqualTo(new BlockPos(8, 0, 0));
        DensityFunction node = flat.trace().function();
        assertThat(List.of(node, node.withChildren(node.children())))
                .allSatisfy(function -> assertThat(at(world, function, 7, 5, 1))
                        .isEqualTo(at(world, router(world).ridges(), 7, 0, 1)));
    }

    @Test
    void withoutASurfaceLevelNothingIsAboveIt() {
        OldWorld old = new OldWorld().set("surface_rule", when("{'type': 'above_preliminary_surface'}", block("dirt")));
        assertThat(blocks(old)).doesNotContainKey("dirt");
        assertThat(blocks(old.set("initial_density_without_jaggedness", groundBelow(-100))))
                .doesNotContainKey("dirt");
        assertThat(blocks(old.set("initial_density_without_jaggedness", groundBelow(43)))
                        .get("dirt")
                        .getMin())
                .isBetween(30, 40);
    }

    private static OldWorld withVeins(String toggle) {
        return new OldWorld()
                .set("ore_veins_enabled", "true")
                .set("vein_toggle", toggle)
                .set("vein_ridged", "-1")
                .set("surface_rule", block("dirt"));
    }

    @ParameterizedTest
    @CsvSource({"1, granite, copper_ore, 0, 50", "-1, tuff, deepslate_iron_ore, -60, -8"})
    void veinsReachBothEndsOfTheirRangeAndKeepTheirBlocks(
            String toggle, String filler, String ore, int bottom, int top) {
        Map<String, IntSummaryStatistics> blocks = blocks(withVeins(toggle));
        assertThat(blocks).containsKeys(ore, "dirt");
        assertThat(List.of(blocks.get(filler).getMin(), blocks.get(filler).getMax()))
                .containsExactly(bottom, top);
    }

    @Test
    void onlyTheDefaultBlockIsOfferedToTheRule() {
        OldWorld sea = new OldWorld()
                .set("final_density", groundBelow(0))
                .set("sea_level", "20")
                .set("default_fluid", state("blue_ice"));
        String floor =
                "{'type': 'stone_depth', 'offset': 22, 'add_surface_depth': false, 'secondary_depth_range': 0, 'surface_type': 'floor'}";
        Map<String, IntSummaryStatistics> blocks = blocks(sea.set("surface_rule", when(floor, block("dirt"))));
        assertThat(blocks.get("blue_ice").getCount()).isEqualTo(20 * 256);
        assertThat(blocks.get("dirt").getCount())
                .as("the ice counts towards the depth")
                .isEqualTo(3 * 256);
        assertThat(blocks(withVeins("1").set("default_block", state("granite"))))
                .containsKey("copper_ore")
                .doesNotContainKey("granite");
    }

    @Test
    void aMissingBiomeNeverMatches() {
        String rule = sequence(
                when("{'type': 'biome', 'biome_is': ['test:absent']}", block("sand")),
                when("{'type': 'biome', 'biome_is': ['test:absent', 'test:plain']}", block("dirt")));
        assertThat(blocks(new OldWorld().set("surface_rule", rule))).containsOnlyKeys("air", "dirt");
    }

    private static String carver(String type, String replaceable, int lavaLevel) {
        return """
                {'type': '%s', 'config': {'probability': 1, 'replaceable': %s, 'lava_level': {'absolute': %d},
                 'y': {'type': 'uniform', 'min_inclusive': {'absolute': -50}, 'max_inclusive': {'absolute': 30}},
                 'yScale': 1, 'horizontal_radius_multiplier': 1, 'vertical_radius_multiplier': 1, 'floor_level': -1}}""".formatted(type, replaceable, lavaLevel);
    }

    private static Map<String, IntSummaryStatistics> carved(String... carvers) {
        OldWorld old = new OldWorld()
                .set(
                        "surface_rule",
                        when(
                                "{'type': 'y_above', 'anchor': {'absolute': 10}, 'surface_depth_multiplier': 0, 'add_stone_depth': false}",
                                block("clay")));
        old.carvers = List.of(carvers).toString();
        return blocks(old.set("final_density", "1"));
    }

    @Test
    void aCarverCutsItsOwnBlocksAndLeavesItsOwnLava() {
        Map<String, IntSummaryStatistics> cave = carved(carver("cave", "['stone']", -10));
        assertThat(List.of(
                        cave.get("lava").getMax(),
                        cave.get("air").getMin(),
                        cave.get("air").getMax()))
                .containsExactly(-10, -9, 9);
        Map<String, IntSummaryStatistics> nether = carved(carver("nether_cave", "'stone'", 0));
        assertThat(List.of(nether.get("lava").getMax(), nether.get("cave_air").getMin()))
                .containsExactly(-33, -32);
        assertThat(nether).doesNotContainKey("air");
    }

    @Test
    void aBlockBelongsToTheFirstCarverThatReachesIt() {
        String cutting = carver("cave", "['stone']", -100);
        String idle = carver("cave", "'#test:absent'", -100);
        assertThat(carved(idle)).containsOnlyKeys("stone", "clay");
        assertThat(carved(cutting, idle).get("air").getCount())
                .isPositive()
                .isLessThan(carved(cutting).get("air").getCount());
    }

    private static Worldgen builtIn(Release release) {
        return StackLoader.load(PackStack.of(List.of(), GameData.none(release))).worldgen();
    }

    @ParameterizedTest
    @CsvSource({
        "V1_21_3, 0, false, false",
        "V1_21_4, 1, false, false",
        "V26_1, 2, false, false",
        "V26_2, 2, true, false",
        "V26_3, 2, true, true"
    })
    void theOverworldHasTheReleasesOwnBiomes(Release release, int paleSigns, boolean sulfur, boolean dappled) {
        Set<String> biomes = new HashSet<>();
        Set<Boolean> pale = new HashSet<>();
        BiomePresets.emit(ClimatePreset.OVERWORLD, builtIn(release).biomeTables(), (biome, bounds) -> {
            biomes.add(biome);
            if (biome.equals("pale_garden")) {
                pale.add(bounds[10] > 0);
            }
        });
        assertThat(pale).hasSize(paleSigns);
        assertThat(List.of(biomes.contains("sulfur_caves"), biomes.contains("dappled_forest")))
                .containsExactly(sulfur, dappled);
    }

    /** Up to a branch's width, boxes are ordered by their distance from 0. Above it they are split along an axis. */
    @ParameterizedTest
    @CsvSource({"V26_2, 6, test:b0", "V26_2, 7, test:b6", "V26_3, 7, test:b0"})
    void theWidthOfTheSearchTreeDecidesTies(Release release, int count, String winner) {
        Location at = JsonReader.parse("test", "0").at();
        List<ClimateBox> boxes = IntStream.range(0, count)
                .mapToObj(i -> {
                    List<ClimateRange> ranges = new ArrayList<>(Collections.nCopies(6, new ClimateRange(0, 0)));
                    // All hold the climate 0. The first is centred on it, and the seventh lies alone on one side.
                    ranges.set(
                            0,
                            i == 0
                                    ? new ClimateRange(-100, 100)
                                    : i == 6 ? new ClimateRange(0, 1000) : new ClimateRange(-10000, 0));
                    return new ClimateBox(at, new Ref(at, Id.of("test:b" + i)), ranges, 0);
                })
                .toList();
        BiomeResolver resolver = new BiomeResolver(builtIn(release), new BiomeSource.MultiNoise(at, boxes), List.of());
        assertThat(resolver.biomes().get(resolver.nearest(new long[6], Ties.HISTORY_FREE)))
                .hasToString(winner);
    }

    @Test
    void aNegativeAmplitudeTurnsItsOctaveOverAndKeepsItsRange() {
        OldWorld old = new OldWorld()
                .set("final_density", "{'type': 'max', 'argument1': -0.1, 'argument2': " + NOISE + "}")
                .set("ridges", NOISE);
        World upright = old.build();
        old.pack.with(Registry.NOISE, "test:noise", "{'firstOctave': -4, 'amplitudes': [-1, -1]}");
        World turned = old.build();
        for (int x = 0; x < 100; x += 7) {
            assertThat(at(turned, router(turned).finalDensity(), x, 1, 2))
                    .isEqualTo(Math.max(-0.1f, -at(upright, router(upright).ridges(), x, 1, 2)));
        }
    }

    @Test
    void aNoiseMayHaveMoreThan32OctavesButNotAnyNumber() {
        OldWorld old = new OldWorld().set("final_density", unary("interpolated", NOISE));
        old.pack.with(
                Registry.NOISE, "test:noise", "{'firstOctave': -3, 'amplitudes': " + Collections.nCopies(40, 1) + "}");
        assertThat(blocks(old)).containsKeys("stone", "air");
        old.pack.with(
                Registry.NOISE,
                "test:noise",
                "{'firstOctave': -3, 'amplitudes': " + Collections.nCopies(2000, 1) + "}");
        assertThatThrownBy(old::build).isInstanceOf(WorkLimitException.class).hasMessageContaining("2000 octaves");
    }

    @Test
    void aNoiseWithoutAmplitudesIsZero() {
        OldWorld old = new OldWorld().set("ridges", NOISE);
        old.pack.with(Registry.NOISE, "test:noise", "{'firstOctave': -3, 'amplitudes': []}");
        World world = old.build();
        assertThat(at(world, router(world).ridges(), 1, 2, 3)).isZero();
    }

    @Test
    void aRangeWithANaNBoundIsNoFailure() {
        String point =
                "{'location': %d, 'derivative': 1, 'value': {'coordinate': {'type': 'beardifier'}, 'points': [{'location': 0, 'derivative': 1, 'value': 1}]}}";
        String spline = "{'type': 'spline', 'spline': {'coordinate': {'type': 'beardifier'}, 'points': [%s, %s]}}"
                .formatted(point.formatted(0), point.formatted(1));
        assertThatThrownBy(new TestWorld().density("{'type': 'cache', 'input': " + spline + "}")::build)
                .hasMessageContaining("NaN");
        assertThat(blocks(new OldWorld().set("final_density", unary("cache_once", spline))))
                .containsOnlyKeys("stone");
    }

    @Test
    void theEndsIslandsIncludeTheCentralOne() {
        World world = new OldWorld().set("erosion", "{'type': 'end_islands'}").build();
        assertThat(at(world, router(world).erosion(), 0, 0, 0)).isEqualTo(72f / 128);
        assertThat(at(world, router(world).erosion(), 31, 9, -39)).isEqualTo(52f / 128);
        assertThat(at(world, router(world).erosion(), 400, 0, 0)).isEqualTo(-108f / 128);
    }

    @Test
    void aLegacyRandomSourceIgnoresTheClimateNoisesFiles() {
        OldWorld old =
                new OldWorld().set("temperature", noise("temperature")).set("depth", unary("shift_a", "'offset'"));
        old.pack
                .with(Registry.NOISE, "temperature", "{'firstOctave': -2, 'amplitudes': [0]}")
                .with(Registry.NOISE, "offset", "{'firstOctave': -2, 'amplitudes': [1]}");
        long[] modern = old.build().climateAt(40, 0, 80);
        assertThat(modern[0]).isZero();
        assertThat(modern[4]).isNotZero();
        TestWorld nether = new TestWorld()
                .with(
                        Registry.NOISE,
                        "nether/temperature",
                        "{'base_octave': -7, 'octave_count': 2, 'normalize': 'legacy'}");
        nether.router.put("temperature", noise("nether/temperature"));
        assertThat(old.set("legacy_random_source", "true").build().climateAt(40, 0, 80))
                .isEqualTo(nether.build().climateAt(40, 0, 80))
                .isNotEqualTo(new long[6]);
    }
}
