package io.github.worldlint.engine.aquifer;

import io.github.worldlint.engine.chunk.Palette;

/** Among some cells, everything below {@code fluidEnd} is {@code fluid} and everything from {@code airFrom} is air. */
record Calm(int fluid, int fluidEnd, int airFrom) {
    static final Calm NOWHERE = new Calm(Palette.AIR, Integer.MIN_VALUE, Integer.MAX_VALUE);

    /** Levels beyond this overflow the game's pressure, so no shortcut is taken. */
    private static final int SANE_LEVEL = 1 << 28;

    /** Two cells' pressure cannot make a wall this far above the higher level. */
    private static final int CLEAR_ABOVE = 5;

    /** Nor this far below the lower level. */
    private static final int CLEAR_BELOW = 24;

    /** Of the first {@code count} cells that are listed. */
    static Calm among(AquiferCells cells, int[] listed, int count) {
        int lowest = Integer.MAX_VALUE;
        int highest = Integer.MIN_VALUE;
        int fluid = -1;
        for (int i = 0; i < count; i++) {
            FluidStatus status = cells.status(listed[i]);
            lowest = Math.min(lowest, status.level());
            highest = Math.max(highest, status.level());
            fluid = fluid == -1 || fluid == status.state() ? status.state() : -2;
        }
        if (lowest < -SANE_LEVEL || highest > SANE_LEVEL) {
            return NOWHERE;
        }
        int fluidEnd = lowest == highest ? lowest : lowest - CLEAR_BELOW;
        return new Calm(
                fluid, fluid < 0 ? Integer.MIN_VALUE : fluidEnd, lowest == highest ? highest : highest + CLEAR_ABOVE);
    }
}
