package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.Id;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What one placed feature does in the sampled chunks.
 *
 * @param name its id, or its file and pointer if it is inline
 * @param index its place in its step, from which the game seeds it
 * @param biomes those that list it
 * @param digest of every block that it set, whatever its rarity
 * @param blocks how many of each it sets in all the sampled chunks
 * @param y the mean height of those
 * @param place where it set the most
 */
public record FeatureYield(
        String name,
        int step,
        int index,
        Set<Id> biomes,
        String digest,
        Map<Id, Estimate> blocks,
        Estimate y,
        Optional<Sighting> place) {
    public FeatureYield {
        biomes = Collections.unmodifiableSet(new TreeSet<>(biomes));
        blocks = Collections.unmodifiableMap(new TreeMap<>(blocks));
    }

    boolean hasSeedOf(FeatureYield other) {
        return step == other.step && index == other.index;
    }

    double total() {
        return blocks.values().stream().mapToDouble(Estimate::value).sum();
    }
}
