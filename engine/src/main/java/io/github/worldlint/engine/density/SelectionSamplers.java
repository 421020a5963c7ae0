package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.schema.model.DensityFunction;

/** The nodes that choose among their inputs. A point samples only the chosen one, and a volume samples them all. */
final class SelectionSamplers {
    private SelectionSamplers() {}

    /** The inputs are alpha, first and second. */
    static final class Lerp extends Sampler {
        Lerp(DensityFunction source, int axes, Sampler... inputs) {
            super(source, axes, inputs);
        }

        @Override
        float point(Context context, int x, int y, int z) {
            float alpha = inputs[0].at(context, x, y, z);
            if (alpha == 0 || alpha == 1) {
                return inputs[alpha == 0 ? 1 : 2].at(context, x, y, z);
            }
            return Formulas.lerp(alpha, inputs[1].at(context, x, y, z), inputs[2].at(context, x, y, z));
        }

        @Override
        float[] volume(Context context, Volume volume) {
            float[] values = inputs[0].input(context, volume);
            float[] first = inputs[1].input(context, volume);
            float[] second = inputs[2].input(context, volume);
            for (int i = 0; i < values.length; i++) {
                values[i] = Formulas.blend(values[i], first[i], second[i]);
            }
            return values;
        }
    }

    /** The inputs are the input, the branch in range and the branch out of range. */
    static final class RangeChoice extends Sampler {
        final float min;
        final float max;

        RangeChoice(DensityFunction.RangeChoice source, int axes, Sampler... inputs) {
            super(source, axes, inputs);
            this.min = source.minInclusive();
            this.max = source.maxExclusive();
        }

        boolean inRange(float value) {
            return value >= min && value < max;
        }

        @Override
        float point(Context context, int x, int y, int z) {
            return inputs[inRange(inputs[0].at(context, x, y, z)) ? 1 : 2].at(context, x, y, z);
        }

        @Override
        float[] volume(Context context, Volume volume) {
            // The game samples this branch before the input, which caches can tell.
            float[] values = inputs[1].input(context, volume);
            float[] input = inputs[0].input(context, volume);
            float[] outside = inputs[2].input(context, volume);
            for (int i = 0; i < values.length; i++) {
                values[i] = inRange(input[i]) ? values[i] : outside[i];
            }
            return values;
        }
    }

    /** The inputs are the input, then the functions. */
    static final class IntervalSelect extends Sampler {
        final float[] thresholds;

        IntervalSelect(DensityFunction.IntervalSelect source, int axes, Sampler... inputs) {
            super(source, axes, inputs);
            thresholds = new float[source.thresholds().size()];
            for (int i = 0; i < thresholds.length; i++) {
                thresholds[i] = source.thresholds().get(i);
            }
        }

        /** The index of the input that a value chooses. */
        int branch(float value) {
            return 1 + Formulas.interval(thresholds, value);
        }

        @Override
        float point(Context context, int x, int y, int z) {
            return inputs[branch(inputs[0].at(context, x, y, z))].at(context, x, y, z);
        }

        @Override
        float[] volume(Context context, Volume volume) {
            float[] values = inputs[0].input(context, volume);
            int[] chosen = new int[values.length];
            for (int i = 0; i < values.length; i++) {
                chosen[i] = branch(values[i]);
            }
            for (int branch = 1; branch < inputs.length; branch++) {
                float[] branchValues = inputs[branch].over(context, volume);
                for (int i = 0; i < values.length; i++) {
                    values[i] = chosen[i] == branch ? branchValues[i] : values[i];
                }
            }
            return values;
        }
    }
}
