package io.github.worldlint.schema.model.feature;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Node;
import java.util.List;

/** A feature, with the modifiers that make the positions at which it runs. */
public record PlacedFeature(Location at, Holder<Feature> feature, List<PlacementModifier> placement) implements Node {}
