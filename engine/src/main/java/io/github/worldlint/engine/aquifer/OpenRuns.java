package io.github.worldlint.engine.aquifer;

import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.chunk.ProtoChunk;
import java.util.Objects;

/** Fills runs of open blocks with the aquifer's answers, without ranking cells where the answer is plain. */
public final class OpenRuns {

    private final Aquifer aquifer;
    private final Fluids fluids;
    private final ProtoChunk chunk;
    private final Aquifer.Density density;
    private final int defaultBlock;

    public OpenRuns(Aquifer aquifer, ProtoChunk chunk, Aquifer.Density density, int defaultBlock) {
        this.aquifer = aquifer;
        this.fluids = aquifer.fluids;
        this.chunk = chunk;
        this.density = density;
        this.defaultBlock = defaultBlock;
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
                band(cells, x, y, bandEnd, z);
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
    private void band(AquiferCells cells, int x, int from, int to, int z) {
        Calm calm = cells.calm(x, from, z);
        int start = put(x, from, Math.min(to, calm.fluidEnd()), z, calm.fluid());
        int end = Math.min(to, calm.airFrom());
        if (start < end) {
            contested(x, start, end, z);
        }
    }

    /** Blocks on which their twelve cells disagree, though the nearest of those may not. */
    private void contested(int x, int from, int to, int z) {
        NearestCells nearest = Objects.requireNonNull(aquifer.nearest);
        nearest.narrow(x, from, to, z);
        Calm calm = nearest.calm();
        int end = Math.min(to, calm.airFrom());
        for (int y = put(x, from, Math.min(to, calm.fluidEnd()), z, calm.fluid()); y < end; y++) {
            int state = aquifer.answer(x, y, z, density);
            if (state != Palette.AIR) {
                chunk.set(x, y, z, state == Aquifer.SOLID ? defaultBlock : state);
            }
        }
    }
}
