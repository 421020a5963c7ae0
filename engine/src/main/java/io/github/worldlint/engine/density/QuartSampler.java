package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.Arrays;

/** A {@code flat_cache} while blocks are filled: its input at the lowest x and z of each quart, and at y = 0. */
final class QuartSampler extends Sampler {
    QuartSampler(DensityFunction source, int axes, Sampler input) {
        super(source, axes, input);
    }

    @Override
    float point(Context context, int x, int y, int z) {
        return inputs[0].at(context, x & ~3, 0, z & ~3);
    }

    @Override
    float[] volume(Context context, Volume volume) {
        if (volume.stepX() != 1 || volume.stepZ() != 1) {
            return super.volume(context, volume);
        }
        int offsetX = volume.minX() & 3;
        int offsetZ = volume.minZ() & 3;
        Volume quarts = new Volume(
                (offsetX + volume.sizeX() + 3) >> 2,
                1,
                (offsetZ + volume.sizeZ() + 3) >> 2,
                volume.minX() & ~3,
                0,
                volume.minZ() & ~3,
                4,
                1,
                4);
        float[] flat = inputs[0].input(context, quarts);
        float[] values = new float[volume.count()];
        for (int iz = 0; iz < volume.sizeZ(); iz++) {
            for (int ix = 0; ix < volume.sizeX(); ix++) {
                int start = volume.index(ix, 0, iz);
                Arrays.fill(
                        values,
                        start,
                        start + volume.sizeY(),
                        flat[quarts.index((offsetX + ix) >> 2, 0, (offsetZ + iz) >> 2)]);
            }
        }
        return values;
    }
}
