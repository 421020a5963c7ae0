package io.github.worldlint.engine;

import static io.github.worldlint.engine.TestWorld.binary;
import static io.github.worldlint.engine.TestWorld.block;
import static io.github.worldlint.engine.TestWorld.inRange;
import static io.github.worldlint.engine.TestWorld.unary;
import static io.github.worldlint.engine.TestWorld.vein;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.engine.density.Beardifier;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.structure.TerrainAdaptation;
import io.github.worldlint.schema.support.Threads;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The fast generator against the plain one, block for block. */
class FastPathTest {
    private static final int WORLDS = Integer.getInteger("worldlint.worlds", 150);

    private static final String GROUND = TestWorld.groundBelow(0);

    /** 0, but neither a constant nor without an axis. */
    private static final String BEARDIFIER = "{'type': 'beardifier'}";

    /** -1 in a volume, where 0 times NaN is NaN, and 1 at a point, which skips the NaN. */
    private static final String TWO_VALUED =
            inRange(binary("mul", BEARDIFIER, unary("sqrt", binary("sub", BEARDIFIER, "1"))));

    /** Returns whether the fast generator made the chunk. */
    private static boolean assertSame(World world, int chunkX, int chunkZ, String name) {
        return assertSame(world, chunkX, chunkZ, Beardifier.NONE, name);
    }

    private static Beardifier randomBeardifier(Random random, BlockPos corner) {
        Supplier<BlockPos> near =
                () -> corner.offset(random.nextInt(40) - 12, random.nextInt(100) - 50, random.nextInt(40) - 12);
        return new Beardifier(
                Stream.of(TerrainAdaptation.values())
                        .map(kind -> new Beardifier.Body(
                                BlockBox.around(near.get(), 3, 2, 4),
                                kind,
                                near.get().y()))
                        .toList(),
                Stream.generate(near).limit(3).toList());
    }

    private static boolean assertSame(World world, int chunkX, int chunkZ, Beardifier beardifier, String name) {
        return assertSame(world, chunkX, chunkZ, beardifier, Neighbourhood.Shared.NOTHING, name);
    }

