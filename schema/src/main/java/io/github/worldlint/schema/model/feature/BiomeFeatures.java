package io.github.worldlint.schema.model.feature;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.Node;
import java.util.List;

/** The placed features of each step of decoration, by the step's index. */
public record BiomeFeatures(Location at, List<HolderSet<PlacedFeature>> steps) implements Node {}
