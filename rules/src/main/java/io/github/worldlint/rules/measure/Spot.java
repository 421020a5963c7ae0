package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.WorldPosition;

/** A block to go and look at, in the world of one seed. */
public record Spot(long seed, BlockPos pos) {
    public Spot(long seed, int x, int y, int z) {
        this(seed, new BlockPos(x, y, z));
    }

    public Spot atY(int y) {
        return new Spot(seed, pos.x(), y, pos.z());
    }

    public WorldPosition in(Id dimension) {
        return new WorldPosition(dimension, seed, pos.x(), pos.y(), pos.z());
    }

    public Spot above() {
        return atY(pos.y() + 1);
    }
}