    private static boolean assertSame(
            World world, int chunkX, int chunkZ, Beardifier beardifier, Neighbourhood.Shared shared, String name) {
        List<Chunk> plain = world.plain(chunkX, chunkZ, beardifier, Ties.HISTORY_FREE, Work.bounded())
                .run(Stage.FILL, Stage.CARVERS);
        List<Chunk> made = world.generateFast(chunkX, chunkZ, beardifier, shared, Stage.FILL, Stage.CARVERS);
        List<Chunk> fast = made != null ? made : world.generate(chunkX, chunkZ, beardifier, Stage.FILL, Stage.CARVERS);
        for (int stage = 0; stage < plain.size(); stage++) {
            assertThat(fast.get(stage).digest())
                    .as("%s after %s", name, Stage.values()[stage + 1])
                    .isEqualTo(plain.get(stage).digest());
        }
        assertThat(fast.get(0).nonFinite()).as(name).isEqualTo(plain.get(0).nonFinite());
        assertThat(biomes(fast.get(0))).as(name).isEqualTo(biomes(plain.get(0)));
        return made != null;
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
        assertThat(countFast(WORLDS, seed -> lowered ? RandomWorlds.lowered(seed) : RandomWorlds.of(seed)))
                .isGreaterThan(WORLDS * 3 / 4);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void cachesThatAreReadBothWaysGiveTheSameBlocks(boolean lowered) {
        assertThat(countFast(WORLDS, seed -> RandomWorlds.withSharedCaches(seed, lowered)))
                .isBetween(WORLDS / 20, WORLDS * 2 / 3);
    }

    @Test
    void randomDimensionsOfOnePassGiveTheSameBlocks() {
        assertThat(countFast(WORLDS / 3, RandomWorlds::preview)).isGreaterThan(WORLDS / 4);
    }

    @Test
    void whatNeighboursLeaveChangesNeitherBlocksNorWork() {
        int withNan = 0;
        int bent = 0;
        int count = WORLDS / 6;
        for (int seed = 0; seed < count; seed++) {
            World world = RareWorlds.of(seed);
            Random random = new Random(seed);
            ChunkPos chunk = new ChunkPos(random.nextInt(4000) - 2000, random.nextInt(4000) - 2000);
            Beardifier beardifier = randomBeardifier(random, chunk.corner(0));
            Neighbourhood.Shared shared = afterNeighbours(world, chunk, random);

            assertThat(work(world, chunk, shared))
                    .as("world %d", seed)
                    .isEqualTo(work(world, chunk, Neighbourhood.share(world.terrain, 2)));
            assertThat(assertSame(world, chunk.x(), chunk.z(), beardifier, shared, "world " + seed))
                    .isTrue();

            Chunk unbent = world.generate(chunk.x(), chunk.z());
            withNan += unbent.nonFinite().isPresent() ? 1 : 0;
            bent += unbent.digest()
                            .equals(world.generate(chunk.x(), chunk.z(), beardifier)
                                    .digest())
                    ? 0
                    : 1;
        }
        assertThat(withNan).isGreaterThan(count / 8);
        assertThat(bent).isGreaterThan(count / 4);
    }

    /** What the chunks to the north and the west leave, each with structures of its own. */
    private static Neighbourhood.Shared afterNeighbours(World world, ChunkPos chunk, Random random) {
        Neighbourhood.Shared shared = Neighbourhood.share(world.terrain, 2);
        for (int west = 0; west < 2; west++) {
            world.generateFast(
                    chunk.x() - west,
                    chunk.z() + west - 1,
                    randomBeardifier(random, chunk.corner(0)),
                    shared,
                    Stage.CARVERS,
                    Stage.CARVERS);
        }
        return shared;
    }

    private static long work(World world, ChunkPos chunk, Neighbourhood.Shared shared) {
        Work work = Work.bounded();
        new FastPipeline(world.terrain, chunk.x(), chunk.z(), Beardifier.NONE, shared, work)
                .run(Stage.CARVERS, Stage.CARVERS);
        return work.units();
    }

    @Test
    void anAreaHasTheChunksThatAreMadeAloneOnAnyThreads() {
        World world = RareWorlds.of(3);
        ChunkArea area = new ChunkArea(-3, -2, 5, 4);
        Neighbourhood neighbourhood = new Neighbourhood(world, area);

        assertThat(Threads.list(
                        area.count(),
                        4,
                        i -> neighbourhood.generate(area.x(i), area.z(i)).digest()))
                .isEqualTo(Threads.list(
                        area.count(),
                        1,
                        i -> world.generate(area.x(i), area.z(i)).digest()))
                .doesNotHaveDuplicates();
    }

    @Test
    void aDomainWarpTakesThePlainPath() {
        World world = new TestWorld()
                .preview()
                .rule(block("stone"))
                .density("{'type': 'domain_warp', 'offset_y': 8, 'input': " + GROUND + "}")
                .build();
        assertThat(assertSame(world, 0, 0, "warped")).isFalse();
    }

    /** Compares a chunk of each world, and counts those that the fast generator made. */
    private static int countFast(int count, IntFunction<World> worlds) {
        int fast = 0;
        for (int seed = 0; seed < count; seed++) {
            World world = worlds.apply(seed);
            Random random = new Random(seed);
            ChunkPos chunk = new ChunkPos(random.nextInt(4000) - 2000, random.nextInt(4000) - 2000);
            Beardifier beardifier = seed % 2 == 0 ? Beardifier.NONE : randomBeardifier(random, chunk.corner(0));
            try {
                Neighbourhood.Shared shared =
                        seed % 7 == 0 ? afterNeighbours(world, chunk, random) : Neighbourhood.Shared.NOTHING;
                fast += assertSame(world, chunk.x(), chunk.z(), beardifier, shared, "world " + seed) ? 1 : 0;
            } catch (WorkLimitException tooDear) {
                assertThat(tooDear).hasMessageContaining("at once");
            }
        }
        return fast;
    }

    @ParameterizedTest
    @ValueSource(strings = {"overworld", "amplified", "large_biomes", "nether", "end", "caves", "floating_islands"})
    void vanillaGivesTheSameBlocks(String settings) {
        World world = Captures.vanillaWorld(settings, 77);

        for (int i = 0; i < WORLDS / 15; i++) {
            ChunkPos chunk = new ChunkPos(37 * i - 100, i * i % 997 - 60);
            Neighbourhood.Shared shared =
                    i % 4 == 3 ? afterNeighbours(world, chunk, new Random(i)) : Neighbourhood.Shared.NOTHING;
            assertThat(assertSame(world, chunk.x(), chunk.z(), Beardifier.NONE, shared, "chunk " + i))
                    .isTrue();
        }
    }

    @Test
    void aCacheAboveInterpolatedThatIsReadBothWaysTakesThePlainPath() {
        TestWorld world = new TestWorld()
                .function(
                        "test:shared",
                        unary(
                                "cache",
                                "{'type': 'interpolated', 'cell_size_xz': 4, 'cell_size_y': 8, 'input': " + GROUND
                                        + "}"))
                .density("'test:shared'");
        assertThat(assertSame(world.build(), 0, 0, "by volume")).isTrue();
        assertThat(assertSame(world.rule(vein("1", "1", "'test:shared'")).build(), 0, 0, "both ways"))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"false, granite", "true, iron_ore"})
    void aVeinReadsACachesVolumeOnlyIfTheGameFilledIt(boolean filled, String block) {
        World world = veinOver(
                TWO_VALUED,
                filled ? binary("mul", "0", "'test:cached'") : TestWorld.splineThatNeverReads("'test:cached'"));
        assertThat(world.generate(0, 0).state(3, -20, 5).block()).isEqualTo(Id.minecraft(block));
        assertSame(world, 0, 0, "vein");
    }

