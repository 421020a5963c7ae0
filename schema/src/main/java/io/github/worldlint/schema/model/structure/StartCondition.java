package io.github.worldlint.schema.model.structure;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.Node;
import org.jspecify.annotations.Nullable;

/** A test of the place where a structure would start, which a modifier adds. Ranges include both ends. */
public sealed interface StartCondition extends Node {
    /**
     * @param heightmap null to test y itself
     * @param isRelative whether y less the ground's height is tested, and not that height
     */
    record HeightWithin(Location at, @Nullable Heightmap heightmap, boolean isRelative, int min, int max)
            implements StartCondition {}

    /** Counts the points of a square grid around the place at which another holds. */
    record OnGrid(Location at, int radius, int step, StartCondition condition, int min, int max)
            implements StartCondition {}

    /** A faulty one, or a mod's. */
    record Unknown(Location at) implements StartCondition {}
}
