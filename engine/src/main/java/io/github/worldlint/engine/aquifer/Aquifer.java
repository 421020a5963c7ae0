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

    /** Two centres whose squared distances differ by less than this may have a wall between them. */
    static final int WALL = 25;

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

    final @Nullable NearestCells nearest;
    private final boolean isFast;
    private double barrier;
    private boolean barrierKnown;
    private Reason reason = Reason.NO_AQUIFERS;

    /** @param isFast whether only its answers are read, and no reasons or updates */
    Aquifer(Fluids fluids, @Nullable AquiferCells cells, boolean isFast) {
        this.isFast = isFast;
        this.fluids = fluids;
        this.cells = cells;
        this.nearest = cells == null ? null : new NearestCells(cells);
    }

    public Reason reason() {
        return reason;
    }

    /** The status of the cell nearest to the last block, if cells decided it. */
    public Optional<FluidStatus> nearestStatus() {
        return nearest != null && (reason == Reason.NEAREST_CELL || reason == Reason.BARRIER)
                ? Optional.of(nearest.status(0))
                : Optional.empty();
    }

    /** The state of a block whose density is not above 0, or {@link #SOLID}. */
    public int answer(int x, int y, int z, Density density) {
        int global = fluids.globalBlock(y);
        if (cells == null || nearest == null || y > cells.skipY) {
            reason = cells == null ? Reason.NO_AQUIFERS : Reason.ABOVE_AQUIFERS;
            return global;
        }
        if (fluids.palette.isLava(global)) {
            reason = Reason.GLOBAL_LAVA;
            return Palette.LAVA;
        }
        if (isFast) {
            Calm calm = cells.calm(x, y, z);
            if (y < calm.fluidEnd() || y >= calm.airFrom()) {
                return y < calm.fluidEnd() ? calm.fluid() : Palette.AIR;
            }
        }
        nearest.rank(x, y, z);
        int block = nearest.status(0).blockAt(y);
        boolean wall = nearest.gap(0, 1) < WALL && !isWaterOnLava(block, y) && isWall(cells, nearest, x, y, z, density);
        reason = wall ? Reason.BARRIER : Reason.NEAREST_CELL;
        return wall ? SOLID : block;
    }

    /** Whether the game would update the fluid of the last answer, given at this y, once the chunk is live. */
    public boolean needsUpdate(int y) {
        if (nearest == null || reason != Reason.NEAREST_CELL) {
            return false;
        }
        if (nearest.gap(0, 1) >= WALL) {
            return flows(nearest, 0, 1);
        }
        return isWaterOnLava(nearest.status(0).blockAt(y), y)
                || nearest.differ(0, 1)
                || flows(nearest, 1, 2)
                || flows(nearest, 0, 2)
                || (nearest.gap(0, 2) <= CLOSE && flows(nearest, 0, 3));
    }

    private static boolean flows(NearestCells nearest, int a, int b) {
        return nearest.gap(a, b) <= CLOSE && nearest.differ(a, b);
    }

    private boolean isWaterOnLava(int block, int y) {
        return fluids.palette.isWater(block) && fluids.palette.isLava(fluids.globalBlock(y - 1));
    }

    private boolean isWall(AquiferCells grid, NearestCells near, int x, int y, int z, Density density) {
        barrierKnown = false;
        double weight = similarity(near.gap(0, 1));
        if (closes(density, x, y, z, weight * pressure(grid, near.status(0), near.status(1), x, y, z))) {
            return true;
        }
        for (int rank = 0; rank < 2; rank++) {
            int gap = near.gap(rank, 2);
            if (gap < WALL
                    && closes(
                            density,
                            x,
                            y,
                            z,
                            weight * similarity(gap) * pressure(grid, near.status(rank), near.status(2), x, y, z))) {
                return true;
            }
        }
        return false;
    }

    private static double similarity(int gap) {
        return 1.0 - gap / (double) WALL;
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
