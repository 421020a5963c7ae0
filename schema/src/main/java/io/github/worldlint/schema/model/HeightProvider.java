package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;
import java.util.List;

/** A distribution of heights. Both ends of every range are inclusive. */
public sealed interface HeightProvider extends Tree<HeightProvider> {

    record Constant(Location at, VerticalAnchor value) implements HeightProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.constant(this);
        }

        @Override
        public Parts<HeightProvider> parts() {
            return Parts.leaf(this, value);
        }
    }

    record Uniform(Location at, VerticalAnchor min, VerticalAnchor max) implements HeightProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.uniform(this);
        }

        @Override
        public Parts<HeightProvider> parts() {
            return Parts.leaf(this, min, max);
        }
    }

    record BiasedToBottom(Location at, VerticalAnchor min, VerticalAnchor max, int inner) implements HeightProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.biasedToBottom(this);
        }

        @Override
        public Parts<HeightProvider> parts() {
            return Parts.leaf(this, min, max, inner);
        }
    }

    record VeryBiasedToBottom(Location at, VerticalAnchor min, VerticalAnchor max, int inner)
            implements HeightProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.veryBiasedToBottom(this);
        }

        @Override
        public Parts<HeightProvider> parts() {
            return Parts.leaf(this, min, max, inner);
        }
    }

    record Trapezoid(Location at, VerticalAnchor min, VerticalAnchor max, int plateau) implements HeightProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.trapezoid(this);
        }

        @Override
        public Parts<HeightProvider> parts() {
            return Parts.leaf(this, min, max, plateau);
        }
    }

    record WeightedList(Location at, List<Weighted<HeightProvider>> distribution) implements HeightProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.weightedList(this);
        }

        @Override
        public Parts<HeightProvider> parts() {
            return Parts.weighted(distribution, entries -> new WeightedList(at, entries));
        }
    }

    /** A faulty node or a mod's, with the nodes that could be read inside it. */
    record Unknown(Location at, Obstacle.Cause cause, List<HeightProvider> children) implements HeightProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.unknown(this);
        }

        @Override
        public Parts<HeightProvider> parts() {
            return new Parts<>(List.of(cause), children, others -> new Unknown(at, cause, others));
        }
    }

    <R> R accept(Visitor<R> visitor);

    /** Has no default methods, so that a new type fails to compile until it is handled everywhere. */
    interface Visitor<R> {
        R constant(Constant node);

        R uniform(Uniform node);

        R biasedToBottom(BiasedToBottom node);

        R veryBiasedToBottom(VeryBiasedToBottom node);

        R trapezoid(Trapezoid node);

        R weightedList(WeightedList node);

        R unknown(Unknown node);
    }
}
