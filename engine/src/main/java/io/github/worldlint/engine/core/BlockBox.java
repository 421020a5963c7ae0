package io.github.worldlint.engine.core;

import java.util.Iterator;

/** The blocks between two corners, both included. It is walked x fastest, then y, then z. */
public record BlockBox(BlockPos min, BlockPos max) implements Iterable<BlockPos> {
    public static BlockBox around(BlockPos centre, int x, int y, int z) {
        return new BlockBox(centre, centre).grown(x, y, z);
    }

    /** The least box that holds one or more positions. */
    public static BlockBox of(Iterable<BlockPos> positions) {
        BlockPos min = positions.iterator().next();
        BlockPos max = min;
        for (BlockPos pos : positions) {
            min = least(min, pos);
            max = greatest(max, pos);
        }
        return new BlockBox(min, max);
    }

    private static BlockPos least(BlockPos a, BlockPos b) {
        return new BlockPos(Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.min(a.z(), b.z()));
    }

    private static BlockPos greatest(BlockPos a, BlockPos b) {
        return new BlockPos(Math.max(a.x(), b.x()), Math.max(a.y(), b.y()), Math.max(a.z(), b.z()));
    }

    /** Between two opposite corners, whichever they are. */
    public static BlockBox spanning(BlockPos a, BlockPos b) {
        return new BlockBox(least(a, b), greatest(a, b));
    }

    /** The least box that holds both. */
    public BlockBox with(BlockBox other) {
        return new BlockBox(least(min, other.min), greatest(max, other.max));
    }

    public BlockBox moved(int dx, int dy, int dz) {
        return new BlockBox(min.offset(dx, dy, dz), max.offset(dx, dy, dz));
    }

    /** On an axis of even length, the upper of the two middle blocks. */
    public BlockPos middle() {
        return min.offset(sizeX() / 2, sizeY() / 2, sizeZ() / 2);
    }

    /** Whether they share a block. */
    public boolean meets(BlockBox other) {
        return meetsColumns(other) && min.y() <= other.max.y() && other.min.y() <= max.y();
    }

    /** Whether they overlap when seen from above. */
    public boolean meetsColumns(BlockBox other) {
        return min.x() <= other.max.x()
                && other.min.x() <= max.x()
                && min.z() <= other.max.z()
                && other.min.z() <= max.z();
    }

    public BlockBox grown(int x, int y, int z) {
        return new BlockBox(min.offset(-x, -y, -z), max.offset(x, y, z));
    }

    /** The part that lies in another box. It has no blocks if they do not meet. */
    public BlockBox within(BlockBox other) {
        return new BlockBox(greatest(min, other.min), least(max, other.max));
    }

    public int sizeX() {
        return max.x() - min.x() + 1;
    }

    public int sizeY() {
        return max.y() - min.y() + 1;
    }

    public int sizeZ() {
        return max.z() - min.z() + 1;
    }

    public boolean contains(BlockPos pos) {
        return pos.x() >= min.x()
                && pos.x() <= max.x()
                && pos.y() >= min.y()
                && pos.y() <= max.y()
                && pos.z() >= min.z()
                && pos.z() <= max.z();
    }

    @Override
    public Iterator<BlockPos> iterator() {
        return new Iterator<>() {
            private BlockPos next = min;

            @Override
            public boolean hasNext() {
                return contains(next);
            }

            @Override
            public BlockPos next() {
                BlockPos pos = next;
                if (pos.x() < max.x()) {
                    next = pos.offset(1, 0, 0);
                } else {
                    next = pos.y() < max.y()
                            ? new BlockPos(min.x(), pos.y() + 1, pos.z())
                            : new BlockPos(min.x(), min.y(), pos.z() + 1);
                }
                return pos;
            }
        };
    }
}
