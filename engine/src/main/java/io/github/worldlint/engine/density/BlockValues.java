package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Volume;

/** The values of one density function over the blocks of a chunk. */
public interface BlockValues {
    float at(int x, int y, int z);

    /** Of the blocks of a column that {@code lanes} names, those whose value may be above 0 or NaN. */
    default long maybePositive(int x, int baseY, int z, long lanes) {
        return lanes;
    }

    /** One volume sample, taken now. A block outside the volume is sampled by point. */
    static BlockValues sampled(Sampler sampler, Context context, Volume volume) {
        float[] values = sampler.over(context, volume);
        return (x, y, z) -> {
            int index = volume.indexOf(x, y, z);
            return index >= 0 ? values[index] : sampler.at(context, x, y, z);
        };
    }
}
