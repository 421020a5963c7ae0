package io.github.worldlint.engine.aquifer;

import io.github.worldlint.engine.chunk.Palette;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides what fills each open block of one chunk or column: air, a fluid, or a wall between unlike fluids. */
public final class Aquifer {
    /** The answer for a wall, which stands for the default block. */
    public static final int SOLID = -1;

    /** Two centres whose squared distances differ by at most this are close enough for fluid to flow between. */
    private static final int CLOSE = 44;

    /** The density of a block, which is read only where a wall may be needed. */
    public interface Density {
        float at(int x, int y, int z);
    }

    /** Why the last answer was given. */
    public enum Reason {
        /** The density is above 0, so the aquifer was not asked. */
        SOLID_DENSITY,
        /** There are no aquifers, so everything open below the sea level holds the default fluid. */
        NO_AQUIFERS,
        /** It lies well above the surface, where only the sea counts. */
        ABOVE_AQUIFERS,
        /** It lies in the lava at the bottom of the world. */
        GLOBAL_LAVA,
        /** It takes the fluid and level of the nearest cell. */
        NEAREST_CELL,
        /** It is part of a wall between cells with unlike fluids or levels. */
        BARRIER
    }

    final Fluids fluids;
    final @Nullable AquiferCells cells;

    // The four nearest cells to the block in question, each as its squared distance above 32 bits of rank and index.
    private long first;
    private long second;
    private long third;
    private long fourth;
    private double barrier;
    private boolean barrierKnown;
    private Reason reason = Reason.NO_AQUIFERS;

    Aquifer(Fluids fluids, @Nullable AquiferCells cells) {
        this.fluids = fluids;
        this.cells = cells;
    }

    public Reason reason() {
        return reason;
    }

    /** The status of the cell nearest to the last block, if cells decided it. */
    public Optional<FluidStatus> nearestStatus() {
        return cells != null && (reason == Reason.NEAREST_CELL || reason == Reason.BARRIER)
                ? Optional.of(status(cells, first))
                : Optional.empty();
    }

    /** The state of a block whose density is not above 0, or {@link #SOLID}. */
    public int answer(int x, int y, int z, Density density) {
        int global = fluids.globalBlock(y);
        if (cells == null || y > cells.skipY) {
            reason = cells == null ? Reason.NO_AQUIFERS : Reason.ABOVE_AQUIFERS;
            return global;
        }
        if (fluids.palette.isLava(global)) {
            reason = Reason.GLOBAL_LAVA;
            return Palette.LAVA;
        }
        rank(cells, x, y, z);
        int block = status(cells, first).blockAt(y);
        boolean wall = similarity(first, second) > 0 && !isWaterOnLava(block, y) && isWall(cells, x, y, z, density);
        reason = wall ? Reason.BARRIER : Reason.NEAREST_CELL;
        return wall ? SOLID : block;
    }

    /** Whether the game would update the fluid of the last answer, given at this y, once the chunk is live. */
    public boolean needsUpdate(int y) {
        if (cells == null || reason != Reason.NEAREST_CELL) {
            return false;
        }
        FluidStatus nearest = status(cells, first);
        if (similarity(first, second) <= 0) {
            return isClose(first, second) && nearest.differsFrom(status(cells, second));
        }
        return isWaterOnLava(nearest.blockAt(y), y)
                || nearest.differsFrom(status(cells, second))
                || (isClose(second, third) && status(cells, second).differsFrom(status(cells, third)))
                || (isClose(first, third)
                        && (nearest.differsFrom(status(cells, third))
                                || (isClose(first, fourth) && nearest.differsFrom(status(cells, fourth)))));
    }

    private boolean isWaterOnLava(int block, int y) {
        return fluids.palette.isWater(block) && fluids.palette.isLava(fluids.globalBlock(y - 1));
    }

    private void rank(AquiferCells grid, int x, int y, int z) {
        int gx = (x - 5) >> 4;
        int gy = Math.floorDiv(y + 1, 12);
        int gz = (z - 5) >> 4;
        long a = Long.MAX_VALUE;
        long b = Long.MAX_VALUE;
        long c = Long.MAX_VALUE;
        long d = Long.MAX_VALUE;
        for (int listed = 0; listed < 12; listed++) {
            int cell = grid.cell(gx + listed / 6, gy + (listed >> 1) % 3 - 1, gz + (listed & 1));
            int dx = grid.centreX[cell] - x;
            int dy = grid.centreY[cell] - y;
            int dz = grid.centreZ[cell] - z;
            // Of two at the same distance, the one listed later is nearer.
            long key = (long) (dx * dx + dy * dy + dz * dz) << 32 | (long) (11 - listed) << 24 | cell;
            d = Math.min(d, Math.max(c, key));
            c = Math.min(c, Math.max(b, key));
            b = Math.min(b, Math.max(a, key));
            a = Math.min(a, key);
        }
        first = a;
        second = b;
        third = c;
        fourth = d;
    }

    private static FluidStatus status(AquiferCells grid, long ranked) {
        return grid.status((int) ranked & 0xFFFFFF);
    }

    private static int gap(long nearer, long further) {
        return (int) (further >> 32) - (int) (nearer >> 32);
    }

    private static double similarity(long nearer, long further) {
        return 1.0 - gap(nearer, further) / 25.0;
    }

    private static boolean isClose(long nearer, long further) {
        return gap(nearer, further) <= CLOSE;
    }

    private boolean isWall(AquiferCells grid, int x, int y, int z, Density density) {
        barrierKnown = false;
        double near = similarity(first, second);
        FluidStatus a = status(grid, first);
        FluidStatus b = status(grid, second);
        if (closes(density, x, y, z, near * pressure(grid, a, b, x, y, z))) {
            return true;
        }
        FluidStatus c = status(grid, third);
        double acrossFirst = similarity(first, third);
        double acrossSecond = similarity(second, third);
        return (acrossFirst > 0 && closes(density, x, y, z, near * acrossFirst * pressure(grid, a, c, x, y, z)))
                || (acrossSecond > 0 && closes(density, x, y, z, near * acrossSecond * pressure(grid, b, c, x, y, z)));
    }

    /** The density is not above 0, so it need not be read unless the push is. */
    private static boolean closes(Density density, int x, int y, int z, double push) {
        return push > 0 && density.at(x, y, z) + push > 0;
    }

    private double pressure(AquiferCells grid, FluidStatus a, FluidStatus b, int x, int y, int z) {
        Palette palette = fluids.palette;
        int blockA = a.blockAt(y);
        int blockB = b.blockAt(y);
        if ((palette.isLava(blockA) && palette.isWater(blockB))
                || (palette.isWater(blockA) && palette.isLava(blockB))) {
            return 2;
        }
        if (a.level() == b.level()) {
            return 0;
        }
        double above = y + 0.5 - 0.5 * (a.level() + b.level());
        double inside = Math.abs(a.level() - b.level()) / 2.0 - Math.abs(above);
        double t = above > 0 ? inside : 3.0 + inside;
        double gradient = above > 0 ? t / (t > 0 ? 1.5 : 2.5) : t / (t > 0 ? 3.0 : 10.0);
        if (gradient < -2 || gradient > 2) {
            return 2.0 * gradient;
        }
        if (!barrierKnown) {
            barrierKnown = true;
            barrier = grid.barrier(x, y, z);
        }
        return 2.0 * (barrier + gradient);
    }
}
