package io.github.worldlint.engine.density;

import io.github.worldlint.schema.model.DensityFunction;
import org.jspecify.annotations.Nullable;

/** The lazy nodes that choose. Each branch is computed only at the positions that choose it. */
final class LazySelection {
    private LazySelection() {}

    private static void take(Lazy branch, long[] lanes, float[] out) {
        if (!Lanes.isEmpty(lanes)) {
            Lanes.copy(lanes, branch.grid.tile.sizeY(), branch.values(lanes), out);
        }
    }

    static final class Lerp extends Lazy {
        private final Lazy alpha;
        private final Lazy first;
        private final Lazy second;

        Lerp(Grid grid, DensityFunction source, Lazy[] inputs) {
            super(grid, source);
            this.alpha = inputs[0];
            this.first = inputs[1];
            this.second = inputs[2];
        }

        /** The end that the whole box takes, if there is one. */
        private @Nullable Lazy decided() {
            if (alpha.bound().lo != alpha.hi) {
                return null;
            }
            return alpha.lo == 0 ? first : alpha.lo == 1 ? second : null;
        }

        @Override
        void compute(long[] lanes, float[] out) {
            Lazy end = decided();
            if (end != null) {
                System.arraycopy(end.values(lanes), 0, out, 0, grid.tile.count());
                return;
            }
            int height = grid.tile.sizeY();
            float[] weights = alpha.values(lanes);
            long[] needFirst = Lanes.without(lanes, Lanes.within(lanes, height, weights, 1, 1));
            long[] needSecond = Lanes.without(lanes, Lanes.within(lanes, height, weights, 0, 0));
            float[] from = Lanes.isEmpty(needFirst) ? out : first.values(needFirst);
            float[] to = Lanes.isEmpty(needSecond) ? out : second.values(needSecond);
            for (int column = 0; column < lanes.length; column++) {
                for (long rest = lanes[column]; rest != 0; rest &= rest - 1) {
                    int i = column * height + Long.numberOfTrailingZeros(rest);
                    out[i] = Formulas.blend(weights[i], from[i], to[i]);
                }
            }
        }

        @Override
        void computeBounds() {
            Lazy end = decided();
            if (end != null) {
                setBounds(end.bound().lo, end.hi);
                return;
            }
            setProduct(alpha.lo, alpha.hi, second.bound().lo - first.bound().hi, second.hi - first.lo);
            setBounds(first.lo + lo, first.hi + hi);
            if (alpha.lo <= 1 && alpha.hi >= 1) {
                include(second);
            }
        }
    }

    static final class RangeChoice extends Lazy {
        private final float min;
        private final float max;
        private final Lazy input;
        private final Lazy inside;
        private final Lazy outside;

        RangeChoice(Grid grid, SelectionSamplers.RangeChoice sampler, Lazy[] inputs) {
            super(grid, sampler.source);
            this.min = sampler.min;
            this.max = Math.nextDown(sampler.max);
            this.input = inputs[0];
            this.inside = inputs[1];
            this.outside = inputs[2];
        }

        /** The branch that the whole box takes, if the input's bounds tell. */
        private @Nullable Lazy decided() {
            if (input.bound().lo >= min && input.hi <= max) {
                return inside;
            }
            return input.hi < min || input.lo > max ? outside : null;
        }

        @Override
        void compute(long[] lanes, float[] out) {
            Lazy branch = decided();
            if (branch != null) {
                System.arraycopy(branch.values(lanes), 0, out, 0, grid.tile.count());
                return;
            }
            long[] within = Lanes.within(lanes, grid.tile.sizeY(), input.values(lanes), min, max);
            take(inside, within, out);
            take(outside, Lanes.without(lanes, within), out);
        }

        @Override
        void computeBounds() {
            Lazy branch = decided();
            Lazy one = (branch != null ? branch : inside).bound();
            setBounds(one.lo, one.hi);
            if (branch == null) {
                include(outside.bound());
            }
        }
    }

    static final class IntervalSelect extends Lazy {
        private final SelectionSamplers.IntervalSelect sampler;
        private final Lazy[] inputs;

        IntervalSelect(Grid grid, SelectionSamplers.IntervalSelect sampler, Lazy[] inputs) {
            super(grid, sampler.source);
            this.sampler = sampler;
            this.inputs = inputs;
        }

        @Override
        void compute(long[] lanes, float[] out) {
            float[] input = inputs[0].values(lanes);
            long[] left = lanes;
            for (int i = 0; i < sampler.thresholds.length && !Lanes.isEmpty(left); i++) {
                long[] below = Lanes.within(
                        left, grid.tile.sizeY(), input, Float.NEGATIVE_INFINITY, Math.nextDown(sampler.thresholds[i]));
                take(inputs[i + 1], below, out);
                left = Lanes.without(left, below);
            }
            take(inputs[inputs.length - 1], left, out);
        }

        @Override
        void computeBounds() {
            Lazy input = inputs[0].bound();
            int branch = Float.isNaN(input.lo) ? 1 : sampler.branch(input.lo);
            setBounds(inputs[branch].bound().lo, inputs[branch].hi);
            for (int last = sampler.branch(input.hi); branch < last; ) {
                include(inputs[++branch].bound());
            }
        }
    }
}
