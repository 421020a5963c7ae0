package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.density.Beardifier;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.json.Json;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The recordings of the clustine and JSPrismarine projects. */
class IndependentCapturesTest {
    private static final long SEED = 13579;
    private static final long FNV_START = 0xcbf29ce484222325L;

    private static Json clustine(String key) {
        return Captures.read("captures/clustine/chunks.json").get(key);
    }

    private static long fnv(long hash, int value, int bytes) {
        long next = hash;
        for (int i = 0; i < bytes; i++) {
            next = (next ^ (value >>> 8 * i & 255)) * 0x100000001b3L;
        }
        return next;
    }

    private static IntStream noiseBlocks(World world, Chunk chunk) {
        return IntStream.range(0, 256 * world.heights().fillHeight())
                .map(i -> chunk.get(i, world.heights().fillMin() + (i >> 8), i >> 4));
    }

    private static String blocksFnv(World world, Chunk chunk) {
        return HexFormat.of()
                .toHexDigits(noiseBlocks(world, chunk)
                        .map(state -> Captures.stateId(chunk.palette().state(state)))
                        .asLongStream()
                        .reduce(FNV_START, (hash, id) -> fnv(hash, (int) id, 2)));
    }

    private static Stream<List<Json>> rows(String key, int count) {
        assertThat(clustine(key).asList()).hasSize(count);
        return clustine(key).asList().stream().map(Json::asList);
    }

    @Test
    void surfacesMatch() {
        rows("fnv_surface", 5).forEach(row -> {
            World world = Captures.vanillaWorld(row.get(0).asString(), SEED);
            assertThat(blocksFnv(
                            world,
                            world.generate(row.get(1).asInt(), row.get(2).asInt(), Stage.MATERIALS, Stage.MATERIALS)
                                    .get(0)))
                    .isEqualTo(row.get(3).asString());
        });
    }

    @Test
    void carvedChunksMatchWithTheirMasksAndMarks() {
        rows("fnv_terrain", 6).forEach(row -> {
            World world = Captures.vanillaWorld(row.get(0).asString(), SEED);
            assertThat(blocksFnv(
                            world, world.generate(row.get(1).asInt(), row.get(2).asInt())))
                    .isEqualTo(row.get(3).asString());
            PlainPipeline plain = (PlainPipeline) world.plain(
                    row.get(1).asInt(), row.get(2).asInt(), Beardifier.NONE, Ties.HISTORY_FREE, Work.bounded());
            plain.run(Stage.MATERIALS, Stage.MATERIALS);
            assertThat(plain.carve((carver, mask) -> {}).count())
                    .isEqualTo(row.get(4).asInt());
            assertThat(plain.chunk().view(plain.biomes(), true).marks())
                    .hasSize(row.get(5).asInt());
        });
    }

    @Test
    void chunksOfASecondBuildMatch() {
        rows("md5_terrain", 12).forEach(row -> {
            Chunk chunk = Captures.vanillaWorld(row.get(0).asString(), SEED)
                    .generate(row.get(1).asInt(), row.get(2).asInt());
            int[] ids = Captures.stateIds(chunk.palette());
            assertThat(Captures.sectionsMd5(chunk, pos -> ids[chunk.get(pos.x(), pos.y(), pos.z())]))
                    .isEqualTo(row.get(3).asString());
        });
    }

    @Test
    void fillsMatch() {
        assertThat(clustine("fill").asList()).hasSize(8).allSatisfy(row -> {
            World world = Captures.vanillaWorld(row.get("settings").asString(), Captures.seed(row));
            int[] at = Captures.ints(row.get("chunk"));
            Chunk chunk = world.generatePlain(at[0], at[1], Stage.FILL, Ties.HISTORY_FREE, Work.bounded());
            Map<String, Long> counts = noiseBlocks(world, chunk)
                    .boxed()
                    .collect(Collectors.groupingBy(
                            state -> chunk.palette().state(state).block().path(), Collectors.counting()));
            row.find("counts")
                    .ifPresent(recorded -> assertThat(counts)
                            .isEqualTo(recorded.asMap().values().stream()
                                    .collect(Collectors.toMap(
                                            Json.Member::key,
                                            member -> member.value().asLong()))));
            row.find("marks").ifPresent(recorded -> assertThat(chunk.marks()).hasSize(recorded.asInt()));
            long hash = FNV_START;
            for (float density : finalDensity(world, at[0], at[1])) {
                hash = fnv(hash, Float.floatToIntBits(density), 4);
            }
            assertThat(HexFormat.of().toHexDigits(hash))
                    .isEqualTo(row.get("density_fnv").asString());
        });
    }

    private static float[] finalDensity(World world, int chunkX, int chunkZ) {
        return world.sample(
                world.settings().orElseThrow().router().finalDensity(),
                Volume.ofBlocks(
                        16,
                        world.heights().fillHeight(),
                        16,
                        chunkX << 4,
                        world.heights().fillMin(),
                        chunkZ << 4));
    }

    @Test
    void marksComeInTheRecordedOrder() {
        Chunk chunk = Captures.vanillaWorld("overworld", SEED)
                .generatePlain(0, 0, Stage.FILL, Ties.HISTORY_FREE, Work.bounded());
        assertThat(chunk.marks().stream().sorted(Comparator.comparingInt(mark -> mark.y() >> 4)))
                .isEqualTo(clustine("fill_marks_overworld_0_0").asList().stream()
                        .map(Captures::ints)
                        .map(p -> new BlockPos(p[0], p[1], p[2]))
                        .toList());
    }

    @Test
    void columnsMatch() {
        Json recorded = Captures.read("captures/jsprismarine/columns.json");
        assertThat(recorded.get("sets").asList()).hasSize(4).allSatisfy(set -> {
            Stage stage = set.get("stage").asString().equals("fill") ? Stage.FILL : Stage.MATERIALS;
            Chunk chunk = Captures.vanillaWorld(set.get("settings").asString(), 1234)
                    .generate(3, -5, stage, stage)
                    .get(0);
            for (Json column : set.get("columns").asList()) {
                List<Id> blocks = column.get("runs").asList().stream()
                        .map(Json::asList)
                        .flatMap(run -> Collections.nCopies(
                                run.get(1).asInt(), run.get(0).asId())
                                .stream())
                        .toList();
                assertThat(IntStream.range(0, blocks.size())
                                .mapToObj(i -> chunk.state(
                                                column.get("x").asInt(),
                                                set.get("min_y").asInt() + i,
                                                column.get("z").asInt())
                                        .block()))
                        .isEqualTo(blocks);
            }
        });
        float[] densities = finalDensity(Captures.vanillaWorld("overworld", 1234), 3, -5);
        assertThat(IntStream.range(0, 72)
                        .map(y -> Float.floatToIntBits(densities[(7 + 16 * 7) * 384 + y]))
                        .toArray())
                .isEqualTo(Captures.ints(
                        recorded.get("final_density_volume_column").get("float_bits")));
    }
}
