package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.chunk.Palette;
import java.util.Arrays;
import java.util.List;

/**
 * A count sketch of a chunk's blocks. Each block adds 1 or -1 to one counter, by a hash of its position and state, so
 * the squared distance between two sketches is on average twice the number of blocks that differ.
 *
 * <p>Baselines store it, so the arithmetic must never change.
 */
public record Sketch(List<Integer> counters) {
    public static final int SIZE = 16;

    public Sketch {
        counters = List.copyOf(counters);
        if (counters.size() != SIZE) {
            throw new IllegalArgumentException(counters.size() + " counters");
        }
    }

    /** @param states the hash of each state of the palette */
    static Sketch of(Chunk chunk, long seed, long[] states) {
        // Each chunk hashes differently, or the errors of like chunks would add up and not cancel.
        long origin = mix(mix(mix(seed) + chunk.x()) + chunk.z());
        int[] counters = new int[SIZE];
        Runs.forEach(chunk, (column, from, to, state) -> {
            // Counted as a change from air, so that levels of different heights can be compared.
            for (int y = from; y < to && state != Palette.AIR; y++) {
                long position = origin + y * 256L + column;
                count(counters, states[state] + position, 1);
                count(counters, states[Palette.AIR] + position, -1);
            }
        });
        return new Sketch(Arrays.stream(counters).boxed().toList());
    }

    /** An unbiased estimate, with a standard error of about a third of the true number. */
    double blocksChangedSince(Sketch before) {
        double sum = 0;
        for (int i = 0; i < SIZE; i++) {
            double difference = (double) counters.get(i) - before.counters.get(i);
            sum += difference * difference;
        }
        return sum / 2;
    }

    /** SplitMix64's finaliser. */
    static long mix(long value) {
        long bits = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    private static void count(int[] counters, long block, int weight) {
        long hash = mix(block);
        counters[(int) hash & (SIZE - 1)] += ((int) (hash >> 63) | 1) * weight;
    }
}
