package io.github.worldlint.engine.random;

import io.github.worldlint.engine.core.GenerationException;

/** One of the game's two random generators. */
public abstract sealed class RandomSource permits LegacyRandom, XoroshiroRandom {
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

    public final void skip(int steps) {
        for (int i = 0; i < steps; i++) {
            nextInt();
        }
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
