package io.github.worldlint.rules.compare;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The features of one dimension.
 *
 * @param features in the order in which they are placed; those that are left out have no blocks
 * @param leftOut by name, or {@link Omission#ALL}
 */
public record FeatureRecord(List<FeatureYield> features, List<DecoratedArea> areas, Map<String, Omission> leftOut) {
    public FeatureRecord {

        features = List.copyOf(features);
        areas = List.copyOf(areas);
        leftOut = Collections.unmodifiableMap(new TreeMap<>(leftOut));
    }

    static FeatureRecord none(Omission cause) {
        return new FeatureRecord(List.of(), List.of(), Map.of(Omission.ALL, cause));
    }

    /** Those that were run. */
    public List<FeatureYield> measured() {
        return features.stream()
                .filter(feature -> !leftOut.containsKey(feature.name()))
                .toList();
    }
}