    /** Ground below y = 0 that is all one vein, whose gap is a cache. The final density adds a term of 0. */
    private static World veinOver(String cached, String term) {
        return new TestWorld()
                .function("test:cached", unary("cache", cached))
                .density(binary("add", GROUND, term))
                .rule(vein("1", "1", "'test:cached'").replace("0.3", "0"))
                .build();
    }

    @Test
    void aCacheThatCannotBeProvenButAgreesStaysOnTheFastPath() {
        String noise = "{'type': 'noise', 'noise': 'surface', 'xz_scale': 0.3, 'y_scale': 0.3}";
        // The product is -0 in a volume and +0 at a point, which no block can tell.
        World world = veinOver(
                binary("add", noise, binary("mul", BEARDIFIER, unary("cube", noise))),
                binary("mul", "0", "'test:cached'"));
        assertThat(assertSame(world, 0, 0, "vein")).isTrue();
    }

    @Test
    void aClimateReadsOnlyItsOwnChunksVolumeFromACache() {
        TestWorld world = new TestWorld()
                .function("test:cached", unary("cache", TWO_VALUED))
                .biome("test:wet", 0.5, "[]");
        world.router.put("temperature", "'test:cached'");
        // 4 where the cache gives its point value at x = 16, and otherwise 0.
        world.router.put("vegetation", """
            {'type': 'find_top_surface', 'upper_bound': 4, 'lower_bound': 0, 'cell_height': 4,
             'density': {'type': 'slice', 'axis': 'x', 'coordinate': 16, 'input': 'test:cached'}}""");
        String box = """
            {'biome': 'test:%s', 'parameters': {'humidity': %d,
             'temperature': 0, 'continentalness': 0, 'erosion': 0, 'depth': 0, 'weirdness': 0, 'offset': 0}}""";
        world.biomeSource = "{'type': 'multi_noise', 'biomes': [%s, %s]}"
                .formatted(box.formatted("plain", 0), box.formatted("wet", 1));
        World built = world.build();
        assertThat(built.generate(0, 0).storedBiome(8, 0, 8)).isEqualTo(Id.of("test:wet"));
        assertThat(built.generate(1, 0).storedBiome(24, 0, 8)).isEqualTo(Id.of("test:plain"));
        assertThat(assertSame(built, 0, 0, "climate")).isTrue();
    }

    @Test
    void workThatTheGameNeverDoesCannotFailAChunk() {
        String endless =
                "{'type': 'find_top_surface', 'density': %s, 'upper_bound': %s, 'lower_bound': 0, 'cell_height': 1}"
                        .formatted(BEARDIFIER, binary("mul", "1000000", "1000"));
        World world = new TestWorld()
                .density(binary("add", GROUND, TestWorld.splineThatNeverReads(endless)))
                .build();
        assertThat(world.generate(0, 0).state(0, -1, 0).block()).isEqualTo(Id.minecraft("stone"));
    }

    @Test
    void chunksWhoseCoordinatesOverflowACachesKeyTakeThePlainPath() {
        World world = new TestWorld().density(GROUND).build();
        assertThat(assertSame(world, 1_875_000, -1_875_000, "at the border")).isTrue();
        assertThat(assertSame(world, 0, 1 << 21, "beyond it")).isFalse();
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
