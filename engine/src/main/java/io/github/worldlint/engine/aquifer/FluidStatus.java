package io.github.worldlint.engine.aquifer;

import io.github.worldlint.engine.chunk.Palette;

/** A fluid that fills everything below a level. */
public record FluidStatus(int level, int state) {
    /** The level of a cell without fluid. */
    public static final int DRY = -32512;

    int blockAt(int y) {
        return y < level ? state : Palette.AIR;
    }

    boolean differsFrom(FluidStatus other) {
        return level != other.level || state != other.state;
    }
}
