package io.github.worldlint.schema.model.feature;

import io.github.worldlint.schema.model.IntProvider;

/**
 * How a tree's leaves grow. A field that the type lacks is 0.
 *
 * @param height its {@code height}, {@code trunk_height}, {@code crown_height} or {@code foliage_height}
 * @param holeChance a cherry's {@code wide_bottom_layer_hole_chance}, or a poplar's {@code side_hole_chance}
 */
public record FoliagePlacer(
        Type type,
        IntProvider radius,
        IntProvider offset,
        IntProvider height,
        int attempts,
        float holeChance,
        float cornerHoleChance,
        float hangingChance,
        float hangingExtensionChance) {
    public enum Type {
        BLOB,
        BUSH,
        FANCY,
        JUNGLE,
        MEGA_PINE,
        PINE,
        SPRUCE,
        ACACIA,
        DARK_OAK,
        CHERRY,
        POPLAR,
        RANDOM_SPREAD
    }
}
