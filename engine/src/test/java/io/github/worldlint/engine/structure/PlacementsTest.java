package io.github.worldlint.engine.structure;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.World;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.StructurePlacement;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlacementsTest {
    private static final long SEED = 12345;
    private static final String EVERY_CHUNK = "'type': 'random_spread', 'spacing': 1, 'separation': 0, 'salt': 77";

    private final TestPack pack = TestPack.create()
            .with(
                    Registry.BIOME,
                    "demo:a",
                    "{'has_precipitation': true, 'temperature': 0.5, 'downfall': 0.5, 'effects': {'water_color': 0}, 'carvers': [], 'features': []}")
            .with(
                    Registry.BIOME,
                    "demo:b",
                    "{'has_precipitation': true, 'temperature': 0.5, 'downfall': 0.5, 'effects': {'water_color': 0}, 'carvers': [], 'features': []}")
            .with(Registry.DIMENSION_TYPE, "demo:realm", """
                    {'min_y': 0, 'height': 64, 'logical_height': 16, 'coordinate_scale': 1, 'has_skylight': true, 'has_ceiling': false,
                     'has_ender_dragon_fight': false, 'ambient_light': 0, 'infiniburn': [], 'monster_spawn_light_level': 0,
                     'monster_spawn_block_light_limit': 0}""")
            .with(Registry.NOISE_SETTINGS, "demo:realm", """
                    {'noise': {'min_y': 0, 'height': 64}, 'sea_level': 30, 'default_block': 'stone', 'default_fluid': 'water',
                     'legacy_random_source': false, 'disable_mob_generation': false, 'material_rule': {'type': 'sequence', 'sequence': []},
                     'spawn_target': [], 'noise_router': {'temperature': 0, 'vegetation': 0, 'continents': 0, 'erosion': 0, 'depth': 0,
                     'ridges': 0, 'chunk_surface_level': 0, 'final_density': {'type': 'gradient', 'axis': 'y', 'from_coordinate': 0,
                     'to_coordinate': 41, 'from_value': 1, 'to_value': -1}}}""");

    private record Placed(Placements placements, StructurePlacement placement, World world) {
        ChunkPos inRegion(int x, int z) {
            return placements.inRegion((StructurePlacement.RandomSpread) placement, x, z);
        }

        List<ChunkPos> onRings(int count) {
            return IntStream.range(0, count)
                    .mapToObj(i -> placements.onRings((StructurePlacement.ConcentricRings) placement, i))
                    .toList();
        }
    }

    @Test
    void aLinearSpreadMatchesTheCheckValues() {
        Placed villages = place("'type': 'random_spread', 'spacing': 34, 'separation': 8, 'salt': 10387312");

        assertThat(List.of(villages.inRegion(0, 0), villages.inRegion(-1, 2)))
                .containsExactly(new ChunkPos(21, 5), new ChunkPos(-31, 72));
    }

    @Test
    void aTriangularSpreadMatchesTheCheckValues() {
        Placed mansions = place(
                "'type': 'random_spread', 'spacing': 80, 'separation': 20, 'salt': 10387319, 'spread_type': 'triangular'");

        assertThat(List.of(mansions.inRegion(0, 0), mansions.inRegion(-1, 2)))
                .containsExactly(new ChunkPos(40, 30), new ChunkPos(-55, 192));
    }

    @Test
    void ringsMatchTheCheckValues() {
        assertThat(place(rings("[]")).onRings(3))
                .containsExactly(new ChunkPos(-105, 124), new ChunkPos(-39, -107), new ChunkPos(114, 21));
    }

    @Test
    void ringsMoveToAPreferredBiomeNearby() {
        List<ChunkPos> centres = place(rings("[]")).onRings(12);
        Placed moved = place(rings("['demo:b']"));

        assertThat(moved.onRings(12))
                .allMatch(chunk ->
                        moved.world().biomeAt(16 * chunk.x(), 0, 16 * chunk.z()).equals(Id.of("demo:b")))
                .zipSatisfy(
                        centres,
                        (chunk, centre) -> assertThat(
                                        Math.max(Math.abs(chunk.x() - centre.x()), Math.abs(chunk.z() - centre.z())))
                                .isLessThanOrEqualTo(7));
    }

    @Test
    void eachFrequencyMethodDrawsAsTheJdksRandomDoes() {
        Random world = new Random(SEED);
        long a = world.nextLong();
        long b = world.nextLong();
        Map<String, Predicate<ChunkPos>> methods = Map.of(
                "default",
                        at -> new Random(77 * 341873128712L + at.x() * 132897987541L + SEED + at.z()).nextFloat()
                                < 0.25f,
                "legacy_type_1",
                        at -> {
                            Random random = new Random(SEED ^ ((at.x() >> 4) ^ ((at.z() >> 4) << 4)));
                            random.nextInt();
                            return random.nextInt(4) == 0;
                        },
                "legacy_type_2",
                        at -> new Random(at.x() * 341873128712L + at.z() * 132897987541L + SEED + 10387320).nextFloat()
                                < 0.25f,
                "legacy_type_3", at -> new Random((at.x() * a) ^ (at.z() * b) ^ SEED).nextDouble() < 0.25f);
        List<ChunkPos> chunks = IntStream.range(-200, 200)
                .mapToObj(i -> new ChunkPos(37 * i, 11 * i * i % 5000 - 2500))
                .toList();

        methods.forEach((method, expected) -> {
            Placed thinned = place(EVERY_CHUNK + ", 'frequency': 0.25, 'frequency_reduction_method': '" + method + "'");
            assertThat(chunks.stream().filter(chunk -> thinned.placements().keeps(thinned.placement(), chunk)))
                    .as(method)
                    .isNotEmpty()
                    .isEqualTo(chunks.stream().filter(expected).toList());
        });
    }

    @Test
    void anExclusionZoneIsASquareAroundEachStartOfTheOtherSet() {
        pack.with(
                Registry.STRUCTURE_SET,
                "demo:other",
                "{'structures': [], 'placement': {'type': 'random_spread', 'spacing': 34, 'separation': 8, 'salt': 10387312}}");
        Placed shy = place(EVERY_CHUNK + ", 'exclusion_zone': {'other_set': 'demo:other', 'chunk_count': 3}");

        assertThat(Stream.of(new ChunkPos(21, 5), new ChunkPos(24, 8), new ChunkPos(25, 8), new ChunkPos(18, 1))
                        .map(chunk -> shy.placements().excludes(shy.placement(), chunk)))
                .containsExactly(true, true, false, false);
    }

    private static String rings(String preferred) {
        return "'type': 'concentric_rings', 'distance': 32, 'spread': 3, 'count': 128, 'salt': 0, 'preferred_biomes': "
                + preferred;
    }

    private Placed place(String placement) {
        pack.with(Registry.STRUCTURE_SET, "demo:set", "{'structures': [], 'placement': {" + placement + "}}")
                .with(
                        Registry.DIMENSION,
                        "demo:realm",
                        "{'type': 'demo:realm', 'generator': {'type': 'noise', 'settings': 'demo:realm', 'biome_source': {'type': 'checkerboard', 'biomes': ['demo:a', 'demo:b']}}}");
        Worldgen worldgen = load();
        Dimension dimension = worldgen.dimension(Id.of("demo:realm"));
        World world = World.of(worldgen, dimension, SEED);
        return new Placed(
                new Placements(worldgen, world),
                worldgen.structureSet(Id.of("demo:set")).placement(),
                world);
    }

    private Worldgen load() {
        return StackLoader.load(pack.stack(), key -> false).worldgen();
    }
}
