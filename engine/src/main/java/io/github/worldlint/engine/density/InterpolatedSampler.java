package io.github.worldlint.engine.density;

import static io.github.worldlint.engine.density.Formulas.lerp;

import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.schema.model.DensityFunction;

/** An {@code interpolated}: the input at the corners of cells that are aligned to the world's origin. */
sealed class InterpolatedSampler extends Sampler permits UpscaleSampler {
    final int width;
    final int height;

    InterpolatedSampler(DensityFunction source, int axes, Sampler input, int width, int height) {
        super(source, axes, input);
        this.width = width;
        this.height = height;
    }

    @Override
    public final boolean isPositional() {
        return false;
    }

    @Override
    float point(Context context, int x, int y, int z) {
        if (context.mustCheck(this)) {
            // Its volume value depends on where the volume starts, so there is no one value to compare with.
            throw new SamplingOrderException();
        }
        int i = Math.floorMod(x, width);
        int j = Math.floorMod(y, height);
        int k = Math.floorMod(z, width);
        if ((i | j | k) == 0) {
            return inputs[0].at(context, x, y, z);
        }
        float[] c = inputs[0].over(context, new Volume(2, 2, 2, x - i, y - j, z - k, width, height, width));
        float tx = (float) i / (float) width;
        float ty = (float) j / (float) height;
        return lerp(
                (float) k / (float) width,
                lerp(ty, lerp(tx, c[0], c[2]), lerp(tx, c[1], c[3])),
                lerp(ty, lerp(tx, c[4], c[6]), lerp(tx, c[5], c[7])));
    }

    @Override
    float[] volume(Context context, Volume volume) {
        if (onlyCorners(volume)) {
            return inputs[0].input(context, volume);
        }
        if (volume.stepX() == 1 && volume.stepY() == 1 && volume.stepZ() == 1) {
            return blocks(context, volume);
        }
        Volume all = Volume.ofBlocks(
                volume.sizeX() * volume.stepX(),
                volume.sizeY() * volume.stepY(),
                volume.sizeZ() * volume.stepZ(),
                volume.minX(),
                volume.minY(),
                volume.minZ());
        context.work.charge(source, all.count());
        float[] blocks = blocks(context, all);
        float[] values = new float[volume.count()];
        for (int iz = 0; iz < volume.sizeZ(); iz++) {
            for (int ix = 0; ix < volume.sizeX(); ix++) {
                for (int iy = 0; iy < volume.sizeY(); iy++) {
                    values[volume.index(ix, iy, iz)] =
                            blocks[all.index(ix * volume.stepX(), iy * volume.stepY(), iz * volume.stepZ())];
                }
            }
        }
        return values;
    }

    boolean onlyCorners(Volume volume) {
        return onCorners(volume.minX(), volume.sizeX(), volume.stepX(), width)
                && onCorners(volume.minY(), volume.sizeY(), volume.stepY(), height)
                && onCorners(volume.minZ(), volume.sizeZ(), volume.stepZ(), width);
    }

    /** Whether {@link LazyCells} can compute it over a volume of blocks. */
    boolean isLinearOver(Volume blocks) {
        return true;
    }

    private static boolean onCorners(int min, int size, int step, int cell) {
        return min % cell == 0 && (step == cell || size == 1);
    }

    /** The corners that a volume of blocks needs. */
    Volume corners(Volume blocks) {
        return new Volume(
                cornerCount(blocks.minX(), blocks.sizeX(), width),
                cornerCount(blocks.minY(), blocks.sizeY(), height),
                cornerCount(blocks.minZ(), blocks.sizeZ(), width),
                Math.floorDiv(blocks.minX(), width) * width,
                Math.floorDiv(blocks.minY(), height) * height,
                Math.floorDiv(blocks.minZ(), width) * width,
                width,
                height,
                width);
    }

    private static int cornerCount(int min, int size, int cell) {
        int last = min + size - 1;
        return Math.floorDiv(last, cell) - Math.floorDiv(min, cell) + (last % cell == 0 ? 1 : 2);
    }

    private float[] blocks(Context context, Volume blocks) {
        Volume corners = corners(blocks);
        float[] cornerValues = inputs[0].input(context, corners);
        float[] values = new float[blocks.count()];
        for (int iz = 0; iz < blocks.sizeZ(); iz++) {
            for (int ix = 0; ix < blocks.sizeX(); ix++) {
                column(
                        corners,
                        cornerValues,
                        blocks.x(ix),
                        blocks.z(iz),
                        blocks.minY(),
                        blocks.sizeY(),
                        values,
                        blocks.index(ix, 0, iz));
            }
        }
        return values;
    }

    /** Interpolates along z, then x, then y by a running sum that starts afresh in each cell. */
    void column(Volume corners, float[] c, int x, int z, int minY, int count, float[] out, int start) {
        int cellX = (x - corners.minX()) / width;
        int cellZ = (z - corners.minZ()) / width;
        // Where the volume ends on a corner, that corner stands in for the far one.
        int farX = Math.min(cellX + 1, corners.sizeX() - 1);
        int farZ = Math.min(cellZ + 1, corners.sizeZ() - 1);
        float tx = (float) (x - corners.x(cellX)) * (1 / (float) width);
        float tz = (float) (z - corners.z(cellZ)) * (1 / (float) width);
        int c00 = corners.index(cellX, 0, cellZ);
        int c01 = corners.index(cellX, 0, farZ);
        int c10 = corners.index(farX, 0, cellZ);
        int c11 = corners.index(farX, 0, farZ);
        int cell = (minY - corners.minY()) / height;
        int offset = minY - corners.y(cell);
        float top = lerp(tx, lerp(tz, c[c00 + cell], c[c01 + cell]), lerp(tz, c[c10 + cell], c[c11 + cell]));
        for (int done = 0; done < count; offset = 0) {
            float bottom = top;
            cell = Math.min(cell + 1, corners.sizeY() - 1);
            top = lerp(tx, lerp(tz, c[c00 + cell], c[c01 + cell]), lerp(tz, c[c10 + cell], c[c11 + cell]));
            float step = (top - bottom) * (1 / (float) height);
            float value = bottom + step * (float) offset;
            for (int end = done + Math.min(count - done, height - offset); done < end; done++) {
                out[start + done] = value;
                value += step;
            }
        }
    }
}
