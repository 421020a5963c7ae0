package io.github.worldlint.rules.measure;

import io.github.worldlint.schema.support.Words;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * A ratio measured over chunks. The columns of one chunk are much alike, so the error is that between chunks.
 *
 * @param error the standard error
 * @param hits how many chunks add to the numerator
 */
public record Share(double value, double error, int hits, int chunks) {
    /** A figure within this many standard errors of a threshold needs a larger sample. */
    private static final double NEAR = 2.5;

    public static <T> Share of(List<T> chunks, ToDoubleFunction<T> part, ToDoubleFunction<T> whole) {
        double[] parts = chunks.stream().mapToDouble(part).toArray();
        double[] wholes = chunks.stream().mapToDouble(whole).toArray();
        double total = Arrays.stream(wholes).sum();
        if (total == 0) {
            return new Share(0, 0, 0, chunks.size());
        }
        double value = Arrays.stream(parts).sum() / total;
        double squares = 0;
        int hits = 0;
        for (int i = 0; i < parts.length; i++) {
            double residual = parts[i] - value * wholes[i];
            squares += residual * residual;
            hits += parts[i] > 0 ? 1 : 0;
        }
        return new Share(value, Math.sqrt(squares) / total, hits, chunks.size());
    }

    public boolean isNear(double threshold) {
        return Math.abs(value - threshold) < NEAR * error;
    }

    /** Whether it is above the threshold by more than a few odd chunks could make it. */
    public boolean exceeds(double threshold) {
        return hits >= 2 && value - Math.max(error, threshold / chunks / 2) >= threshold;
    }

    @Override
    public String toString() {
        return Words.percent(value);
    }
}
