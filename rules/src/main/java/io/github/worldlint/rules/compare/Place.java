package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.Id;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A place that an author wants sampled, such as a spawn or a town.
 *
 * @param dimension empty for every sampled dimension
 * @param seed empty for every sampled seed
 * @param x a block coordinate, like {@code z}
 * @param radius how many rings of chunks to add around the one that holds it
 */
public record Place(Optional<Id> dimension, OptionalLong seed, int x, int z, int radius) {
    public static final int WORLD_BORDER = 30_000_000;
    public static final int LARGEST_RADIUS = 16;

    List<Long> seeds(Sampling sampling) {
        return seed.isPresent() ? List.of(seed.getAsLong()) : sampling.seeds();
    }

    boolean isIn(Id other) {
        return dimension.map(other::equals).orElse(true);
    }
}
