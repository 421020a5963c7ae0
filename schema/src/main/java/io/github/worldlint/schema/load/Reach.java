package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.model.Obstacle;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Everything that some starting points lead to.
 *
 * @param keys the documents and tags, nearest first, with the starting points and with those that cannot be used
 */
public record Reach(Set<Key> keys, List<Obstacle> obstacles) {
    /** Which references to follow. */
    public enum Scope {
        /** Those that chunks are made from: not features, attributes, pools and the like. */
        TERRAIN,

        /** All but those to biomes, since a predicate that names a biome does not run that biome's features. */
        FEATURES,
        EVERYTHING
    }

    /** The weightiest obstacle, and of equals one that is reported. */
    public Optional<Obstacle> obstacle() {
        return obstacles.stream()
                .min(Comparator.comparing((Obstacle each) -> !each.reported()).thenComparing(Obstacle::cause));
    }
}
