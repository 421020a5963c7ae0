package io.github.worldlint.engine.density;

import io.github.worldlint.engine.random.SineTable;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.Arrays;

/** One axis of an {@code upscale}: which corners a block rests on, and with what weights. */
final class UpscaledAxis {
    final int size;
    final DensityFunction.UpscaleMode mode;

    /** The lowest corner that a block rests on, counted from its cell's lower one. */
    private final int first;

    /** By a block's offset in its cell, then by corner. */
    private final float[][] weights;

    UpscaledAxis(DensityFunction.Cells cells) {
        size = cells.size();
        mode = cells.mode();
        weights = new float[size][];
        Arrays.setAll(weights, offset -> weights(mode, (float) offset / (float) size));
        first = weights[0].length == 4 ? -1 : 0;
    }

    private static float[] weights(DensityFunction.UpscaleMode mode, float t) {
        float t2 = t * t;
        float t3 = t2 * t;
        return switch (mode) {
            case NEAREST_NEIGHBOR -> new float[] {1};
            case INTERPOLATE_LINEAR -> new float[] {1 - t, t};
            case INTERPOLATE_COSINE ->
                weights(
                        DensityFunction.UpscaleMode.INTERPOLATE_LINEAR,
                        -(SineTable.ROUNDED.cos(SineTable.PI * t) - 1) / 2);
            case INTERPOLATE_CUBIC ->
                new float[] {
                    -0.5f * t3 + t2 - 0.5f * t,
                    1.5f * t3 - 2.5f * t2 + 1,
                    -1.5f * t3 + 2 * t2 + 0.5f * t,
                    0.5f * t3 - 0.5f * t2
                };
            case B_SPLINE_CUBIC ->
                new float[] {
                    (1 - t) * (1 - t) * (1 - t) / 6,
                    (3 * t3 - 6 * t2 + 4) / 6,
                    (-3 * t3 + 3 * t2 + 3 * t + 1) / 6,
                    t3 / 6
                };
        };
    }

    boolean isLinear() {
        return mode == DensityFunction.UpscaleMode.INTERPOLATE_LINEAR;
    }

    /** Whether some positions are all corners, and have the corners' own values. */
    boolean isAligned(int min, int count, int step) {
        return mode != DensityFunction.UpscaleMode.B_SPLINE_CUBIC
                && min % size == 0
                && (count == 1 || step % size == 0);
    }

    /** The coordinate of the lowest corner that a position rests on. */
    int firstCorner(int position) {
        return (Math.floorDiv(position, size) + first) * size;
    }

    /** How many corners the positions from one to another rest on. */
    int cornerCount(int min, int max) {
        return Math.floorDiv(max, size) - Math.floorDiv(min, size) + weights[0].length;
    }

    /**
     * @param start the index of the position's first corner
     * @param stride from one corner's index to the next
     * @param bySlope whether a linear axis goes by the slope of its cell, as the last one of a volume does
     */
    float combine(float[] corners, int start, int stride, int position, boolean bySlope) {
        int offset = Math.floorMod(position, size);
        if (bySlope && isLinear()) {
            return corners[start] + (corners[start + stride] - corners[start]) * (1 / (float) size) * (float) offset;
        }
        float[] each = weights[offset];
        float sum = each[0] * corners[start];
        for (int i = 1; i < each.length; i++) {
            sum += each[i] * corners[start + i * stride];
        }
        return sum;
    }

    Interval range(Interval corners) {
        Interval hull = Interval.NAI;
        for (float[] each : weights) {
            Interval sum = Interval.exactly(0);
            for (float weight : each) {
                sum = sum.add(corners.mul(Interval.exactly(weight)));
            }
            hull = hull.hull(sum);
        }
        return hull;
    }
}
