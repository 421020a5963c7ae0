package io.github.worldlint.engine.density;

import io.github.worldlint.schema.model.DensityFunction.BinaryType;
import java.util.Arrays;

/** The lazy nodes that compute from their inputs. Cheap operations run over the whole tile, which vectorises. */
final class LazyArithmetic {
    private LazyArithmetic() {}

    static Lazy combining(Grid grid, ArithmeticSamplers.Combining sampler, Lazy left, Lazy right) {
        if (!(sampler instanceof ArithmeticSamplers.Binary binary)) {
            return new Combining(grid, sampler, left, right);
        }
        if (binary.type == BinaryType.MIN || binary.type == BinaryType.MAX) {
            return new Extreme(grid, binary, left, right);
        }
        if (binary.type == BinaryType.ADD || binary.type == BinaryType.MUL) {
            if (right instanceof LazySources.Constant constant) {
                return new WithConstant(grid, binary, left, constant.value);
            }
            if (left instanceof LazySources.Constant constant) {
                return new WithConstant(grid, binary, right, constant.value);
            }
        }
        return new Combining(grid, sampler, left, right);
    }

    static final class Mapping extends Lazy {
        private final ArithmeticSamplers.Mapping sampler;
        private final Lazy input;

        Mapping(Grid grid, ArithmeticSamplers.Mapping sampler, Lazy input) {
            super(grid, sampler.source);
            this.sampler = sampler;
            this.input = input;
        }

        @Override
        void compute(long[] lanes, float[] out) {
            if (sampler instanceof ArithmeticSamplers.Clamp clamp
                    && (input.bound().hi < clamp.min || input.lo > clamp.max)) {
                Arrays.fill(out, clamp.apply(input.lo));
            } else {
                sampler.apply(input.values(lanes), out, grid.tile.count());
            }
        }

        @Override
        void computeBounds() {
            input.bound();
            float a = sampler.apply(input.lo);
            float b = sampler.apply(input.hi);
            boolean holdsZero = input.lo <= 0 && input.hi >= 0;
            if (Float.isNaN(input.lo)) {
                setUnknown();
            } else if (sampler instanceof ArithmeticSamplers.Clamp) {
                setBounds(a, b);
            } else if (sampler instanceof ArithmeticSamplers.Unary unary) {
                switch (unary.type) {
                    case ABS, SQUARE -> setBounds(holdsZero ? 0 : Math.min(a, b), Math.max(a, b));
                    case RECIPROCAL -> setSpan(holdsZero ? Float.NaN : a, b);
                    // Their rounding may step back by an ulp or two, but never past zero.
                    case SQUEEZE, LOG -> setBounds(a - Math.abs(a) * 1e-5f, b + Math.abs(b) * 1e-5f);
                    case CUBE, SQRT, HALF_NEGATIVE, QUARTER_NEGATIVE, NEGATE, SIGN -> setSpan(a, b);
                }
            } else {
                setUnknown();
            }
        }
    }

    static final class WithConstant extends Lazy {
        private final boolean adds;
        private final Lazy input;
        private final float constant;

        WithConstant(Grid grid, ArithmeticSamplers.Binary sampler, Lazy input, float constant) {
            super(grid, sampler.source);
            this.adds = sampler.type == BinaryType.ADD;
            this.input = input;
            this.constant = constant;
        }

        @Override
        void compute(long[] lanes, float[] out) {
            float[] in = input.values(lanes);
            int count = grid.tile.count();
            if (adds) {
                for (int i = 0; i < count; i++) {
                    out[i] = in[i] + constant;
                }
            } else {
                for (int i = 0; i < count; i++) {
                    out[i] = in[i] * constant;
                }
            }
        }

        @Override
        void computeBounds() {
            input.bound();
            setSpan(adds ? input.lo + constant : input.lo * constant, adds ? input.hi + constant : input.hi * constant);
        }
    }

    static final class Combining extends Lazy {
        private final ArithmeticSamplers.Combining sampler;
        private final Lazy left;
        private final Lazy right;

        Combining(Grid grid, ArithmeticSamplers.Combining sampler, Lazy left, Lazy right) {
            super(grid, sampler.source);
            this.sampler = sampler;
            this.left = left;
            this.right = right;
        }

