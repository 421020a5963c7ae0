package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.support.Words;

/** How bad the cliffs would be where old chunks meet new ones. */
public enum SeamRisk {
    NONE,
    LOW,
    MEDIUM,
    HIGH;

    /** A player cannot jump this high. */
    public static final int WALL = 2;

    /** A fall from this height hurts. */
    public static final int FALL = 4;

    /** Less of the border than this is the odd cave mouth, not a cliff. */
    private static final double COMMON = 0.05;

    static SeamRisk of(Tally cliffs) {
        if (cliffs.shareFrom(FALL) >= COMMON) {
            return HIGH;
        }
        if (cliffs.shareFrom(WALL) >= COMMON || cliffs.shareFrom(4 * FALL) >= COMMON / 10) {
            return MEDIUM;
        }
        return cliffs.worst() == 0 ? NONE : LOW;
    }

    @Override
    public String toString() {
        return Words.name(this);
    }
}
