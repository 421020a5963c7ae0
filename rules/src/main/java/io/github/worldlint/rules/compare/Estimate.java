package io.github.worldlint.rules.compare;

import java.math.BigDecimal;
import java.math.MathContext;

/** A figure from a sample, with its standard error. */
public record Estimate(double value, double error) {
    static final Estimate ZERO = new Estimate(0, 0);

    /** Sums what some trials gave. */
    static final class Sum {
        private double total;
        private double squares;
        private int count;

        void add(double value) {
            total += value;
            squares += value * value;
            count++;
        }

        /** @param trials how many there were, with those that gave nothing */
        Estimate total(int trials) {
            return new Estimate(total, spread(trials));
        }

        Estimate mean() {
            return count == 0
                    ? ZERO
                    : new Estimate((double) Math.round(total / count), spread(count) / count).rounded();
        }

        private double spread(int trials) {
            double variance = squares - total * total / trials;
            // Equal values leave only rounding errors.
            return trials < 2
                    ? Math.abs(total)
                    : variance < squares * 1e-9 ? 0 : Math.sqrt(variance * trials / (trials - 1));
        }
    }

    /** To the digits that a baseline keeps, so that a recorded figure equals a fresh one. */
    Estimate rounded() {
        return new Estimate(
                new BigDecimal(value).round(new MathContext(4)).doubleValue(),
                new BigDecimal(error).round(new MathContext(2)).doubleValue());
    }

    Estimate plus(Estimate other) {
        return new Estimate(value + other.value, jointError(other));
    }

    Estimate exactly() {
        return new Estimate(value, 0);
    }

    /** Whether the two lie more than so many standard errors apart. */
    boolean differs(Estimate other, double errors) {
        return Math.abs(value - other.value) > errors * jointError(other);
    }

    private double jointError(Estimate other) {
        return Math.sqrt(error * error + other.error * other.error);
    }
}
