package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.noise.NoiseStack;
import io.github.worldlint.schema.model.DensityFunction;

/** A {@code noise} with shifts, which uses the noise's point form even within a volume. */
final class ShiftedNoiseSampler extends Sampler {
    final NoiseStack noise;
    final double xzScale;
    final double yScale;

    ShiftedNoiseSampler(DensityFunction.Noise source, int axes, NoiseStack noise, Sampler... shifts) {
        super(source, axes, shifts);
        this.noise = noise;
        this.xzScale = source.xzScale();
        this.yScale = source.yScale();
    }

    float sample(int x, int y, int z, float shiftX, float shiftY, float shiftZ) {
        return noise.sample(x * xzScale + shiftX, y * yScale + shiftY, z * xzScale + shiftZ);
    }

    @Override
    float point(Context context, int x, int y, int z) {
        context.work.chargeOctaves(source, noise.octaves());
        return sample(
                x,
                y,
                z,
                inputs[0].at(context, x, y, z),
                inputs[1].at(context, x, y, z),
                inputs[2].at(context, x, y, z));
    }

    @Override
    float[] volume(Context context, Volume volume) {
        context.work.chargeOctaves(source, (long) noise.octaves() * volume.count());
        float[] values = inputs[0].input(context, volume);
        float[] shiftY = inputs[1].input(context, volume);
        float[] shiftZ = inputs[2].input(context, volume);
        int i = 0;
        for (int iz = 0; iz < volume.sizeZ(); iz++) {
            for (int ix = 0; ix < volume.sizeX(); ix++) {
                for (int iy = 0; iy < volume.sizeY(); iy++, i++) {
                    values[i] = sample(volume.x(ix), volume.y(iy), volume.z(iz), values[i], shiftY[i], shiftZ[i]);
                }
            }
        }
        return values;
    }
}
