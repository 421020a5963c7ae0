package io.github.worldlint.linter.picture;

import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.schema.WorldlintException;
import java.util.AbstractList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A grid of columns seen from above, with north up. Each is one pixel.
 *
 * @param width in pixels, along x
 * @param height in pixels, along z
 * @param scale the blocks from one pixel to the next
 */
public record Area(int minX, int minZ, int width, int height, int scale) {
    /** How far the game's worlds reach from the origin. */
    public static final int BORDER = 30_000_000;

    /** Keeps a picture and its survey to about 100 MB. */
    private static final int MAX_PIXELS = 2048 * 2048;

    private static final int MAX_SIDE = 8192;

    public Area {
        if (Math.max(width, height) > MAX_SIDE || (long) width * height > MAX_PIXELS) {
            throw new WorldlintException(
                    "A picture of " + width + " x " + height + " pixels is too large: the limits are " + MAX_SIDE
                            + " a side and " + MAX_PIXELS + " in all. Raise --scale or lower --size.");
        }
    }

    /** A box of blocks around a centre. */
    public static Area around(int x, int z, int blocksX, int blocksZ, int scale) {
        if (Math.max(Math.abs((long) x) + blocksX / 2, Math.abs((long) z) + blocksZ / 2) > BORDER) {
            throw new WorldlintException(
                    "The area reaches past the edge of the world, " + BORDER + " blocks from the origin.");
        }
        return new Area(x - blocksX / 2, z - blocksZ / 2, (blocksX - 1) / scale + 1, (blocksZ - 1) / scale + 1, scale);
    }

    public int x(int across) {
        return minX + across * scale;
    }

    public int z(int down) {
        return minZ + down * scale;
    }

    /** The part of the area in each chunk that holds a pixel, row by row. They are made as they are asked for. */
    public List<Area> tiles() {
        int[] across = starts(minX, width);
        int[] down = starts(minZ, height);
        int row = across.length - 1;
        return new AbstractList<>() {
            @Override
            public Area get(int index) {
                int i = index % row;
                int j = index / row;
                return new Area(x(across[i]), z(down[j]), across[i + 1] - across[i], down[j + 1] - down[j], scale);
            }

            @Override
            public int size() {
                return row * (down.length - 1);
            }
        };
    }

    /** How many chunks hold a pixel. */
    public int chunks() {
        return tiles().size();
    }

    /** The chunks from its first pixel to its last. */
    public ChunkArea chunkArea() {
        return new ChunkArea(
                minX >> 4, minZ >> 4, (x(width - 1) >> 4) - (minX >> 4) + 1, (z(height - 1) >> 4) - (minZ >> 4) + 1);
    }

    /** The number of a column's pixel, counted row by row. */
    int indexOf(int x, int z) {
        return (z - minZ) / scale * width + (x - minX) / scale;
    }

    /** The first pixel of each chunk along one axis, and then the number of pixels. */
    private int[] starts(int min, int pixels) {
        return IntStream.rangeClosed(0, pixels)
                .filter(i -> i == 0 || i == pixels || (min + i * scale) >> 4 != (min + (i - 1) * scale) >> 4)
                .toArray();
    }
}
