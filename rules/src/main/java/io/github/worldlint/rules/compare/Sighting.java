package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.WorldPosition;

/** Where a feature or a structure was seen. */
public record Sighting(long seed, BlockPos at) {
    /** The chat command that takes a player there, in a world of its seed. */
    public String teleport(Id dimension) {
        return "/execute in " + dimension + " run tp @s " + at.x() + " " + at.y() + " " + at.z();
    }

    WorldPosition in(Id dimension) {
        return new WorldPosition(dimension, seed, at.x(), at.y(), at.z());
    }
}
