package io.github.worldlint.linter.picture;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * How many blocks of each ore lie at each height, in a sample of chunks.
 *
 * @param minY the lowest height that has any
 * @param maxY the highest, inclusive
 * @param ores the commonest first
 */
public record OreProfile(int chunks, int minY, int maxY, List<Share> ores) {
    /** Heights that are averaged to find a peak, so that one vein does not decide it. */
    private static final int PEAK_REACH = 4;

    /** One ore, with its deepslate form. */
    public record Share(Id block, NavigableMap<Integer, Long> byHeight) {
        public long total() {
            return byHeight.values().stream().mapToLong(Long::longValue).sum();
        }

        public long most() {
            return Collections.max(byHeight.values());
        }

        public long at(int y) {
            return byHeight.getOrDefault(y, 0L);
        }

        /** The height around which there is most of it. */
        public int peak() {
            return Collections.max(
                    byHeight.keySet(),
                    Comparator.comparingLong(y -> IntStream.rangeClosed(-PEAK_REACH, PEAK_REACH)
                            .mapToLong(dy -> at(y + dy) * (PEAK_REACH + 1 - Math.abs(dy)))
                            .sum()));
        }

        /** Light enough for a dark page and dark enough for a light one. */
        public int color() {
            return Rgb.midtone(BlockColors.of(block));
        }
    }

    /** Counts in each chunk that holds a pixel of an area. */
    public static OreProfile of(ChunkSupply supply, BlockStates states, Area area, Job job) {
        Map<Id, NavigableMap<Integer, Long>> counts = new TreeMap<>();
        job.run(
                area.tiles(),
                tile -> OreCount.of(supply, states, supply.terrain(tile)),
                (tile, found) -> found.forEach((block, byHeight) -> byHeight.forEach((y, count) ->
                        counts.computeIfAbsent(block, key -> new TreeMap<>()).merge(y, count, Long::sum))));
        counts.values().forEach(byHeight -> byHeight.values().removeIf(count -> count <= 0));
        List<Share> ores = counts.entrySet().stream()
                .filter(entry -> !entry.getValue().isEmpty())
                .map(entry -> new Share(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingLong(Share::total).reversed())
                .toList();
        return new OreProfile(
                area.chunks(),
                ores.stream().mapToInt(ore -> ore.byHeight().firstKey()).min().orElse(0),
                ores.stream().mapToInt(ore -> ore.byHeight().lastKey()).max().orElse(0),
                ores);
    }

    /** Such as "77" or "0.25". */
    public String perChunk(Share ore) {
        return Words.decimal((double) ore.total() / chunks);
    }
}
