package io.github.worldlint.schema.model.feature;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.Node;
import java.util.List;

/**
 * What decoration needs of a biome.
 *
 * @param steps the placed features of each step, by the step's index
 */
public record BiomeFeatures(Location at, List<HolderSet<PlacedFeature>> steps, boolean hasPrecipitation)
        implements Node {}
