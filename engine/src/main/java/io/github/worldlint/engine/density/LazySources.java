package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.noise.BlendedNoise;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.Arrays;

/** The lazy nodes that make values. */
final class LazySources {
    private LazySources() {}

    static final class Constant extends Lazy {
        final float value;

        Constant(Grid grid, Sampler sampler, float value) {
            super(grid, sampler.source);
            this.value = value;
        }

        @Override
        void compute(long[] lanes, float[] out) {
            Arrays.fill(out, value);
        }

        @Override
        void computeBounds() {
            setBounds(value, value);
        }
    }

    /** A node that the plain evaluator samples at once: one that lacks an axis and so is small, or has no lazy form. */
    static final class Table extends Lazy {
        private final float[] table;
        private final int strideX;
        private final int strideY;
        private final int strideZ;

        Table(Grid grid, Sampler sampler) {
            super(grid, sampler.source);
            Volume needed = SliceSampler.pinned(grid.volume, ~sampler.axes, 0);
            grid.context.keep(source, needed.count());
            table = sampler.over(grid.context, needed);
            strideX = needed.sizeX() == 1 ? 0 : needed.sizeY();
            strideY = needed.sizeY() == 1 ? 0 : 1;
            strideZ = needed.sizeZ() == 1 ? 0 : needed.sizeY() * needed.sizeX();
        }

        @Override
        void compute(long[] lanes, float[] out) {
            Volume tile = grid.tile;
            int to = 0;
            for (int iz = 0; iz < tile.sizeZ(); iz++) {
                for (int ix = 0; ix < tile.sizeX(); ix++, to += tile.sizeY()) {
                    int from = (grid.tileX + ix) * strideX + grid.tileY * strideY + (grid.tileZ + iz) * strideZ;
                    if (strideY == 0) {
                        Arrays.fill(out, to, to + tile.sizeY(), table[from]);
                    } else {
                        System.arraycopy(table, from, out, to, tile.sizeY());
                    }
                }
            }
        }

        @Override
        void computeBounds() {
            float least = Float.POSITIVE_INFINITY;
            float most = Float.NEGATIVE_INFINITY;
            for (int iz = strideZ == 0 ? grid.boxZ1 : grid.boxZ0; iz <= grid.boxZ1; iz++) {
                for (int ix = strideX == 0 ? grid.boxX1 : grid.boxX0; ix <= grid.boxX1; ix++) {
                    for (int iy = strideY == 0 ? grid.boxY1 : grid.boxY0; iy <= grid.boxY1; iy++) {
                        float value = table[ix * strideX + iy * strideY + iz * strideZ];
                        least = Math.min(least, value);
                        most = Math.max(most, value);
                    }
                }
            }
            setBounds(least, most);
        }
    }

    static final class Beard extends Lazy {
        Beard(Grid grid, Sampler sampler) {
            super(grid, sampler.source);
        }

        @Override
        void compute(long[] lanes, float[] out) {
            System.arraycopy(grid.context.beardifier.over(grid.tile, grid.work, source), 0, out, 0, grid.tile.count());
        }

        @Override
        void computeBounds() {
            Volume all = grid.volume;
            float reach = grid.context.beardifier.reachWithin(
                    new BlockPos(all.x(grid.boxX0), all.y(grid.boxY0), all.z(grid.boxZ0)),
                    new BlockPos(all.x(grid.boxX1), all.y(grid.boxY1), all.z(grid.boxZ1)));
            setBounds(-reach, reach);
        }
    }

    /** A noise, which a sample of more lanes would overwrite, so it keeps the earlier ones. */
    private abstract static class Stack extends Lazy {
        private final int octaves;
        private final float reach;
        private int sampledTile;

        Stack(Grid grid, DensityFunction source, int octaves, float reach) {
            super(grid, source);
            this.octaves = octaves;
            this.reach = reach;
            grid.fullPrice += (long) octaves * Work.OCTAVE;
        }

        abstract void sample(long[] lanes, float[] out);

        @Override
        final void compute(long[] lanes, float[] out) {
            grid.work.chargeOctaves(source, octaves * Lanes.count(lanes));
            if (sampledTile == grid.tileStamp) {
                float[] more = new float[out.length];
                sample(lanes, more);
                Lanes.copy(lanes, grid.tile.sizeY(), more, out);
            } else {
                sampledTile = grid.tileStamp;
                sample(lanes, out);
            }
        }

        @Override
        final void computeBounds() {
            setBounds(-reach, reach);
        }
    }

    static final class Noise extends Stack {
        private final SourceSamplers.Noise sampler;

        Noise(Grid grid, SourceSamplers.Noise sampler) {
            super(
                    grid,
                    sampler.source,
                    sampler.noise.octaves(),
                    sampler.noise.provenReach(sampler.xzScale, sampler.yScale));
            this.sampler = sampler;
        }

        @Override
        void sample(long[] lanes, float[] out) {
            grid.noise.sample(sampler.noise, grid.tile, lanes, sampler.xzScale, sampler.yScale, out);
        }
    }

    static final class Blended extends Stack {
        private final BlendedNoise noise;

        Blended(Grid grid, SourceSamplers.Blended sampler) {
            super(grid, sampler.source, sampler.noise.octaves(), sampler.noise.provenReach());
            this.noise = sampler.noise;
        }

        @Override
        void sample(long[] lanes, float[] out) {
            grid.noise.sample(noise, grid.tile, lanes, out);
        }
    }

    static final class ShiftedNoise extends Lazy {
        private final ShiftedNoiseSampler sampler;
        private final Lazy[] shifts;

        ShiftedNoise(Grid grid, ShiftedNoiseSampler sampler, Lazy[] shifts) {
            super(grid, sampler.source);
            this.sampler = sampler;
            this.shifts = shifts;
            grid.fullPrice += (long) sampler.noise.octaves() * Work.OCTAVE;
        }

        @Override
        void compute(long[] lanes, float[] out) {
            grid.work.chargeOctaves(source, sampler.noise.octaves() * Lanes.count(lanes));
            Volume tile = grid.tile;
            float[] x = shifts[0].values(lanes);
            float[] y = shifts[1].values(lanes);
            float[] z = shifts[2].values(lanes);
            Lanes.forEach(lanes, tile.sizeY(), i -> {
                int column = i / tile.sizeY();
                out[i] = sampler.sample(
                        tile.x(column % tile.sizeX()),
                        tile.y(i % tile.sizeY()),
                        tile.z(column / tile.sizeX()),
                        x[i],
                        y[i],
                        z[i]);
            });
        }

        @Override
        void computeBounds() {
            boolean finite = !Float.isNaN(shifts[0].bound().lo)
                    && !Float.isNaN(shifts[1].bound().lo)
                    && !Float.isNaN(shifts[2].bound().lo);
            float reach = finite ? sampler.noise.provenReach(sampler.xzScale, sampler.yScale) : Float.NaN;
            setBounds(-reach, reach);
        }
    }
}
