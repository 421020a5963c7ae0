package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.WorldlintException;
import java.util.List;
import java.util.Optional;

/**
 * Which chunks stand for a dimension.
 *
 * @param chunks how many are spread over the world under each seed
 * @param preset the only world preset to look at
 */
public record Sampling(List<Long> seeds, int chunks, List<Place> places, Optional<Id> preset) {
    public static final List<Long> DEFAULT_SEEDS = List.of(0L, 1L, 2L);
    public static final int DEFAULT_CHUNKS = 48;
    public static final int MOST_CHUNKS = 4000;

    public Sampling {
        seeds = seeds.stream().distinct().toList();
        places = places.stream().distinct().toList();
        if (seeds.isEmpty() || chunks < 1 || chunks > MOST_CHUNKS) {
            throw new WorldlintException("A comparison takes from 1 to " + MOST_CHUNKS
                    + " chunks for each of one or more seeds, not " + chunks + " for " + seeds.size() + ".");
        }
    }

    /** Whether a place names this very dimension. */
    boolean pins(Id dimension) {
        return places.stream().anyMatch(place -> place.dimension().equals(Optional.of(dimension)));
    }
}
