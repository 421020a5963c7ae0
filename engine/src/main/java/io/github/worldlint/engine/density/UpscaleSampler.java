package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.schema.model.DensityFunction;

/** An {@code upscale}: the input at the corners of cells, combined along x, then z, then y. */
final class UpscaleSampler extends InterpolatedSampler {
    private final UpscaledAxis alongX;
    private final UpscaledAxis alongY;
    private final UpscaledAxis alongZ;

    UpscaleSampler(DensityFunction.Upscale source, int axes, Sampler input) {
        super(source, axes, input, source.x().size(), source.y().size());
        alongX = new UpscaledAxis(source.x());
        alongY = new UpscaledAxis(source.y());
        alongZ = new UpscaledAxis(source.z());
    }

    @Override
    float point(Context context, int x, int y, int z) {
        if (context.mustCheck(this)) {
            throw new SamplingOrderException();
        }
        Volume block = Volume.ofBlocks(1, 1, 1, x, y, z);
        if (onlyCorners(block)) {
            return inputs[0].at(context, x, y, z);
        }
        Volume corners = corners(block, 0);
        return corners.count() == 1
                ? inputs[0].at(context, corners.minX(), corners.minY(), corners.minZ())
                : combine(inputs[0].over(context, corners), corners, block, 0, false)[0];
    }

    @Override
    float[] volume(Context context, Volume volume) {
        int aligned = aligned(volume);
        if (aligned == Ranges.XYZ) {
            return inputs[0].input(context, volume);
        }
        Volume corners = corners(volume, aligned);
        return combine(inputs[0].input(context, corners), corners, volume, aligned, true);
    }

    @Override
    boolean onlyCorners(Volume volume) {
        return aligned(volume) == Ranges.XYZ;
    }

    @Override
    boolean isLinearOver(Volume blocks) {
        return alongX.isLinear()
                && alongY.isLinear()
                && alongZ.isLinear()
                && alongX.size == alongZ.size
                && aligned(blocks) == 0;
    }

    @Override
    Volume corners(Volume blocks) {
        return corners(blocks, 0);
    }

    private int aligned(Volume volume) {
        return (alongX.isAligned(volume.minX(), volume.sizeX(), volume.stepX()) ? Ranges.X : 0)
                | (alongY.isAligned(volume.minY(), volume.sizeY(), volume.stepY()) ? Ranges.Y : 0)
                | (alongZ.isAligned(volume.minZ(), volume.sizeZ(), volume.stepZ()) ? Ranges.Z : 0);
    }

    /** The corners that a volume rests on. On the kept axes they are its own positions. */
    private Volume corners(Volume volume, int kept) {
        Volume all = new Volume(
                alongX.cornerCount(
                        volume.minX(), (kept & Ranges.X) != 0 ? volume.minX() : volume.x(volume.sizeX() - 1)),
                alongY.cornerCount(
                        volume.minY(), (kept & Ranges.Y) != 0 ? volume.minY() : volume.y(volume.sizeY() - 1)),
                alongZ.cornerCount(
                        volume.minZ(), (kept & Ranges.Z) != 0 ? volume.minZ() : volume.z(volume.sizeZ() - 1)),
                alongX.firstCorner(volume.minX()),
                alongY.firstCorner(volume.minY()),
                alongZ.firstCorner(volume.minZ()),
                alongX.size,
                alongY.size,
                alongZ.size);
        return mixed(all, volume, kept);
    }

    /** One volume with the positions of another on some axes. */
    private static Volume mixed(Volume base, Volume other, int axes) {
        Volume x = (axes & Ranges.X) != 0 ? other : base;
        Volume y = (axes & Ranges.Y) != 0 ? other : base;
        Volume z = (axes & Ranges.Z) != 0 ? other : base;
        return new Volume(
                x.sizeX(), y.sizeY(), z.sizeZ(), x.minX(), y.minY(), z.minZ(), x.stepX(), y.stepY(), z.stepZ());
    }

    private float[] combine(float[] cornerValues, Volume corners, Volume wanted, int aligned, boolean isVolume) {
        float[] values = cornerValues;
        Volume from = corners;
        int left = Ranges.XYZ & ~aligned;
        for (int axis : new int[] {Ranges.X, Ranges.Z, Ranges.Y}) {
            if ((left & axis) != 0) {
                left &= ~axis;
                Volume to = mixed(from, wanted, axis);
                values = along(axis, values, from, to, isVolume && left == 0);
                from = to;
            }
        }
        return values;
    }

    private float[] along(int axis, float[] values, Volume from, Volume to, boolean bySlope) {
        UpscaledAxis cells = axis == Ranges.X ? alongX : axis == Ranges.Y ? alongY : alongZ;
        int stride = axis == Ranges.X ? from.index(1, 0, 0) : axis == Ranges.Y ? 1 : from.index(0, 0, 1);
        int min = axis == Ranges.X ? from.minX() : axis == Ranges.Y ? from.minY() : from.minZ();
        float[] combined = new float[to.count()];
        int index = 0;
        for (int iz = 0; iz < to.sizeZ(); iz++) {
            for (int ix = 0; ix < to.sizeX(); ix++) {
                for (int iy = 0; iy < to.sizeY(); iy++) {
                    int position = axis == Ranges.X ? to.x(ix) : axis == Ranges.Y ? to.y(iy) : to.z(iz);
                    int row =
                            from.index(axis == Ranges.X ? 0 : ix, axis == Ranges.Y ? 0 : iy, axis == Ranges.Z ? 0 : iz);
                    combined[index++] = cells.combine(
                            values,
                            row + (cells.firstCorner(position) - min) / cells.size * stride,
                            stride,
                            position,
                            bySlope);
                }
            }
        }
        return combined;
    }
}
