package io.github.worldlint.engine.random;

import io.github.worldlint.schema.model.IntProvider;

/** The least and the greatest value that an int provider declares. */
public record IntBounds(int min, int max) {
    /** An unknown provider may give anything. */
    public static IntBounds of(IntProvider provider) {
        return provider.accept(new IntProvider.Visitor<>() {
            @Override
            public IntBounds constant(IntProvider.Constant node) {
                return new IntBounds(node.value(), node.value());
            }

            @Override
            public IntBounds uniform(IntProvider.Uniform node) {
                return new IntBounds(node.min(), node.max());
            }

            @Override
            public IntBounds biasedToBottom(IntProvider.BiasedToBottom node) {
                return new IntBounds(node.min(), node.max());
            }

            @Override
            public IntBounds veryBiasedToBottom(IntProvider.VeryBiasedToBottom node) {
                return new IntBounds(node.min(), node.max());
            }

            @Override
            public IntBounds clamped(IntProvider.Clamped node) {
                IntBounds source = of(node.source());
                int least = Math.max(node.min(), source.min());
                int greatest = Math.min(node.max(), source.max());
                return new IntBounds(least, greatest);
            }

            @Override
            public IntBounds clampedNormal(IntProvider.ClampedNormal node) {
                return new IntBounds(node.min(), node.max());
            }

            @Override
            public IntBounds trapezoid(IntProvider.Trapezoid node) {
                return new IntBounds(node.min(), node.max());
            }

            @Override
            public IntBounds weightedList(IntProvider.WeightedList node) {
                return node.children().stream()
                        .map(IntBounds::of)
                        .reduce((a, b) -> new IntBounds(Math.min(a.min(), b.min()), Math.max(a.max(), b.max())))
                        .orElse(new IntBounds(0, 0));
            }

            @Override
            public IntBounds unknown(IntProvider.Unknown node) {
                return new IntBounds(Integer.MIN_VALUE, Integer.MAX_VALUE);
            }
        });
    }

    /** The greatest distance from 0. */
    public long farthest() {
        return Math.max(Math.abs((long) min), Math.abs((long) max));
    }
}
