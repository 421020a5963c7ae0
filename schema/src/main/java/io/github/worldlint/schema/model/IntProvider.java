package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;
import java.util.List;

/** A distribution of ints. Both ends of every range are inclusive. */
public sealed interface IntProvider extends Node {

    record Constant(Location at, int value) implements IntProvider {}

    record Uniform(Location at, int min, int max) implements IntProvider {}

    record BiasedToBottom(Location at, int min, int max) implements IntProvider {}

    record VeryBiasedToBottom(Location at, int min, int max) implements IntProvider {}

    record Clamped(Location at, IntProvider source, int min, int max) implements IntProvider {}

    record ClampedNormal(Location at, float mean, float deviation, int min, int max) implements IntProvider {}

    record Trapezoid(Location at, int min, int max, int plateau) implements IntProvider {}

    record WeightedList(Location at, List<Weighted<IntProvider>> distribution) implements IntProvider {}
}
