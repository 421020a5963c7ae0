package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;
import java.util.List;

/** A distribution of ints. Both ends of every range are inclusive. */
public sealed interface IntProvider extends Tree<IntProvider> {

    record Constant(Location at, int value) implements IntProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.constant(this);
        }

        @Override
        public Parts<IntProvider> parts() {
            return Parts.leaf(this, value);
        }
    }

    record Uniform(Location at, int min, int max) implements IntProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.uniform(this);
        }

        @Override
        public Parts<IntProvider> parts() {
            return Parts.leaf(this, min, max);
        }
    }

    record BiasedToBottom(Location at, int min, int max) implements IntProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.biasedToBottom(this);
        }

        @Override
        public Parts<IntProvider> parts() {
            return Parts.leaf(this, min, max);
        }
    }

    record VeryBiasedToBottom(Location at, int min, int max) implements IntProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.veryBiasedToBottom(this);
        }

        @Override
        public Parts<IntProvider> parts() {
            return Parts.leaf(this, min, max);
        }
    }

    record Clamped(Location at, IntProvider source, int min, int max) implements IntProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.clamped(this);
        }

        @Override
        public Parts<IntProvider> parts() {
            return Parts.around(source, other -> new Clamped(at, other, min, max), min, max);
        }
    }

    record ClampedNormal(Location at, float mean, float deviation, int min, int max) implements IntProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.clampedNormal(this);
        }

        @Override
        public Parts<IntProvider> parts() {
            return Parts.leaf(this, mean, deviation, min, max);
        }
    }

    record Trapezoid(Location at, int min, int max, int plateau) implements IntProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.trapezoid(this);
        }

        @Override
        public Parts<IntProvider> parts() {
            return Parts.leaf(this, min, max, plateau);
        }
    }

    record WeightedList(Location at, List<Weighted<IntProvider>> distribution) implements IntProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.weightedList(this);
        }

        @Override
        public Parts<IntProvider> parts() {
            return Parts.weighted(distribution, entries -> new WeightedList(at, entries));
        }
    }

    /** A faulty node or a mod's, with the nodes that could be read inside it. */
    record Unknown(Location at, Obstacle.Cause cause, List<IntProvider> children) implements IntProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.unknown(this);
        }

        @Override
        public Parts<IntProvider> parts() {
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

        R clamped(Clamped node);

        R clampedNormal(ClampedNormal node);

        R trapezoid(Trapezoid node);

        R weightedList(WeightedList node);

        R unknown(Unknown node);
    }
}
