package io.github.worldlint.engine.random;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.schema.model.FloatProvider;
import io.github.worldlint.schema.model.HeightProvider;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.Node;

/** Draws from int, float and height providers. */
public final class Providers {
    private Providers() {}

    public static int sample(IntProvider provider, RandomSource random) {
        try {
            return provider.accept(new IntDraw(random));
        } catch (GenerationException e) {
            throw located(e, provider);
        }
    }

    public static int sample(HeightProvider provider, Heights heights, RandomSource random) {
        try {
            return provider.accept(new HeightDraw(heights, random));
        } catch (GenerationException e) {
            throw located(e, provider);
        }
    }

    public static float sample(FloatProvider provider, RandomSource random) {
        return provider.accept(new FloatDraw(random));
    }

    private static GenerationException located(GenerationException e, Node provider) {
        return new GenerationException(e.at().orElse(provider.at()), String.valueOf(e.getMessage()));
    }

    private static int trapezoid(RandomSource random, int lo, int hi, int plateau) {
        if (plateau == hi - lo) {
            return random.between(lo, hi);
        }
        int slope = (hi - lo - plateau) / 2;
        return lo + random.between(0, hi - lo - slope) + random.between(0, slope);
    }

    private static int pick(RandomSource random, int lo, int hi) {
        return lo >= hi ? lo : random.between(lo, hi);
    }

    private static float normal(RandomSource random, float mean, float deviation, float min, float max) {
        float value = mean + (float) random.nextGaussian() * deviation;
        return value < min ? min : Math.min(value, max);
    }

    private record IntDraw(RandomSource random) implements IntProvider.Visitor<Integer> {
        @Override
        public Integer constant(IntProvider.Constant node) {
            return node.value();
        }

        @Override
        public Integer uniform(IntProvider.Uniform node) {
            return random.between(node.min(), node.max());
        }

        @Override
        public Integer biasedToBottom(IntProvider.BiasedToBottom node) {
            return node.min() + random.nextInt(random.nextInt(node.max() - node.min() + 1) + 1);
        }

        @Override
        public Integer veryBiasedToBottom(IntProvider.VeryBiasedToBottom node) {
            return node.min() + random.nextInt(random.nextInt(random.nextInt(node.max() - node.min() + 1) + 1) + 1);
        }

        @Override
        public Integer clamped(IntProvider.Clamped node) {
            return Math.min(Math.max(sample(node.source(), random), node.min()), node.max());
        }

        @Override
        public Integer clampedNormal(IntProvider.ClampedNormal node) {
            return (int) normal(random, node.mean(), node.deviation(), (float) node.min(), (float) node.max());
        }

        @Override
        public Integer trapezoid(IntProvider.Trapezoid node) {
            if (node.plateau() == 0 && node.max() == -node.min()) {
                int up = random.nextInt(node.max() + 1);
                return up - random.nextInt(node.max() + 1);
            }
            return Providers.trapezoid(random, node.min(), node.max(), node.plateau());
        }

        @Override
        public Integer weightedList(IntProvider.WeightedList node) {
            return sample(random.pickWeighted(node.distribution()), random);
        }

        @Override
        public Integer unknown(IntProvider.Unknown node) {
            throw GenerationException.unknown(node);
        }
    }

    private record FloatDraw(RandomSource random) implements FloatProvider.Visitor<Float> {
        @Override
        public Float constant(FloatProvider.Constant node) {
            return node.value();
        }

        @Override
        public Float uniform(FloatProvider.Uniform node) {
            return random.nextFloat() * (node.max() - node.min()) + node.min();
        }

        @Override
        public Float clampedNormal(FloatProvider.ClampedNormal node) {
            return normal(random, node.mean(), node.deviation(), node.min(), node.max());
        }

        @Override
        public Float trapezoid(FloatProvider.Trapezoid node) {
            float width = node.max() - node.min();
            float slope = (width - node.plateau()) / 2f;
            return node.min() + random.nextFloat() * (width - slope) + random.nextFloat() * slope;
        }

        @Override
        public Float unknown(FloatProvider.Unknown node) {
            throw GenerationException.unknown(node);
        }
    }

    /** An empty range gives its lower end without drawing. */
    private record HeightDraw(Heights heights, RandomSource random) implements HeightProvider.Visitor<Integer> {
        @Override
        public Integer constant(HeightProvider.Constant node) {
            return heights.resolve(node.value());
        }

        @Override
        public Integer uniform(HeightProvider.Uniform node) {
            int lo = heights.resolve(node.min());
            int hi = heights.resolve(node.max());
            return lo > hi ? lo : random.between(lo, hi);
        }

        @Override
        public Integer biasedToBottom(HeightProvider.BiasedToBottom node) {
            int lo = heights.resolve(node.min());
            int room = heights.resolve(node.max()) - lo - node.inner() + 1;
            return room <= 0 ? lo : lo + random.nextInt(random.nextInt(room) + node.inner());
        }

        @Override
        public Integer veryBiasedToBottom(HeightProvider.VeryBiasedToBottom node) {
            int lo = heights.resolve(node.min());
            int hi = heights.resolve(node.max());
            if (hi - lo - node.inner() + 1 <= 0) {
                return lo;
            }
            int upper = pick(random, lo + node.inner(), hi);
            return pick(random, lo, pick(random, lo, upper - 1) - 1 + node.inner());
        }

        @Override
        public Integer trapezoid(HeightProvider.Trapezoid node) {
            int lo = heights.resolve(node.min());
            int hi = heights.resolve(node.max());
            return lo > hi ? lo : Providers.trapezoid(random, lo, hi, Math.min(node.plateau(), hi - lo));
        }

        @Override
        public Integer weightedList(HeightProvider.WeightedList node) {
            return sample(random.pickWeighted(node.distribution()), heights, random);
        }

        @Override
        public Integer unknown(HeightProvider.Unknown node) {
            throw GenerationException.unknown(node);
        }
    }
}
