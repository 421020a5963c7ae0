package io.github.worldlint.engine.aquifer;

import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.chunk.ProtoChunk;
import org.jspecify.annotations.Nullable;

/** Fills runs of open blocks with the aquifer's answers, without ranking cells where the answer is plain. */
public final class OpenRuns {
    /** Levels beyond this overflow the game's pressure, so no shortcut is taken. */
    private static final int SANE_LEVEL = 1 << 28;

    /** Two cells' pressure cannot make a wall this far above the higher level. */
    private static final int CLEAR_ABOVE = 5;

    /** Nor this far below the lower level. */
    private static final int CLEAR_BELOW = 24;

    /** Around twelve cells, everything below {@code fluidEnd} is {@code fluid} and everything from {@code airFrom} is air. */
    private record Calm(int fluid, int fluidEnd, int airFrom) {
        static final Calm NOWHERE = new Calm(Palette.AIR, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    private final Aquifer aquifer;
    private final Fluids fluids;
    private final ProtoChunk chunk;
    private final Aquifer.Density density;
    private final int defaultBlock;
    private final @Nullable Calm[] calms;

    public OpenRuns(Aquifer aquifer, ProtoChunk chunk, Aquifer.Density density, int defaultBlock) {
        this.aquifer = aquifer;
        this.fluids = aquifer.fluids;
        this.chunk = chunk;
        this.density = density;
        this.defaultBlock = defaultBlock;
        this.calms = new Calm[aquifer.cells == null ? 0 : aquifer.cells.count()];
    }

    /** Fills a column from {@code from} up to but not including {@code to}. */
    public void fill(int x, int from, int to, int z) {
        AquiferCells cells = aquifer.cells;
        int y = put(x, from, Math.min(to, fluids.lavaEnd), z, Palette.LAVA);
        if (cells != null) {
            int end = cells.skipY < to ? cells.skipY + 1 : to;
            if (fluids.palette.isLava(fluids.sea.state())) {
                y = put(x, y, Math.min(end, fluids.sea.level()), z, Palette.LAVA);
            }
            while (y < end) {
                int gy = Math.floorDiv(y + 1, 12);
                int bandEnd = Math.min(end, 12 * gy + 11);
                band(cells, gy, x, y, bandEnd, z);
                y = bandEnd;
            }
        }
        put(x, y, Math.min(to, fluids.sea.level()), z, fluids.sea.state());
    }

    /** Returns the first y that is left. */
    private int put(int x, int from, int to, int z, int state) {
        if (from < to && state != Palette.AIR) {
            chunk.fill(x, from, to, z, state);
        }
        return Math.max(from, to);
    }

    /** Blocks that have the same twelve cells around them. */
    private void band(AquiferCells cells, int gy, int x, int from, int to, int z) {
        int anchor = cells.cell((x - 5) >> 4, gy, (z - 5) >> 4);
        Calm calm = calms[anchor];
        if (calm == null) {
            calm = calm(cells, cells.around((x - 5) >> 4, gy, (z - 5) >> 4));
            calms[anchor] = calm;
        }
        calm = calm == null ? Calm.NOWHERE : calm;
        int end = Math.min(to, calm.airFrom());
        for (int y = put(x, from, Math.min(to, calm.fluidEnd()), z, calm.fluid()); y < end; y++) {
            int state = aquifer.answer(x, y, z, density);
            if (state != Palette.AIR) {
                chunk.set(x, y, z, state == Aquifer.SOLID ? defaultBlock : state);
            }
        }
    }

    /** Null while some status would need a sample, since the search may never need that status. */
    private static @Nullable Calm calm(AquiferCells cells, int[] around) {
        int lowest = Integer.MAX_VALUE;
        int highest = Integer.MIN_VALUE;
        int fluid = -1;
        for (int cell : around) {
            FluidStatus status = cells.statusIfCheap(cell);
            if (status == null) {
                return null;
            }
            if (Math.abs((long) status.level()) > SANE_LEVEL) {
                return Calm.NOWHERE;
            }
            lowest = Math.min(lowest, status.level());
            highest = Math.max(highest, status.level());
            fluid = fluid == -1 || fluid == status.state() ? status.state() : -2;
        }
        int fluidEnd = lowest == highest ? lowest : lowest - CLEAR_BELOW;
        return new Calm(
                fluid, fluid < 0 ? Integer.MIN_VALUE : fluidEnd, lowest == highest ? highest : highest + CLEAR_ABOVE);
    }
}
