package io.github.worldlint.engine.random;

import io.github.worldlint.schema.model.Mechanics;

/** The game's table of 65,536 sines, and the two ways in which it is read. */
public enum SineTable {
    CUT,
    /** With the index rounded, and exact at each quarter turn. */
    ROUNDED;

    public static final float PI = 3.1415927f;
    public static final float TAU = 6.2831855f;
    public static final float QUARTER = 1.5707964f;

    private static final double STEPS_PER_RADIAN = 10430.378350470453;

    /** Filled as it is read, since a short run needs few entries. Threads may race, but they write the same value. */
    private static final float[] SINES = new float[65536];

    public static SineTable of(Mechanics mechanics) {
        return mechanics.roundsSines() ? ROUNDED : CUT;
    }

    public float sin(float angle) {
        if (this == ROUNDED) {
            float sine = rounded(Math.abs(angle) * STEPS_PER_RADIAN);
            return angle < 0 ? -sine : sine;
        }
        return entry((long) (angle * STEPS_PER_RADIAN));
    }

    public float cos(float angle) {
        if (this == ROUNDED) {
            return rounded(Math.abs(angle) * STEPS_PER_RADIAN + 16384.0);
        }
        return entry((long) (angle * STEPS_PER_RADIAN + 16384.0));
    }

    /** Of the four exact entries, only that of a half turn differs from the plain table. */
    private static float rounded(double steps) {
        long nearest = (long) (steps + 0.5);
        return (nearest & 65535) == 32768 ? 0 : entry(nearest);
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
