package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;
import java.util.List;

/** A distribution of heights. Both ends of every range are inclusive. */
public sealed interface HeightProvider extends Node {

    record Constant(Location at, VerticalAnchor value) implements HeightProvider {}

    record Uniform(Location at, VerticalAnchor min, VerticalAnchor max) implements HeightProvider {}

    record BiasedToBottom(Location at, VerticalAnchor min, VerticalAnchor max, int inner) implements HeightProvider {}

    record VeryBiasedToBottom(Location at, VerticalAnchor min, VerticalAnchor max, int inner)
            implements HeightProvider {}

    record Trapezoid(Location at, VerticalAnchor min, VerticalAnchor max, int plateau) implements HeightProvider {}

    record WeightedList(Location at, List<Weighted<HeightProvider>> distribution) implements HeightProvider {}
}
