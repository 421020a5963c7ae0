package io.github.worldlint.engine.light;

import java.util.Arrays;

/** The levels of one kind of light in a chunk, from 0 to 15. Only the low four bits of x and z count. */
public final class ChunkLight {
    /** The layers of air above and below the level that carry light. */
    static final int MARGIN = 16;

    private final int minY;
    private final int height;
    private final int layers;
    private final byte[] levels;

    /** @param levels column after column, each from the bottom of the margin up to a layer that is lit like all above it */
    ChunkLight(int minY, int height, byte[] levels) {
        this.minY = minY;
        this.height = height;
        this.layers = levels.length / 256;
        this.levels = levels;
    }

    /** The levels within the level's height, x fastest, then z, then y. Each byte has the first light above the second. */
    public static byte[] byLayer(ChunkLight high, ChunkLight low) {
        byte[] both = new byte[high.levels.length];
        for (int i = 0; i < both.length; i++) {
            both[i] = (byte) (high.levels[i] << 4 | low.levels[i]);
        }
        int stored = Math.min(high.height, high.layers - MARGIN);
        byte[] turned = new byte[256 * high.height];
        // Most layers are all dark or all sky, so each starts out as in the first column.
        for (int y = 0; y < high.height; y++) {
            Arrays.fill(turned, y << 8, (y + 1) << 8, both[MARGIN + Math.min(y, stored - 1)]);
        }
        for (int column = 1; column < 256; column++) {
            int start = column * high.layers + MARGIN;
            for (int y = 0; y < stored; ) {
                int same = Arrays.mismatch(both, MARGIN + y, MARGIN + stored, both, start + y, start + stored);
                for (y = same < 0 ? stored : y + same; y < stored && both[start + y] != both[MARGIN + y]; y++) {
                    turned[y << 8 | column] = both[start + y];
                }
            }
        }
        return turned;
    }

    /** Beyond the layers that carry light, that of the nearest one. */
    public int at(int x, int y, int z) {
        return levels[((x & 15) | (z & 15) << 4) * layers + Math.max(0, Math.min(layers - 1, y - minY + MARGIN))];
    }
}
