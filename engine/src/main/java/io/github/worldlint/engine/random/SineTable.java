package io.github.worldlint.engine.random;

/** The game's table of 65,536 sines. */
public final class SineTable {
    public static final float PI = 3.1415927f;
    public static final float TAU = 6.2831855f;
    public static final float QUARTER = 1.5707964f;

    private static final double STEPS_PER_RADIAN = 10430.378350470453;

    /** Filled as it is read, since a short run needs few entries. Threads may race, but they write the same value. */
    private static final float[] SINES = new float[65536];

    private SineTable() {}

    public static float sin(float angle) {
        return entry((long) (angle * STEPS_PER_RADIAN));
    }

    public static float cos(float angle) {
        return entry((long) (angle * STEPS_PER_RADIAN + 16384.0));
    }

    private static float entry(long steps) {
        int index = (int) (steps & 65535);
        float sine = SINES[index];
        if (sine == 0) {
            sine = (float) StrictMath.sin(index / STEPS_PER_RADIAN);
            SINES[index] = sine;
        }
        return sine;
    }
}
