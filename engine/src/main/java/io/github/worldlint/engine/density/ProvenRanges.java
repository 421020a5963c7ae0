package io.github.worldlint.engine.density;

import java.util.IdentityHashMap;

/** True bounds of a sampler's values at any block, by point or by volume. The game's {@link Ranges} are estimates. */
final class ProvenRanges {
    private final IdentityHashMap<Sampler, Interval> known = new IdentityHashMap<>();

    /** NaI unless every value is proven to be finite. */
    Interval of(Sampler sampler) {
        Interval range = known.get(sampler);
        if (range == null) {
            range = infer(sampler);
            range = Float.isFinite(range.lo()) && Float.isFinite(range.hi()) ? range : Interval.NAI;
            known.put(sampler, range);
        }
        return range;
    }

    boolean isFinite(Sampler sampler) {
        return !of(sampler).isNaI();
    }

    boolean isNeverZero(Sampler sampler) {
        return of(sampler).lo() > 0 || of(sampler).hi() < 0;
    }

    /** Bounds of the values that are not NaN, which a clamp has whatever its input is. */
    Interval ofNumbers(Sampler sampler) {
        if (sampler instanceof ArithmeticSamplers.Clamp clamp) {
            return new Interval(clamp.min, clamp.max);
        }
        return passesThrough(sampler) ? ofNumbers(sampler.inputs[0]) : of(sampler);
    }

    private static boolean passesThrough(Sampler sampler) {
        return sampler instanceof CacheSampler || sampler instanceof SliceSampler || sampler instanceof QuartSampler;
    }

    /** Rounding is monotonic, so a node's own float operations on the ends give true bounds. */
    private Interval infer(Sampler sampler) {
        Sampler[] inputs = sampler.inputs;
        if (passesThrough(sampler)) {
            return of(inputs[0]);
        } else if (sampler instanceof SourceSamplers.Constant constant) {
            return Interval.exactly(constant.value);
        } else if (sampler instanceof SourceSamplers.Beard) {
            // No term is above 1, and the limit on work allows fewer terms than this.
            return Interval.of(-1e9f, 1e9f);
        } else if (sampler instanceof SourceSamplers.Noise source) {
            float reach = source.noise.provenReach(source.xzScale, source.yScale);
            return Interval.of(-reach, reach);
        } else if (sampler instanceof ArithmeticSamplers.Clamp clamp) {
            return of(inputs[0]).map(clamp::apply);
        } else if (sampler instanceof ArithmeticSamplers.Binary binary) {
            Interval left = of(inputs[0]);
            Interval right = of(inputs[1]);
            return switch (binary.type) {
                case ADD -> left.add(right);
                case SUB -> left.sub(right);
                case MUL -> left.mul(right);
                case MIN -> left.min(right);
                case MAX -> left.max(right);
                case DIV -> Interval.NAI;
            };
        }
        return Interval.NAI;
    }
}
