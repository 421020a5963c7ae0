package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.engine.feature.Decoration;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.engine.region.RegionChunk;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.WorldlintException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecoratorTest {
    private static final String ON_GROUND =
            "{'type': 'in_square'}, {'type': 'heightmap', 'heightmap': 'MOTION_BLOCKING'}";
    private static final String BOULDER = "{'type': 'block_blob', 'state': 'tuff', 'can_place_on': {'type': 'true'}}";

    private static TestWorld world(String steps) {
        return listing(
                new TestWorld().level(0, 64).noise(0, 64).density(TestWorld.groundBelow(16)), "test:plain", steps);
    }

    private static TestWorld listing(TestWorld world, String biome, String steps) {
        return world.with(
                Registry.BIOME,
                biome,
                "{'has_precipitation': true, 'temperature': 1, 'downfall': 0, 'effects': {'water_color': 0}, 'carvers': [], 'features': "
                        + steps + "}");
    }

    private static String placed(String feature, String modifiers) {
        return "{'feature': " + feature + ", 'placement': [" + modifiers + "]}";
    }

    private static List<Chunk> generate(World world, ChunkArea area, int threads, DecorationListener listener) {
        List<Chunk> chunks = new ArrayList<>();
        world.decorator().generate(area, threads, listener, chunks::add);
        return chunks;
    }

    @Test
    void anAreaIsDecoratedRowByRowOnAnyNumberOfThreads() {
        World world = world("[[" + placed(BOULDER, "{'type': 'count', 'count': 40}, " + ON_GROUND) + "]]")
                .build();
        ChunkArea area = new ChunkArea(-1, 5, 3, 2);
        Map<List<Integer>, RegionChunk> byHand = new HashMap<>();
        BiFunction<Integer, Integer, RegionChunk> at = (x, z) ->
                byHand.computeIfAbsent(List.of(x, z), key -> world.decorator().chunkOf(world.generate(x, z)));
        for (int i = 0; i < area.grown(1).count(); i++) {
            int x = area.grown(1).x(i);
            int z = area.grown(1).z(i);
            Decoration decoration =
                    world.decorator().decoration(x, z, (dx, dz) -> at.apply(x + dx, z + dz), DecorationListener.NONE);
            decoration.features(1).forEach(decoration::place);
        }
        List<String> expected = IntStream.range(0, area.count())
                .mapToObj(i -> at.apply(area.x(i), area.z(i)).view(true).digest())
                .toList();

        assertThat(expected).doesNotHaveDuplicates();
        for (int threads : List.of(1, 4)) {
            assertThat(generate(world, area, threads, DecorationListener.NONE))
                    .map(Chunk::digest)
                    .isEqualTo(expected);
        }
    }

    @Test
    void theBiomesListsAreMergedIntoOneOrderAndEachKeepsItsFeaturesToItself() {
        TestWorld source = listing(
                world("[[], ['test:a', 'test:c']]"), "test:other", "[['test:c'], ['test:a', 'test:b', 'test:c']]");
        source.biomeSource = "{'type': 'checkerboard', 'biomes': ['test:plain', 'test:other'], 'scale': 2}";
        Map.of("a", "sand", "b", "glass", "c", "tuff")
                .forEach((name, block) -> source.with(
                        Registry.PLACED_FEATURE,
                        "test:" + name,
                        placed(
                                "{'type': 'simple_block', 'to_place': {'id': '" + block + "'}}",
                                "{'type': 'count', 'count': 64}, " + ON_GROUND + ", {'type': 'biome'}")));
        World world = source.build();

        assertThat(world.decorator().features())
                .map(feature -> feature.step() + "." + feature.index() + " " + feature.name())
                .containsExactly("0.0 test:c", "1.0 test:a", "1.1 test:b", "1.2 test:c");
        assertThat(generate(world, new ChunkArea(2, 1, 5, 1), 1, DecorationListener.NONE))
                .map(chunk -> IntStream.range(0, 1024)
                        .anyMatch(i -> chunk.state(i & 7 | 4, 16 + (i >> 8), i >> 4)
                                .block()
                                .path()
                                .equals("glass")))
                .containsExactly(false, false, true, true, true);
    }

    @Test
    void listsThatContradictEachOtherHaveNoOrder() {
        TestWorld source = world("[['test:a', 'test:a']]").with(Registry.PLACED_FEATURE, "test:a", placed(BOULDER, ""));

        assertThatThrownBy(source.build()::decorator)
                .isInstanceOf(GenerationException.class)
                .hasMessageContaining("Feature order cycle");
    }

    @Test
    void aHugeCountAndAFeatureThatPlacesItselfAreStoppedAndTheRestGoesOn() {
        String huge = placed(
                "{'type': 'no_op'}",
                "{'type': 'noise_threshold_count', 'noise_level': 0, 'below_noise': 2000000000, 'above_noise': 2000000000}");
        World world = world("[[" + huge + ", 'test:again', " + placed(BOULDER, ON_GROUND) + "]]")
                .with(
                        Registry.PLACED_FEATURE,
                        "test:again",
                        placed(
                                "{'type': 'overlay', 'features': ['test:again']}",
                                "{'type': 'rarity_filter', 'chance': 1}"))
                .build();
        List<WorldlintException> failures = new ArrayList<>();

        Chunk chunk = generate(world, ChunkArea.of(0, 0), 1, new DecorationListener() {
                    @Override
                    public void failed(ListedFeature feature, WorldlintException failure) {
                        failures.add(failure);
                    }
                })
                .get(0);

        assertThat(failures).hasSize(2).allMatch(WorkLimitException.class::isInstance);
        assertThat(chunk.digest()).isNotEqualTo(world.generate(0, 0).digest());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFlatWorldIsDecoratedOnlyIfItsSettingsSaySo(boolean features) {
        TestWorld source = world("[[" + placed(BOULDER, ON_GROUND) + "]]");
        source.generator = "{'type': 'flat', 'settings': {'biome': 'test:plain', 'features': " + features
                + ", 'layers': [{'block': 'stone', 'height': 9}]}}";

        assertThat(source.build().decorator().features()).hasSize(features ? 1 : 0);
    }

    @Test
    void anAreaTooWideToHoldIsRefused() {
        assertThatThrownBy(
                        () -> generate(world("[]").build(), new ChunkArea(0, 0, 5000, 1), 1, DecorationListener.NONE))
                .hasMessageContaining("at most 4096 chunks wide");
    }
}