        @Override
        void compute(long[] lanes, float[] out) {
            sampler.apply(left.values(lanes), right.values(lanes), out, grid.tile.count());
        }

        @Override
        void computeBounds() {
            left.bound();
            right.bound();
            if (!(sampler instanceof ArithmeticSamplers.Binary binary)) {
                setUnknown();
            } else if (binary.type == BinaryType.ADD) {
                setBounds(left.lo + right.lo, left.hi + right.hi);
            } else if (binary.type == BinaryType.SUB) {
                setBounds(left.lo - right.hi, left.hi - right.lo);
            } else if (binary.type == BinaryType.MUL) {
                setProduct(left.lo, left.hi, right.lo, right.hi);
            } else if (right.lo > 0 || right.hi < 0) {
                setBounds(
                        Math.min(
                                Math.min(left.lo / right.lo, left.lo / right.hi),
                                Math.min(left.hi / right.lo, left.hi / right.hi)),
                        Math.max(
                                Math.max(left.lo / right.lo, left.lo / right.hi),
                                Math.max(left.hi / right.lo, left.hi / right.hi)));
            } else {
                setUnknown();
            }
        }
    }

    /** A {@code min} or {@code max}, which skips its right operand where that cannot win. */
    static final class Extreme extends Lazy {
        private final boolean min;
        private final Lazy left;
        private final Lazy right;

        Extreme(Grid grid, ArithmeticSamplers.Binary sampler, Lazy left, Lazy right) {
            super(grid, sampler.source);
            this.min = sampler.type == BinaryType.MIN;
            this.left = left;
            this.right = right;
        }

        @Override
        void compute(long[] lanes, float[] out) {
            int height = grid.tile.sizeY();
            float[] l = left.values(lanes);
            right.bound();
            if (min ? left.bound().hi <= right.lo : left.bound().lo >= right.hi) {
                System.arraycopy(l, 0, out, 0, grid.tile.count());
                return;
            }
            if (min ? left.lo > right.lo : left.hi < right.hi) {
                ArrayMath.binary(min ? BinaryType.MIN : BinaryType.MAX, l, right.values(lanes), out, grid.tile.count());
                return;
            }
            Lanes.copy(lanes, height, l, out);
            long[] settled = min
                    ? Lanes.within(lanes, height, l, Float.NEGATIVE_INFINITY, right.lo)
                    : Lanes.within(lanes, height, l, right.hi, Float.POSITIVE_INFINITY);
            long[] open = Lanes.without(lanes, settled);
            if (Lanes.isEmpty(open)) {
                return;
            }
            float[] r = right.values(open);
            for (int column = 0; column < open.length; column++) {
                int i = column * height;
                for (long rest = open[column]; rest != 0; rest >>>= 1, i++) {
                    if ((rest & 1) != 0 && (min ? r[i] < l[i] : r[i] > l[i])) {
                        out[i] = r[i];
                    }
                }
            }
        }

        @Override
        void computeBounds() {
            left.bound();
            right.bound();
            if (min) {
                setBounds(Math.min(left.lo, right.lo), Math.min(left.hi, right.hi));
            } else {
                setBounds(Math.max(left.lo, right.lo), Math.max(left.hi, right.hi));
            }
        }
    }

    static final class Spline extends Lazy {
        private final SplineSampler sampler;
        private final Lazy[] coordinates;

        Spline(Grid grid, SplineSampler sampler, Lazy[] coordinates) {
            super(grid, sampler.source);
            this.sampler = sampler;
            this.coordinates = coordinates;
            grid.fullPrice += sampler.cost;
        }

        @Override
        void compute(long[] lanes, float[] out) {
            grid.work.charge(source, sampler.cost * Lanes.count(lanes));
            float[][] known = new float[coordinates.length][];
            Curve.Coordinates reader = (coordinate, position) -> {
                if (known[coordinate] == null) {
                    known[coordinate] = coordinates[coordinate].values(lanes);
                }
                return known[coordinate][position];
            };
            Lanes.forEach(lanes, grid.tile.sizeY(), i -> out[i] = sampler.curve.at(reader, i));
        }

        @Override
        void computeBounds() {
            double[] bounds = sampler.curve.bounds(coordinates);
            setBounds((float) bounds[0], (float) bounds[1]);
        }
    }
}
