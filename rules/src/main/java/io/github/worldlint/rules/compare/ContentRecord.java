package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.Id;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What is placed in the terrain of one dimension.
 *
 * @param biomes all that the dimension can have, in order
 */
public record ContentRecord(List<Id> biomes, FeatureRecord features, StructureRecord structures) {
    public ContentRecord {
        biomes = biomes.stream().distinct().sorted().toList();
    }

    /** @param changed the files in which another version differs, if it is taken for a comparison */
    static ContentRecord take(
            LiveDimension dimension,
            List<ChunkSpot> spots,
            Sampling sampling,
            Set<String> changed,
            boolean runsFeatures,
            Workers workers) {
        Set<Id> assembled = dimension
                .contents()
                .structures(changed)
                .builtFrom(
                        file -> changed.contains(file) || dimension.inventory().holds(file));
        return new ContentRecord(
                dimension.world(spots.get(0).seed()).possibleBiomes(),
                FeatureCensus.take(dimension, spots, sampling, runsFeatures, workers),
                StructureCensus.take(dimension, sampling, assembled, Optional.empty(), workers));
    }

    /** A phrase for each cause for which something is left out. */
    public List<String> omissions() {
        return Stream.concat(
                        Omission.describe(Part.FEATURES, features.leftOut()).stream(),
                        Omission.describe(Part.STRUCTURES, structures.leftOut()).stream())
                .toList();
    }

    /** Such as "171 features" and "30 structures", of those that it has. */
    public List<String> counts() {
        return Stream.of(Part.FEATURES.count(features.measured().size()), Part.STRUCTURES.count(structures.measured()))
                .filter(count -> !count.startsWith("0 "))
                .toList();
    }
}
