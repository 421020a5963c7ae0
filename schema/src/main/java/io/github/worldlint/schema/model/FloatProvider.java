package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;
import java.util.List;

/** A distribution of floats. */
public sealed interface FloatProvider extends Tree<FloatProvider> {

    record Constant(Location at, float value) implements FloatProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.constant(this);
        }

        @Override
        public Parts<FloatProvider> parts() {
            return Parts.leaf(this, value);
        }
    }

    record Uniform(Location at, float min, float max) implements FloatProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.uniform(this);
        }

        @Override
        public Parts<FloatProvider> parts() {
            return Parts.leaf(this, min, max);
        }
    }

    record ClampedNormal(Location at, float mean, float deviation, float min, float max) implements FloatProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.clampedNormal(this);
        }

        @Override
        public Parts<FloatProvider> parts() {
            return Parts.leaf(this, mean, deviation, min, max);
        }
    }

    record Trapezoid(Location at, float min, float max, float plateau) implements FloatProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.trapezoid(this);
        }

        @Override
        public Parts<FloatProvider> parts() {
            return Parts.leaf(this, min, max, plateau);
        }
    }

    /** A faulty node or a mod's, with the nodes that could be read inside it. */
    record Unknown(Location at, Obstacle.Cause cause, List<FloatProvider> children) implements FloatProvider {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.unknown(this);
        }

        @Override
        public Parts<FloatProvider> parts() {
            return new Parts<>(List.of(cause), children, others -> new Unknown(at, cause, others));
        }
    }

    <R> R accept(Visitor<R> visitor);

    /** Has no default methods, so that a new type fails to compile until it is handled everywhere. */
    interface Visitor<R> {
        R constant(Constant node);

        R uniform(Uniform node);

        R clampedNormal(ClampedNormal node);

        R trapezoid(Trapezoid node);

        R unknown(Unknown node);
    }
}
