package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;

/** A chunk's coordinates. */
public record ChunkPos(int x, int z) {
    public static ChunkPos of(BlockPos pos) {
        return new ChunkPos(pos.x() >> 4, pos.z() >> 4);
    }

    /** Its north-west block at a height. */
    public BlockPos corner(int y) {
        return new BlockPos(16 * x, y, 16 * z);
    }

    /** Its blocks between two heights. */
    public BlockBox box(int minY, int maxY) {
        return new BlockBox(corner(minY), corner(maxY).offset(15, 0, 15));
    }

    /** The number by which the game keeps it. */
    public long key() {
        return (x & 0xFFFFFFFFL) | (long) z << 32;
    }
}
