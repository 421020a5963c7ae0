package io.github.worldlint.engine.carver;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.model.FloatProvider;
import io.github.worldlint.schema.model.HeightProvider;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.Weighted;
import java.util.List;

/** Draws from int, float and height providers. */
public final class Providers {
    private Providers() {}

    public static int sample(IntProvider provider, RandomSource random) {
        try {
            return draw(provider, random);
        } catch (GenerationException e) {
            throw located(e, provider);
        }
    }

    public static int sample(HeightProvider provider, Heights heights, RandomSource random) {
        try {
            return draw(provider, heights, random);
        } catch (GenerationException e) {
            throw located(e, provider);
        }
    }

    private static GenerationException located(GenerationException e, Node provider) {
        return new GenerationException(e.at().orElse(provider.at()), String.valueOf(e.getMessage()));
    }

    private static int draw(IntProvider provider, RandomSource random) {
        if (provider instanceof IntProvider.Constant constant) {
            return constant.value();
        } else if (provider instanceof IntProvider.Uniform range) {
            return random.between(range.min(), range.max());
        } else if (provider instanceof IntProvider.BiasedToBottom range) {
            return range.min() + random.nextInt(random.nextInt(range.max() - range.min() + 1) + 1);
        } else if (provider instanceof IntProvider.VeryBiasedToBottom range) {
            return range.min() + random.nextInt(random.nextInt(random.nextInt(range.max() - range.min() + 1) + 1) + 1);
        } else if (provider instanceof IntProvider.Clamped range) {
            return Math.min(Math.max(sample(range.source(), random), range.min()), range.max());
        } else if (provider instanceof IntProvider.ClampedNormal normal) {
            return (int) normal(random, normal.mean(), normal.deviation(), (float) normal.min(), (float) normal.max());
        } else if (provider instanceof IntProvider.Trapezoid range) {
            if (range.plateau() == 0 && range.max() == -range.min()) {
                int up = random.nextInt(range.max() + 1);
                return up - random.nextInt(range.max() + 1);
            }
            return trapezoid(random, range.min(), range.max(), range.plateau());
        }
        return sample(choose(((IntProvider.WeightedList) provider).distribution(), random), random);
    }

    public static float sample(FloatProvider provider, RandomSource random) {
        if (provider instanceof FloatProvider.Constant constant) {
            return constant.value();
        } else if (provider instanceof FloatProvider.Uniform range) {
            return random.nextFloat() * (range.max() - range.min()) + range.min();
        } else if (provider instanceof FloatProvider.ClampedNormal normal) {
            return normal(random, normal.mean(), normal.deviation(), normal.min(), normal.max());
        }
        FloatProvider.Trapezoid range = (FloatProvider.Trapezoid) provider;
        float width = range.max() - range.min();
        float slope = (width - range.plateau()) / 2f;
        return range.min() + random.nextFloat() * (width - slope) + random.nextFloat() * slope;
    }

    /** An empty range gives its lower end without drawing. */
    private static int draw(HeightProvider provider, Heights heights, RandomSource random) {
        if (provider instanceof HeightProvider.Constant constant) {
            return heights.resolve(constant.value());
        } else if (provider instanceof HeightProvider.Uniform range) {
            int lo = heights.resolve(range.min());
            int hi = heights.resolve(range.max());
            return lo > hi ? lo : random.between(lo, hi);
        } else if (provider instanceof HeightProvider.BiasedToBottom range) {
            int lo = heights.resolve(range.min());
            int room = heights.resolve(range.max()) - lo - range.inner() + 1;
            return room <= 0 ? lo : lo + random.nextInt(random.nextInt(room) + range.inner());
        } else if (provider instanceof HeightProvider.VeryBiasedToBottom range) {
            int lo = heights.resolve(range.min());
            int hi = heights.resolve(range.max());
            if (hi - lo - range.inner() + 1 <= 0) {
                return lo;
            }
            int upper = pick(random, lo + range.inner(), hi);
            return pick(random, lo, pick(random, lo, upper - 1) - 1 + range.inner());
        } else if (provider instanceof HeightProvider.Trapezoid range) {
            int lo = heights.resolve(range.min());
            int hi = heights.resolve(range.max());
            return lo > hi ? lo : trapezoid(random, lo, hi, Math.min(range.plateau(), hi - lo));
        }
        return sample(choose(((HeightProvider.WeightedList) provider).distribution(), random), heights, random);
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

    /** One entry, by weight. */
    private static <T> T choose(List<Weighted<T>> entries, RandomSource random) {
        int total = 0;
        for (Weighted<T> entry : entries) {
            total += entry.weight();
        }
        int left = random.nextInt(total);
        int index = 0;
        while (left >= entries.get(index).weight()) {
            left -= entries.get(index++).weight();
        }
        return entries.get(index).data();
    }
}
