package io.github.worldlint.engine.core;

import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.model.feature.Direction;
import org.jspecify.annotations.Nullable;

/** A block's position in the world. */
public record BlockPos(int x, int y, int z) implements Comparable<BlockPos> {
    public static final BlockPos ZERO = new BlockPos(0, 0, 0);

    public BlockPos offset(int dx, int dy, int dz) {
        return new BlockPos(x + dx, y + dy, z + dz);
    }

    public BlockPos offset(Coordinates by) {
        return offset(by.x(), by.y(), by.z());
    }

    public BlockPos toward(Direction direction) {
        return toward(direction, 1);
    }

    public BlockPos toward(Direction direction, int distance) {
        return offset(direction.x() * distance, direction.y() * distance, direction.z() * distance);
    }

    public BlockPos above() {
        return above(1);
    }

    public BlockPos above(int distance) {
        return atY(y + distance);
    }

    public BlockPos below() {
        return above(-1);
    }

    public BlockPos atY(int height) {
        return new BlockPos(x, height, z);
    }

    public int taxicab(BlockPos other) {
        return Math.abs(x - other.x) + Math.abs(y - other.y) + Math.abs(z - other.z);
    }

    public double squaredDistance(BlockPos other) {
        double dx = x - other.x;
        double dy = y - other.y;
        double dz = z - other.z;
        return dx * dx + dy * dy + dz * dz;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BlockPos pos && x == pos.x && y == pos.y && z == pos.z;
    }

    /** The game's own, since features draw randoms in the order of a {@code HashSet} of positions. */
    @Override
    public int hashCode() {
        return (y + z * 31) * 31 + x;
    }

    /** A crowded bucket of a {@code HashSet} would otherwise be ordered by addresses in memory. */
    @Override
    public int compareTo(BlockPos other) {
        return y != other.y
                ? Integer.compare(y, other.y)
                : z != other.z ? Integer.compare(z, other.z) : Integer.compare(x, other.x);
    }
}
