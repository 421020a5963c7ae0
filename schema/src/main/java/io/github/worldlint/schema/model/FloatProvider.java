package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;

/** A distribution of floats. */
public sealed interface FloatProvider extends Node {

    record Constant(Location at, float value) implements FloatProvider {}

    record Uniform(Location at, float min, float max) implements FloatProvider {}

    record ClampedNormal(Location at, float mean, float deviation, float min, float max) implements FloatProvider {}

    record Trapezoid(Location at, float min, float max, float plateau) implements FloatProvider {}
}
