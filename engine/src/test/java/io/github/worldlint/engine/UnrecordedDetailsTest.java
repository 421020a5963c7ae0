package io.github.worldlint.engine;

import static io.github.worldlint.engine.TestWorld.block;
import static io.github.worldlint.engine.TestWorld.groundBelow;
import static io.github.worldlint.engine.TestWorld.sequence;
import static io.github.worldlint.engine.TestWorld.when;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.biome.BiomeTemperature;
import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.chunk.ProtoChunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.density.Beardifier;
import io.github.worldlint.engine.density.Context;
import io.github.worldlint.engine.noise.SeededNoises;
import io.github.worldlint.engine.noise.SimplexNoise;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.random.Providers;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.IntProvider;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Behaviour that no recording of the game exercises. */
class UnrecordedDetailsTest {
    private static final String NAN = "{'type': 'sqrt', 'input': -1}";

    private static String name(Chunk chunk, int column, int y) {
        return chunk.state(column, y, column >> 4).block().path();
    }

    private static String vein(String density) {
        return "{'type': 'ore_vein', 'ore_block': 'iron_ore', 'raw_ore_block': 'iron_ore', 'filler_block': 'tuff', 'raw_ore_chance': 0, 'density': "
                + density + ", 'richness': 0, 'filler_gap': 0}";
    }

    @Test
    void waterDirectlyOnTheGlobalLavaGetsNoWallAndIsMarked() {
        String lavaEastOfZero =
                "{'type': 'gradient', 'axis': 'x', 'from_coordinate': -1, 'to_coordinate': 0, 'from_value': 0, 'to_value': 1}";
        World world = new TestWorld()
                .density("-0.01")
                .set("sea_level", "-20")
                .set("aquifers", TestWorld.ORIGIN_AQUIFER.replace("'lava': 0", "'lava': " + lavaEastOfZero))
                .build();
        Chunk chunk = world.generatePlain(-1, 0, Stage.FILL, Ties.HISTORY_FREE, Work.bounded());

        List<Integer> underWall = IntStream.range(0, 256)
                .filter(column -> name(chunk, column, -53).equals("stone")
                        && name(chunk, column, -54).equals("water"))
                .boxed()
                .toList();

        assertThat(underWall).hasSizeGreaterThan(5);
        assertThat(chunk.marks())
                .anyMatch(mark -> mark.y() == -54 && underWall.contains((mark.x() & 15) | (mark.z() & 15) << 4));
    }

    @Test
    void theAirCoolsFromSeventeenBlocksAboveTheSea() {
        Biome biome = new Biome(null, 0.5f, Biome.TemperatureModifier.NONE, null);
        float variation = new SimplexNoise(new LegacyRandom(1234), true).sample(2.5, -5) * 8f;

        assertThat(BiomeTemperature.at(biome, new Heights(0, 256, 0, 256, 63), 20, 80, -40))
                .isEqualTo(0.5f);
        assertThat(BiomeTemperature.at(biome, new Heights(0, 256, 0, 256, 63), 20, 180, -40))
                .isEqualTo(0.5f - (variation + 180 - 80) * 0.05f / 40f)
                .isBetween(0.365f, 0.385f);
    }

    @Test
    void aNegativeSurfaceDepthIsTruncatedNotFloored() {
        TestWorld test = new TestWorld()
                .density(groundBelow(60))
                .rule(when(
                        "{'type': 'y_above', 'anchor': {'absolute': 0}, 'surface_depth_multiplier': 1, 'add_stone_depth': false}",
                        block("sand")));
        test.pack.with(Registry.NOISE, "minecraft:surface", "{'base_octave': -2, 'base_amplitude': 6}");
        Chunk chunk = test.build().generate(0, 0);
        SeededNoises noises =
                new SeededNoises(StackLoader.load(test.pack.stack()).worldgen(), 1, false, false);
        int negative = 0;

        for (int column = 0; column < 256; column++) {
            double exact = noises.noise(Id.minecraft("surface")).sample(column & 15, 0, column >> 4) * 2.75
                    + 3.0
                    + noises.root().at(column & 15, 0, column >> 4).nextDouble() * 0.25;
            assertThat(chunk.runEnd(column, -64, column >> 4)).isEqualTo((int) exact);
            negative += exact < 0 ? 1 : 0;
        }
        assertThat(negative).isGreaterThan(20);
    }

