package io.github.worldlint.engine.aquifer;

import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.chunk.ProtoChunk;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Fills runs of open blocks with the aquifer's answers, without ranking cells where the answer is plain. */
public final class OpenRuns {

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

    /** Null while some status would need a sample, since no block may ever need that status. */
    private static @Nullable Calm calm(AquiferCells cells, int[] around) {
        for (int cell : around) {
            if (!cells.isCheap(cell)) {
                return null;
            }
        }
        return Calm.among(cells, around, around.length);
    }
}
