package io.github.worldlint.engine.random;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.schema.model.Weighted;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** One of the game's two random generators. */
public abstract sealed class RandomSource permits BitRandom, XoroshiroRandom {
    private double spareGaussian = Double.NaN;

    public static RandomSource of(boolean legacy, long seed) {
        return legacy ? new LegacyRandom(seed) : new XoroshiroRandom(seed);
    }

    public abstract int nextInt();

    public abstract long nextLong();

    public abstract boolean nextBoolean();

    public abstract float nextFloat();

    public abstract double nextDouble();

    public abstract RandomSource fork();

    public abstract PositionalRandom forkPositional();

    abstract int nextBelow(int bound);

    public final int nextInt(int bound) {
        if (bound <= 0) {
            throw new GenerationException(null, "A random range is empty or wider than an int.");
        }
        return nextBelow(bound);
    }

    /** Both ends are included, and it draws even when they are equal. */
    public final int between(int min, int max) {
        return nextInt(max - min + 1) + min;
    }

    /** The difference of two draws below a bound. */
    public final int spread(int bound) {
        int first = nextInt(bound);
        return first - nextInt(bound);
    }

    public final boolean chance(float probability) {
        return nextFloat() < probability;
    }

    public final <T> T pick(List<T> items) {
        return items.get(nextInt(items.size()));
    }

    /** One entry, by weight. */
    public final <T> T pickWeighted(List<Weighted<T>> entries) {
        int total = 0;
        for (Weighted<T> entry : entries) {
            total += entry.weight();
        }
        int left = nextInt(total);
        int index = 0;
        while (left >= entries.get(index).weight()) {
            left -= entries.get(index++).weight();
        }
        return entries.get(index).data();
    }

    public final <T> List<T> shuffled(Collection<T> items) {
        List<T> list = new ArrayList<>(items);
        for (int size = list.size(); size > 1; size--) {
            Collections.swap(list, size - 1, nextInt(size));
        }
        return list;
    }

    public final void skip(int steps) {
        for (int i = 0; i < steps; i++) {
            nextInt();
        }
    }

    /** Gaussians are drawn in pairs, and the second outlasts a new seed. */
    public final boolean hasSpareGaussian() {
        return !Double.isNaN(spareGaussian);
    }

    public final double nextGaussian() {
        if (!Double.isNaN(spareGaussian)) {
            double spare = spareGaussian;
            spareGaussian = Double.NaN;
            return spare;
        }
        while (true) {
            double a = 2 * nextDouble() - 1;
            double b = 2 * nextDouble() - 1;
            double q = a * a + b * b;
            if (q > 0 && q < 1) {
                double scale = Math.sqrt(-2 * StrictMath.log(q) / q);
                spareGaussian = b * scale;
                return a * scale;
            }
        }
    }
}
