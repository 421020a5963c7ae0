package io.github.worldlint.engine.density;

import org.jspecify.annotations.Nullable;

/** The recent point values of functions that ignore y. It is right only where a point has one value, as in {@link Context#exact}. */
final class ColumnMemo {
    private static final int BITS = 12;

    private final @Nullable Sampler[] samplers = new Sampler[1 << BITS];
    private final long[] columns = new long[1 << BITS];
    private final float[] values = new float[1 << BITS];

    float at(Sampler sampler, int number, Context context, int x, int z) {
        long column = ((long) x << Integer.SIZE) | Integer.toUnsignedLong(z);
        int entry = (int) (((column + 1_000_003L * number) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - BITS));
        if (samplers[entry] != sampler || columns[entry] != column) {
            float value = sampler.at(context, x, 0, z);
            samplers[entry] = sampler;
            columns[entry] = column;
            values[entry] = value;
        }
        return values[entry];
    }
}
