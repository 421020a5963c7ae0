package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.noise.BlendedNoise;
import io.github.worldlint.engine.noise.EndIslands;
import io.github.worldlint.engine.noise.NoiseStack;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.Arrays;

/** The nodes that depend on the position alone. */
final class SourceSamplers {
    private SourceSamplers() {}

    static final class Constant extends Sampler {
        final float value;

        Constant(DensityFunction source, int axes, float value) {
            super(source, axes);
            this.value = value;
        }

        @Override
        float point(Context context, int x, int y, int z) {
            return value;
        }

        @Override
        float[] volume(Context context, Volume volume) {
            float[] values = new float[volume.count()];
            Arrays.fill(values, value);
            return values;
        }
    }

    /** The {@code beardifier}, which is 0 unless a chunk is filled with its structures. */
    static final class Beard extends Sampler {
        Beard(DensityFunction source) {
            super(source, Ranges.XYZ);
        }

        @Override
        public boolean isPositional() {
            return false;
        }

        @Override
        float point(Context context, int x, int y, int z) {
            return context.beardifier.isEmpty() ? 0 : volume(context, Volume.ofBlocks(1, 1, 1, x, y, z))[0];
        }

        @Override
        float[] volume(Context context, Volume volume) {
            return context.beardifier.over(volume, context.work, source);
        }
    }

    static final class Gradient extends Sampler {
        private final DensityFunction.Gradient gradient;

        Gradient(DensityFunction.Gradient gradient, int axes) {
            super(gradient, axes);
            this.gradient = gradient;
        }

        @Override
        float point(Context context, int x, int y, int z) {
            return Formulas.gradient(gradient, axes == Ranges.Y ? y : axes == Ranges.X ? x : z);
        }

        @Override
        float[] volume(Context context, Volume volume) {
            if (axes != Ranges.Y) {
                return super.volume(context, volume);
            }
            float[] values = new float[volume.count()];
            for (int iy = 0; iy < volume.sizeY(); iy++) {
                values[iy] = Formulas.gradient(gradient, volume.y(iy));
            }
            for (int start = volume.sizeY(); start < values.length; start += volume.sizeY()) {
                System.arraycopy(values, 0, values, start, volume.sizeY());
            }
            return values;
        }
    }

    static final class Distance extends Sampler {
        private final DensityFunction.DistanceToPoint distance;

        Distance(DensityFunction.DistanceToPoint distance) {
            super(distance, Ranges.XYZ);
            this.distance = distance;
        }

        @Override
        float point(Context context, int x, int y, int z) {
            return Formulas.distance(distance, x, y, z);
        }
    }

    static final class Islands extends Sampler {
        private final EndIslands islands;

        Islands(DensityFunction source, EndIslands islands) {
            super(source, Ranges.X | Ranges.Z);
            this.islands = islands;
        }

        @Override
        float point(Context context, int x, int y, int z) {
            context.work.charge(source, (long) EndIslands.OCTAVES * Work.STEP);
            return islands.sample(x, z);
        }
    }

    static final class Blended extends Sampler {
        final BlendedNoise noise;

        Blended(DensityFunction source, BlendedNoise noise) {
            super(source, Ranges.XYZ);
            this.noise = noise;
        }

        @Override
        float point(Context context, int x, int y, int z) {
            context.work.chargeOctaves(source, noise.octaves());
            return noise.sample(x, y, z);
        }
    }

    /** A {@code noise} without shifts. */
    static final class Noise extends Sampler {
        final NoiseStack noise;
        final double xzScale;
        final double yScale;

        Noise(DensityFunction.Noise source, int axes, NoiseStack noise) {
            super(source, axes);
            this.noise = noise;
            this.xzScale = source.xzScale();
            this.yScale = source.yScale();
        }

        @Override
        float point(Context context, int x, int y, int z) {
            context.work.chargeOctaves(source, noise.octaves());
            float value = noise.sample(x * xzScale, y * yScale, z * xzScale);
            return context.mustCheck(this)
                    ? context.agreed(this, value, volume(context, Volume.ofBlocks(1, 1, 1, x, y, z))[0])
                    : value;
        }

        @Override
        float[] volume(Context context, Volume volume) {
            context.work.chargeOctaves(source, (long) noise.octaves() * volume.count());
            float[] values = new float[volume.count()];
            noise.addTo(volume, xzScale, yScale, 1, values);
            return values;
        }
    }

    /** Volumes go point by point: the scale is a power of two, so both groupings of the coordinates agree. */
    static final class Shift extends Sampler {
        private final DensityFunction.ShiftType type;
        private final NoiseStack noise;

        Shift(DensityFunction.Shift source, int axes, NoiseStack noise) {
            super(source, axes);
            this.type = source.type();
            this.noise = noise;
        }

        @Override
        float point(Context context, int x, int y, int z) {
            context.work.chargeOctaves(source, noise.octaves());
            return 4
                    * switch (type) {
                        case SHIFT -> noise.sample(0.25 * x, 0.25 * y, 0.25 * z);
                        case SHIFT_A -> noise.sample(0.25 * x, 0, 0.25 * z);
                        case SHIFT_B -> noise.sample(0.25 * z, 0.25 * x, 0);
                    };
        }
    }
}
