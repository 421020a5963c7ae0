package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Heightmap;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each recorded chunk must come from the plain generator, and the fast generator must give the same blocks. */
class ChunkCapturesTest {
    private static final Map<String, Stage> STAGES =
            Map.of("fill", Stage.FILL, "surface", Stage.MATERIALS, "carve", Stage.CARVERS);

    @TestFactory
    Stream<DynamicTest> fillsMatchTheGame() {
        return Captures.family("terrain", 83, ChunkCapturesTest::replay);
    }

    @TestFactory
    Stream<DynamicTest> materialsMatchTheGame() {
        return Captures.family("surface", 246, ChunkCapturesTest::replay);
    }

    @TestFactory
    Stream<DynamicTest> carversMatchTheGame() {
        return Captures.family("carvers", 219, ChunkCapturesTest::replay);
    }

    private static String replay(Json recorded, DataOutputStream blob) throws IOException {
        World world = Captures.world(recorded);
        Ties ties = Ties.replayingTheGame();
        for (Json op : recorded.get("ops").asList()) {
            Stage stage = STAGES.get(op.asList().get(0).asString());
            int x = op.asList().get(1).asInt();
            int z = op.asList().get(2).asInt();
            if (stage == null) {
                writeColumn(world, x, z, blob);
                continue;
            }
            Chunk chunk = world.generatePlain(x, z, stage, ties, Work.bounded());
            writeBlocks(chunk, state -> Captures.stateId(chunk.palette().state(state)), blob);
            writeHeightsAndMarks(chunk, blob);
            String fast = world.generate(x, z, stage, stage).get(0).digest();
            // The fast generator has no history of ties, which changes a rare chunk.
            if (!fast.equals(chunk.digest())) {
                assertThat(fast)
                        .isEqualTo(world.generatePlain(x, z, stage, Ties.HISTORY_FREE, Work.bounded())
                                .digest());
            }
        }
        return "{}";
    }

    static void writeBlocks(Chunk chunk, IntUnaryOperator ids, DataOutputStream blob) throws IOException {
        List<int[]> runs = new ArrayList<>();
        int[] run = {-1, 0};
        for (int i = 0; i < 256 * chunk.height(); i++) {
            int state = chunk.get(i, chunk.minY() + (i >> 8), i >> 4);
            if (state != run[0]) {
                run = new int[] {state, 0};
                runs.add(run);
            }
            run[1]++;
        }
        blob.writeInt(runs.size());
        for (int[] each : runs) {
            blob.writeInt(ids.applyAsInt(each[0]));
            blob.writeInt(each[1]);
        }
    }

    static void writeHeightsAndMarks(Chunk chunk, DataOutputStream blob) throws IOException {
        for (Heightmap heightmap : List.of(Heightmap.OCEAN_FLOOR_WG, Heightmap.WORLD_SURFACE_WG)) {
            for (int column = 0; column < 256; column++) {
                blob.writeInt(chunk.heightmap(heightmap, column, column >> 4));
            }
        }
        writeMarks(chunk, chunk.marks(), blob);
    }

    static void writeMarks(Chunk chunk, List<BlockPos> all, DataOutputStream blob) throws IOException {
        Map<Integer, List<BlockPos>> marks =
                all.stream().collect(Collectors.groupingBy(mark -> (mark.y() - chunk.minY()) >> 4));
        for (int section = 0; section < chunk.height() / 16; section++) {
            List<BlockPos> marked = marks.getOrDefault(section, List.of());
            blob.writeInt(marked.size());
            for (BlockPos mark : marked) {
                blob.writeInt((mark.x() & 15) | (mark.y() & 15) << 4 | (mark.z() & 15) << 8);
            }
        }
    }

    private static void writeColumn(World world, int x, int z, DataOutputStream blob) throws IOException {
        int[] column = world.baseColumn(x, z);
        blob.writeInt(column.length == 0 ? -1 : column.length);
        if (column.length > 0) {
            blob.writeInt(world.heights().fillMin());
        }
        for (int state : column) {
            blob.writeInt(Captures.stateId(world.palette().state(state)));
        }
        for (Heightmap heightmap : Heightmap.values()) {
            blob.writeInt(world.baseHeight(x, z, heightmap));
        }
    }
}
