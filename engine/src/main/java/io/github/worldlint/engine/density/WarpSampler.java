package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.IntSummaryStatistics;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A {@code domain_warp}. Its inputs are the function to move, and then the offsets along x, y and z. */
final class WarpSampler extends Sampler {
    /** A box around the moved positions that holds more than this many for each of them is not sampled whole. */
    private static final int MOST_SURPLUS = 16;

    private final boolean isShift;

    /** Whether the input is asked at y = 0, so that the offset along y is not sampled. */
    private final boolean isFlat;

    /** @param isShift whether every offset is a constant */
    WarpSampler(DensityFunction source, int axes, boolean isShift, boolean inputHasY, Sampler... inputs) {
        super(source, axes, inputs);
        this.isShift = isShift;
        this.isFlat = !isShift && !inputHasY;
    }

    @Override
    float point(Context context, int x, int y, int z) {
        return inputs[0].at(
                context,
                x + (int) inputs[1].at(context, x, y, z),
                isFlat ? 0 : y + (int) inputs[2].at(context, x, y, z),
                z + (int) inputs[3].at(context, x, y, z));
    }

    @Override
    float[] volume(Context context, Volume volume) {
        if (isShift) {
            return inputs[0].input(
                    context,
                    new Volume(
                            volume.sizeX(),
                            volume.sizeY(),
                            volume.sizeZ(),
                            volume.minX() + (int) inputs[1].at(context, 0, 0, 0),
                            volume.minY() + (int) inputs[2].at(context, 0, 0, 0),
                            volume.minZ() + (int) inputs[3].at(context, 0, 0, 0),
                            volume.stepX(),
                            volume.stepY(),
                            volume.stepZ()));
        }
        int[] xs = moved(inputs[1].input(context, volume), i -> volume.x(i / volume.sizeY() % volume.sizeX()));
        int[] ys = isFlat
                ? new int[xs.length]
                : moved(inputs[2].input(context, volume), i -> volume.y(i % volume.sizeY()));
        int[] zs = moved(inputs[3].input(context, volume), i -> volume.z(i / volume.sizeY() / volume.sizeX()));
        Volume box = around(xs, ys, zs);
        float[] inBox = box == null ? new float[0] : inputs[0].input(context, box);
        float[] values = new float[xs.length];
        for (int i = 0; i < values.length; i++) {
            values[i] =
                    box == null ? inputs[0].at(context, xs[i], ys[i], zs[i]) : inBox[box.indexOf(xs[i], ys[i], zs[i])];
        }
        return values;
    }

    private static int[] moved(float[] offsets, IntUnaryOperator coordinate) {
        return IntStream.range(0, offsets.length)
                .map(i -> coordinate.applyAsInt(i) + (int) offsets[i])
                .toArray();
    }

    /** Null if it would be too large. */
    private static @Nullable Volume around(int[] xs, int[] ys, int[] zs) {
        IntSummaryStatistics x = IntStream.of(xs).summaryStatistics();
        IntSummaryStatistics y = IntStream.of(ys).summaryStatistics();
        IntSummaryStatistics z = IntStream.of(zs).summaryStatistics();
        return extent(x) * extent(y) * extent(z) > (double) MOST_SURPLUS * xs.length
                ? null
                : Volume.ofBlocks(
                        (int) extent(x), (int) extent(y), (int) extent(z), x.getMin(), y.getMin(), z.getMin());
    }

    private static double extent(IntSummaryStatistics coordinates) {
        return (double) coordinates.getMax() - coordinates.getMin() + 1;
    }
}
