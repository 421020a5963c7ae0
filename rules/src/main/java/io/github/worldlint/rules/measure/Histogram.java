package io.github.worldlint.rules.measure;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** How many columns have their surface at each height. */
public final class Histogram {
    /** Every level lies within this distance of y = 0. */
    private static final int REACH = 2048;

    private final long[] counts = new long[2 * REACH];
    private long total;

    public Histogram(List<Surface> surfaces) {
        for (Surface surface : surfaces) {
            for (short y : surface.heights) {
                if (y != Surface.NONE) {
                    counts[y + REACH]++;
                    total++;
                }
            }
        }
    }

    /** The height that a share of the columns do not exceed; 0 if there are none. */
    public int percentile(double share) {
        long wanted = Math.max(1, (long) Math.ceil(share * total));
        for (int i = 0; i < counts.length; i++) {
            wanted -= counts[i];
            if (wanted <= 0) {
                return i - REACH;
            }
        }
        return 0;
    }

    public int highest() {
        return percentile(1);
    }

    public SortedMap<Integer, Long> toMap() {
        SortedMap<Integer, Long> map = new TreeMap<>();
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] > 0) {
                map.put(i - REACH, counts[i]);
            }
        }
        return Collections.unmodifiableSortedMap(map);
    }

    /** How many columns lie from one height to another, both included. */
    public long between(int low, int high) {
        return Arrays.stream(counts, Math.max(0, low + REACH), Math.max(0, Math.min(counts.length, high + REACH + 1)))
                .sum();
    }
}
