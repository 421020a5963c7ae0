package io.github.worldlint.rules.compare;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** How many columns there are of each height, or of each change in height. */
public record Tally(SortedMap<Integer, Long> counts) {
    public static Tally of(IntStream values) {
        SortedMap<Integer, Long> counts = new TreeMap<>();
        values.forEach(value -> counts.merge(value, 1L, Long::sum));
        return new Tally(Collections.unmodifiableSortedMap(counts));
    }

    public long total() {
        return counts.values().stream().mapToLong(Long::longValue).sum();
    }

    public double mean() {
        return meanOf(value -> value);
    }

    /** The mean without signs, so that rises and falls do not cancel. */
    public double meanSize() {
        return meanOf(Math::abs);
    }

    /** The value farthest from 0, with its sign. */
    public int worst() {
        return counts.isEmpty() ? 0 : -counts.firstKey() > counts.lastKey() ? counts.firstKey() : counts.lastKey();
    }

    /** The share of values that are at least so far from 0. */
    public double shareFrom(int size) {
        return meanOf(value -> Math.abs(value) >= size ? 1 : 0);
    }

    private double meanOf(IntUnaryOperator measure) {
        long sum = counts.entrySet().stream()
                .mapToLong(entry -> measure.applyAsInt(entry.getKey()) * entry.getValue())
                .sum();
        return (double) sum / Math.max(1, total());
    }
}
