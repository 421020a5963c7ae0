package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.Stage;
import io.github.worldlint.engine.World;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A chunk that has just been generated and measured.
 *
 * @param states the hash of each state of the chunk's palette
 */
@SuppressWarnings("ArrayRecordComponent")
record SampledChunk(Chunk chunk, long[] states, ChunkRecord record, Census census) {
    /** @param middle of the tallest run of them in one column, if they were counted */
    record ChangedBlocks(double count, Optional<BlockPos> middle) {}

    static SampledChunk take(World world, ChunkSpot spot) {
        List<Chunk> stages = world.generate(spot.x(), spot.z(), Stage.FILL, Stage.CARVERS);
        Chunk chunk = stages.get(stages.size() - 1);
        long[] states = new long[chunk.palette().size()];
        Arrays.setAll(states, state -> Hash.of(chunk.palette().state(state).toString()));
        Map<Id, Long> cells = new HashMap<>();
        Map<String, String> digests = new HashMap<>(Map.of(Words.name(Stage.BIOMES), digestBiomes(chunk, cells)));
        for (int i = 0; i < stages.size(); i++) {
            digests.put(Words.name(Stage.values()[Stage.FILL.ordinal() + i]), digestBlocks(stages.get(i), states));
        }
        Relief relief = Relief.of(chunk, world.heights());
        Census census = spot.purpose() == ChunkSpot.Purpose.SPREAD
                ? new Census(countSurface(relief), cells, countBlocks(chunk))
                : Census.EMPTY;
        return new SampledChunk(
                chunk, states, new ChunkRecord(spot, digests, Sketch.of(chunk, spot.seed(), states), relief), census);
    }

    /** Compares block for block. Beyond its level, a chunk counts as air. */
    ChangedBlocks changedSince(SampledChunk before) {
        if (!record.differs(before.record, Stage.CARVERS)) {
            return new ChangedBlocks(0, Optional.empty());
        }
        int end = Math.max(end(), before.end());
        int count = 0;
        int tallest = 0;
        // Where only blocks beyond the new level changed, the surface is the place to stand.
        BlockPos middle =
                new BlockPos(chunk.x() * 16 + 8, record.relief().at(8, 8).top(), chunk.z() * 16 + 8);
        for (int column = 0; column < Relief.AREA; column++) {
            int run = 0;
            for (int y = Math.min(chunk.minY(), before.chunk.minY()); y < end; y++) {
                run = stateAt(column, y) == before.stateAt(column, y) ? 0 : run + 1;
                count += Math.min(run, 1);
                if (run > tallest && y < end() && y - run / 2 >= chunk.minY()) {
                    tallest = run;
                    middle = new BlockPos(chunk.x() * 16 + (column & 15), y - run / 2, chunk.z() * 16 + (column >> 4));
                }
            }
        }
        return new ChangedBlocks(count, Optional.of(middle));
    }

    /** Where only the record of the old chunk is left. It is 0 exactly if no block differs. */
    ChangedBlocks changedSince(ChunkRecord before) {
        double estimate = record.differs(before, Stage.CARVERS)
                ? Math.max(1, record.sketch().blocksChangedSince(before.sketch()))
                : 0;
        return new ChangedBlocks(estimate, Optional.empty());
    }

    private int end() {
        return chunk.minY() + chunk.height();
    }

    private long stateAt(int column, int y) {
        return states[y < chunk.minY() || y >= end() ? Palette.AIR : chunk.get(column, y, column >> 4)];
    }

    private static String digestBiomes(Chunk chunk, Map<Id, Long> cells) {
        Map<Id, Long> hashes = new HashMap<>();
        Hash digest = new Hash().add(chunk.minY());
        for (int column = 0; column < 16; column++) {
            for (int y = chunk.minY(); y < chunk.minY() + chunk.height(); y += 4) {
                Id biome = chunk.storedBiome((column & 3) * 4, y, (column >> 2) * 4);
                digest.add(hashes.computeIfAbsent(biome, id -> Hash.of(id.toString())));
                cells.merge(biome, 1L, Long::sum);
            }
        }
        return digest.toString();
    }

    private static String digestBlocks(Chunk chunk, long[] states) {
        Hash digest = new Hash();
        Runs.forEach(chunk, (column, from, to, state) -> {
            if (state != Palette.AIR) {
                digest.add(column).add(from).add(to).add(states[state]);
            }
        });
        return digest.toString();
    }

    private static Map<Id, Long> countSurface(Relief relief) {
        return relief.columns().stream()
                .collect(Collectors.groupingBy(column -> column.cover().biome(), Collectors.counting()));
    }

    private static Map<Id, Long> countBlocks(Chunk chunk) {
        long[] counts = new long[chunk.palette().size()];
        Runs.forEach(chunk, (column, from, to, state) -> counts[state] += to - from);
        Map<Id, Long> blocks = new HashMap<>();
        for (int state = 0; state < counts.length; state++) {
            if (counts[state] > 0) {
                blocks.merge(chunk.palette().state(state).block(), counts[state], Long::sum);
            }
        }
        return blocks;
    }
}
