package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Threads;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The fast generator against the plain one, block for block. */
class FastPathTest {
    private static final int WORLDS = Integer.getInteger("worldlint.worlds", 150);

    private static void assertSame(World world, int chunkX, int chunkZ, String name) {
        List<Chunk> plain =
                world.plain(chunkX, chunkZ, Ties.HISTORY_FREE, Work.bounded()).run(Stage.FILL, Stage.CARVERS);
        List<Chunk> fast = world.generate(chunkX, chunkZ, Stage.FILL, Stage.CARVERS);
        for (int stage = 0; stage < plain.size(); stage++) {
            assertThat(fast.get(stage).digest())
                    .as("%s after %s", name, Stage.values()[stage + 1])
                    .isEqualTo(plain.get(stage).digest());
        }
        assertThat(fast.get(0).nonFinite()).as(name).isEqualTo(plain.get(0).nonFinite());
        assertThat(biomes(fast.get(0))).as(name).isEqualTo(biomes(plain.get(0)));
    }

    private static List<Id> biomes(Chunk chunk) {
        return IntStream.rangeClosed(chunk.minY() - 3, chunk.minY() + chunk.height() + 3)
                .boxed()
                .flatMap(y -> Stream.of(chunk.biome(y * 7, y, y / 3), chunk.storedBiome(y * 5, y, y)))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void randomDimensionsGiveTheSameBlocks(boolean lowered) {
        int fast = 0;
        for (int seed = 0; seed < WORLDS; seed++) {
            World world = lowered ? RandomWorlds.lowered(seed) : RandomWorlds.of(seed);
            Random random = new Random(seed);
            try {
                assertSame(world, random.nextInt(4000) - 2000, random.nextInt(4000) - 2000, "world " + seed);
                fast += world.hasFastPath() ? 1 : 0;
            } catch (WorkLimitException tooDear) {
                assertThat(tooDear).hasMessageContaining("at once");
            }
        }
        assertThat(fast).as("worlds that took the fast path").isGreaterThan(WORLDS * 3 / 4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"overworld", "amplified", "large_biomes", "nether", "end", "caves", "floating_islands"})
    void vanillaGivesTheSameBlocks(String settings) {
        World world = Captures.vanillaWorld(settings, 77);
        assertThat(world.hasFastPath()).isTrue();
        for (int i = 0; i < WORLDS / 15; i++) {
            assertSame(world, 37 * i - 100, i * i % 997 - 60, "chunk " + i);
        }
    }

    @Test
    void aCacheAboveInterpolatedThatIsReadBothWaysTakesThePlainPath() {
        TestWorld world = new TestWorld()
                .function(
                        "test:shared",
                        "{'type': 'cache', 'input': {'type': 'interpolated', 'cell_size_xz': 4, 'cell_size_y': 8, 'input': "
                                + TestWorld.groundBelow(0) + "}}")
                .density("'test:shared'");
        assertThat(world.build().hasFastPath()).isTrue();
        assertThat(world.set("aquifers", TestWorld.ORIGIN_AQUIFER.replace("'barrier': 0", "'barrier': 'test:shared'"))
                        .build()
                        .hasFastPath())
                .isFalse();
    }

    @Test
    void chunksDoNotDependOnThreadsOrOrder() {
        World world = RandomWorlds.of(3);
        List<String> forward = Threads.list(24, 1, i -> world.generate(i, -i).digest());
        World again = RandomWorlds.of(3);
        List<String> backward =
                Threads.list(24, 4, i -> again.generate(23 - i, i - 23).digest());
        Collections.reverse(backward);
        assertThat(backward).isEqualTo(forward).doesNotHaveDuplicates();
    }
}
