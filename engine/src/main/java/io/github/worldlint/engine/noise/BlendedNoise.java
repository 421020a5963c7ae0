package io.github.worldlint.engine.noise;

import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.model.DensityFunction;

/** The 3D terrain noise from before 1.18: two stacks, and a third that chooses between them. */
public final class BlendedNoise {
    private static final double BASE_SCALE = 684.412;
    private static final int LIMIT_OCTAVES = 16;
    private static final double LIMIT_SCALE = 65535.0 / 65536;

    final NoiseStack low;
    final NoiseStack high;
    final NoiseStack selector;
    final double xzScale;
    final double yScale;
    final double selectorXzScale;
    final double selectorYScale;

    public BlendedNoise(RandomSource random, DensityFunction.OldBlendedNoise fields) {
        xzScale = BASE_SCALE * fields.xzScale();
        yScale = BASE_SCALE * fields.yScale();
        selectorXzScale = xzScale / fields.xzFactor();
        selectorYScale = yScale / fields.yFactor();
        low = NoiseStack.fractal(random, 1 - LIMIT_OCTAVES, smear(fields), LIMIT_SCALE);
        high = NoiseStack.fractal(random, 1 - LIMIT_OCTAVES, smear(fields), LIMIT_SCALE);
        selector = NoiseStack.fractal(random, -7, smear(fields) / fields.yFactor(), 12.75);
    }

    private static double smear(DensityFunction.OldBlendedNoise fields) {
        return BASE_SCALE * fields.yScale() * fields.smearScaleMultiplier();
    }

    /** The game's estimate of the greatest magnitude, which needs no seed. */
    public static float declaredReach(DensityFunction.OldBlendedNoise fields) {
        float reach = 0;
        for (int i = 0; i < LIMIT_OCTAVES; i++) {
            reach += PerlinNoise.declaredReach(Math.scalb(smear(fields), -i))
                    * NoiseStack.fractalAmplitude(LIMIT_OCTAVES, LIMIT_SCALE, i);
        }
        return reach;
    }

    /** No sample is greater in magnitude. */
    public float provenReach() {
        return low.provenReach();
    }

    /** The Perlin evaluations in a sample that needs only one of the two stacks, as most do. */
    public int octaves() {
        return selector.octaves() + low.octaves();
    }

    public float sample(int x, int y, int z) {
        float t = selector.sample(x * selectorXzScale, y * selectorYScale, z * selectorXzScale) + 0.5f;
        float first = t >= 1 ? 0 : low.sample(x * xzScale, y * yScale, z * xzScale);
        float second = t <= 0 ? 0 : high.sample(x * xzScale, y * yScale, z * xzScale);
        return blend(t, first, second);
    }

    static float blend(float t, float first, float second) {
        if (t <= 0) {
            return first;
        }
        return t >= 1 ? second : PerlinNoise.lerp(t, first, second);
    }
}
