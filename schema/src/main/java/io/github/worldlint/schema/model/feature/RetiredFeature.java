package io.github.worldlint.schema.model.feature;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.IntProvider;

/** The types that 26.3 replaced by compositions of general ones. */
public sealed interface RetiredFeature extends Feature {
    enum FixedType {
        BASALT_PILLAR,
        CORAL_MUSHROOM,
        DESERT_WELL,
        GLOWSTONE_BLOB,
        KELP,
        WEEPING_VINES
    }

    /** The types without fields. */
    record Fixed(Location at, FixedType type) implements RetiredFeature {}

    record BasaltColumns(Location at, IntProvider reach, IntProvider height) implements RetiredFeature {}

    record NetherForestVegetation(Location at, StateProvider provider, int spreadWidth, int spreadHeight)
            implements RetiredFeature {}

    record TwistingVines(Location at, int spreadWidth, int spreadHeight, int maxHeight) implements RetiredFeature {}

    record Seagrass(Location at, float tallProbability) implements RetiredFeature {}

    record SeaPickle(Location at, IntProvider count) implements RetiredFeature {}
}
