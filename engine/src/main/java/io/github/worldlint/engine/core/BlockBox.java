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
            min = new BlockPos(Math.min(min.x(), pos.x()), Math.min(min.y(), pos.y()), Math.min(min.z(), pos.z()));
            max = new BlockPos(Math.max(max.x(), pos.x()), Math.max(max.y(), pos.y()), Math.max(max.z(), pos.z()));
        }
        return new BlockBox(min, max);
    }

    public BlockBox grown(int x, int y, int z) {
        return new BlockBox(min.offset(-x, -y, -z), max.offset(x, y, z));
    }

    /** The part that lies in another box. It has no blocks if they do not meet. */
    public BlockBox within(BlockBox other) {
        return new BlockBox(
                new BlockPos(
                        Math.max(min.x(), other.min.x()),
                        Math.max(min.y(), other.min.y()),
                        Math.max(min.z(), other.min.z())),
                new BlockPos(
                        Math.min(max.x(), other.max.x()),
                        Math.min(max.y(), other.max.y()),
                        Math.min(max.z(), other.max.z())));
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