    @ParameterizedTest
    @CsvSource({"16, 80", "17, 96", "-64, 1"})
    void theVeinVolumeEndsWithTheHighestSectionThatHoldsABlock(int surface, int height) {
        World world = new TestWorld()
                .set("sea_level", "-100")
                .density(groundBelow(surface))
                .build();
        Pipeline pipeline = world.plain(0, 0, Beardifier.NONE, Ties.HISTORY_FREE, Work.bounded());
        pipeline.fill();

        assertThat(world.terrain.materials.veinVolume(pipeline.chunk()))
                .isEqualTo(Volume.ofBlocks(16, height, 16, 0, -64, 0));
    }

    @Test
    void fluidOnTopOfBaredDirtStandsOneBlockHigh() {
        String water = "{'type': 'water', 'offset': %d, 'surface_depth_multiplier': 0, 'add_stone_depth': false}";
        World world = new TestWorld()
                .rule(sequence(when(water.formatted(0), block("grass_block")), when(water.formatted(-1), block("mud"))))
                .build();
        ProtoChunk chunk = world.plain(0, 0, Beardifier.NONE, Ties.HISTORY_FREE, Work.bounded())
                .chunk();
        Function<Boolean, String> top = wet -> world.palette()
                .state(world.terrain.materials.topMaterial(
                        chunk, Context.caching(Work.bounded()), (x, y, z) -> 0, new BlockPos(1, 2, 3), wet))
                .block()
                .path();

        assertThat(top.apply(false)).isEqualTo("grass_block");
        assertThat(top.apply(true)).isEqualTo("mud");
    }

    @Test
    void baredDirtTakesItsBiomeFromTheSourceNotFromTheChunk() {
        String box =
                "{'biome': '%s', 'parameters': {'temperature': %s, 'humidity': 0, 'continentalness': 0, 'erosion': 0, 'depth': 0, 'weirdness': 0, 'offset': 0}}";
        String cave =
                "{'type': 'cave', 'probability': 1, 'y': {'absolute': 20}, 'count': 1, 'thickness': 2, 'room_vertical_radius_multiplier': 1, 'horizontal_radius_multiplier': 1, 'vertical_radius_multiplier': 1, 'floor_level': -1}";
        TestWorld test = new TestWorld()
                .density(groundBelow(20))
                .biome("test:stored", 0.5, cave)
                .biome("test:source", 0.5, cave);
        // Zero times NaN is 0 at a point and NaN in a volume, so only a point sees this temperature.
        test.router.put(
                "temperature",
                "{'type': 'add', 'left': 0.9, 'right': {'type': 'mul', 'left': {'type': 'beardifier'}, 'right': " + NAN
                        + "}}");
        test.biomeSource = "{'type': 'multi_noise', 'biomes': [" + box.formatted("test:stored", 0) + ", "
                + box.formatted("test:source", 0.9) + "]}";
        test.rule(sequence(
                when("{'type': 'biome', 'biome_is': 'test:source'}", block("gold_block")),
                when(
                        "{'type': 'y_above', 'anchor': {'absolute': 19}, 'surface_depth_multiplier': 0, 'add_stone_depth': false}",
                        block("grass_block")),
                block("dirt")));

        List<Chunk> stages = test.build().generate(0, 0, Stage.MATERIALS, Stage.CARVERS);

        assertThat(blocks(stages.get(0))).doesNotContain("gold_block");
        assertThat(blocks(stages.get(1))).contains("gold_block");
    }

    private static Set<String> blocks(Chunk chunk) {
        return IntStream.range(0, 256 * chunk.height())
                .mapToObj(i -> name(chunk, i & 255, chunk.minY() + (i >> 8)))
                .collect(Collectors.toSet());
    }

    @Test
    void aVeinWhoseDensityIsNanFillsEverything() {
        assertThat(blocks(new TestWorld().density("1").rule(vein(NAN)).build().generate(0, 0)))
                .containsExactly("tuff");
        assertThat(blocks(new TestWorld().density("1").rule(vein("0")).build().generate(0, 0)))
                .containsExactly("stone");
    }

    @Test
    void aSymmetricIntTrapezoidIsTheDifferenceOfTwoDraws() {
        RandomSource random = new LegacyRandom(5);
        Random same = new Random(5);

        for (int i = 0; i < 50; i++) {
            assertThat(Providers.sample(new IntProvider.Trapezoid(null, -7, 7, 0), random))
                    .isEqualTo(same.nextInt(8) - same.nextInt(8));
        }
    }
}
