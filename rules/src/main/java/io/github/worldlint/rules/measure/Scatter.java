package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.random.LegacyRandom;

/** Places spread evenly over a square around the origin, however few of them are taken. The same for a seed on every run. */
public final class Scatter {
    /** Multiples of these, the inverse powers of the plastic number, cover a square more evenly than random points. */
    private static final double STEP_X = 0.7548776662466927;

    private static final double STEP_Z = 0.5698402909980532;

    private final double startX;
    private final double startZ;
    private final int radius;

    public Scatter(long seed, int radius) {
        LegacyRandom random = new LegacyRandom((seed * 0x9E3779B97F4A7C15L) >>> 16);
        this.startX = random.nextDouble();
        this.startZ = random.nextDouble();
        this.radius = radius;
    }

    public int x(int index) {
        return spread(startX + index * STEP_X);
    }

    public int z(int index) {
        return spread(startZ + index * STEP_Z);
    }

    private int spread(double turns) {
        return (int) Math.floor((turns % 1 * 2 - 1) * radius);
    }
}
