package io.github.worldlint.rules.probe;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.Id;

/** A block to go and look at, in the world of one seed. */
record Spot(long seed, BlockPos pos) {
    Spot(long seed, int x, int y, int z) {
        this(seed, new BlockPos(x, y, z));
    }

    Spot atY(int y) {
        return new Spot(seed, pos.x(), y, pos.z());
    }

    String directions(Id dimension) {
        return "To look, use seed " + seed + " and `/execute in " + dimension + " run tp @s " + pos.x() + " " + pos.y()
                + " " + pos.z() + "`.";
    }
}
