package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.Id;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * How much there is of each biome and block.
 *
 * @param surface columns, by the biome on top
 * @param cells cubes of 4 blocks a side, by biome
 * @param blocks air included
 */
public record Census(Map<Id, Long> surface, Map<Id, Long> cells, Map<Id, Long> blocks) {
    static final Census EMPTY = new Census(Map.of(), Map.of(), Map.of());

    public Census {
        surface = Collections.unmodifiableMap(new TreeMap<>(surface));
        cells = Collections.unmodifiableMap(new TreeMap<>(cells));
        blocks = Collections.unmodifiableMap(new TreeMap<>(blocks));
    }

    /** One entry's part of the whole, from 0 to 1. */
    public static double share(Map<Id, Long> counts, Id id) {
        long count = counts.getOrDefault(id, 0L);
        return count == 0
                ? 0
                : (double) count
                        / counts.values().stream().mapToLong(Long::longValue).sum();
    }

    Census plus(Census other) {
        return new Census(sum(surface, other.surface), sum(cells, other.cells), sum(blocks, other.blocks));
    }

    private static Map<Id, Long> sum(Map<Id, Long> first, Map<Id, Long> second) {
        Map<Id, Long> sum = new HashMap<>(first);
        second.forEach((id, count) -> sum.merge(id, count, Long::sum));
        return sum;
    }
}
