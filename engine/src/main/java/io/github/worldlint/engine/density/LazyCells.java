package io.github.worldlint.engine.density;

import static io.github.worldlint.engine.density.Formulas.lerp;

import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A lazy {@code interpolated} or linear {@code upscale} over a chunk's blocks. Its corners are computed in layers, when a box first needs them. */
final class LazyCells extends Lazy {
    /** Caps the floats that each node below holds. */
    private static final int MAX_TILE = 2048;

    /** Few enough for bounds to rule out branches by height, and enough for a noise to reuse its gradients. */
    private static final int BATCH_LAYERS = 10;

    /** An {@code upscale} combines x before z, by weights, and has no running sum along y. */
    private final boolean isUpscale;

    private final int width;
    private final int height;
    private final Grid corners;
    private final Lazy input;
    private final Sampler function;
    private final int layers;

    // The cell of each block index, with the block's weight across it or its offset up it.
    private final int[] cellX = new int[16];
    private final int[] cellZ = new int[16];
    private final float[] weightX = new float[16];
    private final float[] weightZ = new float[16];
    private final int offsetY;

    private float[] values = {};
    private int knownFrom;
    private int knownTo = -1;

    /** What neighbours have computed; null if nothing is shared. */
    private @Nullable List<SharedCorners.Border> beside;

    LazyCells(Grid grid, InterpolatedSampler sampler, Grid corners, Lazy input) {
        super(grid, sampler.source);
        this.isUpscale = sampler instanceof UpscaleSampler;
        this.width = sampler.width;
        this.height = sampler.height;
        this.corners = corners;
        this.input = input;
        this.function = sampler.inputs[0];
        this.layers = corners.volume.sizeY();
        this.offsetY = grid.volume.minY() - corners.volume.minY();
        locate(grid.volume.minX() - corners.volume.minX(), cellX, weightX);
        locate(grid.volume.minZ() - corners.volume.minZ(), cellZ, weightZ);
    }

    private void locate(int offset, int[] cells, float[] weights) {
        for (int i = 0; i < cells.length; i++) {
            cells[i] = (offset + i) / width;
            float within = (float) ((offset + i) % width);
            weights[i] = isUpscale ? within / (float) width : within * (1 / (float) width);
        }
    }

    private int layerBelow(int iy) {
        return (offsetY + iy) / height;
    }

    /** Where the volume ends on a corner, that corner stands in for the far one. */
    private static int far(int near, int size) {
        return Math.min(near + 1, size - 1);
    }

    private void need(int from, int to) {
        if (from >= knownFrom && to <= knownTo) {
            return;
        }
        if (knownTo < 0) {
            grid.context.keep(source, corners.volume.count());
            values = new float[corners.volume.count()];
            knownFrom = from;
            knownTo = from - 1;
            SharedCorners shared = grid.context.sharedCorners;
            if (shared != null && function.isPositional()) {
                beside = shared.beside(grid.volume, function, corners.volume);
                grid.context.sharing.add(this);
            }
        }
        boolean likely = grid.likelyY1 >= 0;
        int wantedFrom = Math.min(Math.min(from, knownFrom), likely ? layerBelow(grid.likelyY0) : from);
        int wantedTo = Math.max(Math.max(to, knownTo), likely ? far(layerBelow(grid.likelyY1), layers) : to);
        if (knownTo < knownFrom) {
            fetch(wantedFrom, wantedTo);
        } else {
            fetch(wantedFrom, knownFrom - 1);
            fetch(knownTo + 1, wantedTo);
        }
        knownFrom = wantedFrom;
        knownTo = wantedTo;
    }

    private void fetch(int from, int to) {
        Volume all = corners.volume;
        int columns = all.sizeX() * all.sizeZ();
        int batch = Math.min(BATCH_LAYERS, MAX_TILE / columns);
        for (int first = from; first <= to; first += batch) {
            int count = Math.min(batch, to - first + 1);
            corners.setBox(0, all.sizeX() - 1, first, first + count - 1, 0, all.sizeZ() - 1);
            long[] lanes = corners.tileBox();
            corners.work = grid.work;
            if (beside != null) {
                // Charged in full, so that the count does not depend on what the neighbours have left.
                grid.work.charge(source, corners.fullPrice * corners.tile.count());
                corners.work = Work.bounded();
                for (SharedCorners.Border known : beside) {
                    take(known, first, count, lanes);
                }
            }
            float[] tile = input.values(lanes);
            for (int column = 0; column < columns; column++) {
                int layer = 0;
                for (long rest = lanes[column]; rest != 0; rest >>>= 1, layer++) {
                    if ((rest & 1) != 0) {
                        values[column * layers + first + layer] = tile[column * count + layer];
                    }
                }
            }
        }
    }

    /** Copies what a neighbour knows of some layers, and takes that out of the lanes. */
    private void take(SharedCorners.Border border, int first, int count, long[] lanes) {
        Volume all = corners.volume;
        Volume theirs = border.volume();
        int lowest = (theirs.minY() - all.minY()) / height;
        int from = Math.max(first, lowest);
        int end = Math.min(first + count, lowest + theirs.sizeY());
        for (int i = 0; i < theirs.sizeX() * theirs.sizeZ() && from < end; i++) {
            int ix = (theirs.x(i % theirs.sizeX()) - all.minX()) / width;
            int iz = (theirs.z(i / theirs.sizeX()) - all.minZ()) / width;
            if (ix >= 0 && ix < all.sizeX() && iz >= 0 && iz < all.sizeZ()) {
                System.arraycopy(
                        border.values(),
                        i * theirs.sizeY() + from - lowest,
                        values,
                        all.index(ix, from, iz),
                        end - from);
                lanes[ix + iz * all.sizeX()] &= ~((1L << (end - first)) - (1L << (from - first)));
            }
        }
    }

