package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.DensityFunction.BinaryType;
import io.github.worldlint.schema.model.DensityFunction.RoundingType;
import io.github.worldlint.schema.model.DensityFunction.UnaryType;

/** The nodes that compute from their inputs' values, position by position. */
final class ArithmeticSamplers {
    private ArithmeticSamplers() {}

    /** A node of one input. */
    abstract static class Mapping extends Sampler {
        Mapping(DensityFunction source, int axes, Sampler input) {
            super(source, axes, input);
        }

        abstract float apply(float value);

        void apply(float[] in, float[] out, int count) {
            for (int i = 0; i < count; i++) {
                out[i] = apply(in[i]);
            }
        }

        @Override
        final float point(Context context, int x, int y, int z) {
            return apply(inputs[0].at(context, x, y, z));
        }

        @Override
        final float[] volume(Context context, Volume volume) {
            float[] values = inputs[0].input(context, volume);
            apply(values, values, values.length);
            return values;
        }
    }

    /** A node of two inputs. */
    abstract static class Combining extends Sampler {
        Combining(DensityFunction source, int axes, Sampler left, Sampler right) {
            super(source, axes, left, right);
        }

        /** The volume definition. */
        abstract float apply(float left, float right);

        void apply(float[] left, float[] right, float[] out, int count) {
            for (int i = 0; i < count; i++) {
                out[i] = apply(left[i], right[i]);
            }
        }

        @Override
        float point(Context context, int x, int y, int z) {
            return apply(inputs[0].at(context, x, y, z), inputs[1].at(context, x, y, z));
        }

        @Override
        final float[] volume(Context context, Volume volume) {
            float[] values = inputs[0].input(context, volume);
            apply(values, inputs[1].input(context, volume), values, values.length);
            return values;
        }
    }

    static final class Unary extends Mapping {
        final UnaryType type;

        Unary(DensityFunction.Unary source, int axes, Sampler input) {
            super(source, axes, input);
            this.type = source.type();
        }

        @Override
        float apply(float value) {
            return Formulas.unary(type, value);
        }

        @Override
        void apply(float[] in, float[] out, int count) {
            ArrayMath.unary(type, in, out, count);
        }
    }

    static final class Clamp extends Mapping {
        final float min;
        final float max;

        Clamp(DensityFunction.Clamp source, int axes, Sampler input) {
            super(source, axes, input);
            this.min = source.min();
            this.max = source.max();
        }

        @Override
        float apply(float value) {
            return Formulas.clamp(value, min, max);
        }

        @Override
        void apply(float[] in, float[] out, int count) {
            for (int i = 0; i < count; i++) {
                out[i] = Formulas.clamp(in[i], min, max);
            }
        }
    }

    static final class ConstantPower extends Mapping {
        final float exponent;

        ConstantPower(DensityFunction source, int axes, Sampler base, float exponent) {
            super(source, axes, base);
            this.exponent = exponent;
        }

        @Override
        float apply(float value) {
            return Formulas.powOfConstant(value, exponent);
        }
    }

    static final class Power extends Combining {
        Power(DensityFunction source, int axes, Sampler base, Sampler exponent) {
            super(source, axes, base, exponent);
        }

        @Override
        float apply(float base, float exponent) {
            return Formulas.pow(base, exponent);
        }
    }

    static final class Rounding extends Combining {
        private final RoundingType type;

        Rounding(DensityFunction.Rounding source, int axes, Sampler input, Sampler multiple) {
            super(source, axes, input, multiple);
            this.type = source.type();
        }

        @Override
        float apply(float value, float multiple) {
            return Formulas.toMultiple(type, value, multiple);
        }
    }

    static final class Binary extends Combining {
        final BinaryType type;
        final float shortcut;

        /**
         * @param shortcut the left value at which a point skips the right operand: 0 for {@code mul} and {@code div}, the
         *     right operand's bound for {@code min} and {@code max}, or NaN for never
         */
        Binary(DensityFunction source, int axes, BinaryType type, Sampler left, Sampler right, float shortcut) {
            super(source, axes, left, right);
            this.type = type;
            this.shortcut = shortcut;
        }

        @Override
        float point(Context context, int x, int y, int z) {
            float left = inputs[0].at(context, x, y, z);
            if (context.mustCheck(this)) {
                float right = inputs[1].at(context, x, y, z);
                float[] byPoint = {left};
                applyByPoint(byPoint, new float[] {right});
                return context.agreed(this, byPoint[0], apply(left, right));
            }
            if (type == BinaryType.MIN) {
                return left <= shortcut ? left : Math.min(left, inputs[1].at(context, x, y, z));
            }
            if (type == BinaryType.MAX) {
                return left >= shortcut ? left : Math.max(left, inputs[1].at(context, x, y, z));
            }
            return left == shortcut ? 0 : apply(left, inputs[1].at(context, x, y, z));
        }

        /** The definition of {@link #point}, for many values at once. The results replace the left ones. */
        void applyByPoint(float[] left, float[] right) {
            if (type == BinaryType.MIN) {
                for (int i = 0; i < left.length; i++) {
                    left[i] = left[i] <= shortcut ? left[i] : Math.min(left[i], right[i]);
                }
            } else if (type == BinaryType.MAX) {
                for (int i = 0; i < left.length; i++) {
                    left[i] = left[i] >= shortcut ? left[i] : Math.max(left[i], right[i]);
                }
            } else if (Float.isNaN(shortcut)) {
                apply(left, right, left, left.length);
            } else {
                for (int i = 0; i < left.length; i++) {
                    left[i] = left[i] == shortcut ? 0 : apply(left[i], right[i]);
                }
            }
        }

        @Override
        float apply(float left, float right) {
            return switch (type) {
                case ADD -> left + right;
                case SUB -> left - right;
                case MUL -> left * right;
                case DIV -> left / right;
                case MIN -> right < left ? right : left;
                case MAX -> right > left ? right : left;
            };
        }

        @Override
        void apply(float[] left, float[] right, float[] out, int count) {
            ArrayMath.binary(type, left, right, out, count);
        }
    }
}