    /** Adds the last corners to the east and to the south. */
    void addBorders(List<SharedCorners.Border> borders) {
        borders.add(border(corners.volume.sizeX() - 1, 0));
        borders.add(border(0, corners.volume.sizeZ() - 1));
    }

    private SharedCorners.Border border(int firstX, int firstZ) {
        Volume all = corners.volume;
        Volume part = new Volume(
                all.sizeX() - firstX,
                knownTo - knownFrom + 1,
                all.sizeZ() - firstZ,
                all.x(firstX),
                all.y(knownFrom),
                all.z(firstZ),
                width,
                height,
                width);
        float[] copy = new float[part.count()];
        for (int iz = 0; iz < part.sizeZ(); iz++) {
            for (int ix = 0; ix < part.sizeX(); ix++) {
                System.arraycopy(
                        values,
                        all.index(firstX + ix, knownFrom, firstZ + iz),
                        copy,
                        part.index(ix, 0, iz),
                        part.sizeY());
            }
        }
        return new SharedCorners.Border(function, part, copy);
    }

    @Override
    void compute(long[] lanes, float[] out) {
        Volume tile = grid.tile;
        Volume all = corners.volume;
        int firstLayer = layerBelow(grid.tileY);
        need(firstLayer, far(layerBelow(grid.tileY + tile.sizeY() - 1), layers));
        float perBlock = 1 / (float) height;
        int to = 0;
        for (int iz = grid.tileZ; iz < grid.tileZ + tile.sizeZ(); iz++) {
            for (int ix = grid.tileX; ix < grid.tileX + tile.sizeX(); ix++) {
                int near = all.index(cellX[ix], 0, cellZ[iz]);
                int acrossX = (far(cellX[ix], all.sizeX()) - cellX[ix]) * layers;
                int acrossZ = (far(cellZ[iz], all.sizeZ()) - cellZ[iz]) * layers * all.sizeX();
                float top = across(near + firstLayer, acrossX, acrossZ, weightX[ix], weightZ[iz]);
                int iy = grid.tileY;
                for (int layer = firstLayer, end = to + tile.sizeY(); to < end; layer++) {
                    float bottom = top;
                    top = across(near + far(layer, layers), acrossX, acrossZ, weightX[ix], weightZ[iz]);
                    float step = (top - bottom) * perBlock;
                    int stop = to + (int) Math.min(end - to, (layer + 1L) * height - offsetY - iy);
                    if (isUpscale) {
                        for (; to < stop; to++, iy++) {
                            out[to] = bottom + step * (float) (offsetY + iy - layer * height);
                        }
                        continue;
                    }
                    // The running sum starts at the cell's or the volume's lowest block, which may lie below the tile.
                    int start = Math.max(layer * height - offsetY, 0);
                    float value = bottom + step * (float) (layer == 0 ? offsetY : 0);
                    for (; start < iy; start++) {
                        value += step;
                    }
                    for (; to < stop; to++, iy++) {
                        out[to] = value;
                        value += step;
                    }
                }
            }
        }
    }

    private float across(int near, int acrossX, int acrossZ, float tx, float tz) {
        if (isUpscale) {
            return (1 - tz) * ((1 - tx) * values[near] + tx * values[near + acrossX])
                    + tz * ((1 - tx) * values[near + acrossZ] + tx * values[near + acrossX + acrossZ]);
        }
        return lerp(
                tx,
                lerp(tz, values[near], values[near + acrossZ]),
                lerp(tz, values[near + acrossX], values[near + acrossX + acrossZ]));
    }

    @Override
    void computeBounds() {
        Volume all = corners.volume;
        int x0 = cellX[grid.boxX0];
        int x1 = far(cellX[grid.boxX1], all.sizeX());
        int z0 = cellZ[grid.boxZ0];
        int z1 = far(cellZ[grid.boxZ1], all.sizeZ());
        int y0 = layerBelow(grid.boxY0);
        int y1 = far(layerBelow(grid.boxY1), layers);
        float least = Float.POSITIVE_INFINITY;
        float most = Float.NEGATIVE_INFINITY;
        if (grid.rough) {
            corners.setBox(x0, x1, y0, y1, z0, z1);
            least = input.bound().lo;
            most = input.hi;
        } else {
            need(y0, y1);
            for (int iz = z0; iz <= z1; iz++) {
                for (int ix = x0; ix <= x1; ix++) {
                    for (int i = all.index(ix, y0, iz), end = i + y1 - y0; i <= end; i++) {
                        least = Math.min(least, values[i]);
                        most = Math.max(most, values[i]);
                    }
                }
            }
        }
        // Each lerp and each step of the running sum rounds once, and differences of huge corners overflow.
        float size = Math.max(Math.abs(least), Math.abs(most));
        float margin = least == most && (!isUpscale || size == 0)
                ? 0
                : size * 0x1p-22f * (Math.min(height, grid.volume.sizeY()) + 16) + 1e-30f;
        setBounds(size < 1e37f ? least - margin : Float.NaN, most + margin);
    }
}
