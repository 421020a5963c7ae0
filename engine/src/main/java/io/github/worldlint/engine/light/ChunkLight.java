package io.github.worldlint.engine.light;

/** The levels of one kind of light in a chunk, from 0 to 15. Only the low four bits of x and z count. */
public final class ChunkLight {
    /** The layers of air above and below the level that carry light. */
    static final int MARGIN = 16;

    private final int minY;
    private final int layers;
    private final byte[] levels;

    /** @param levels column after column, each from the bottom of the margin */
    ChunkLight(int minY, byte[] levels) {
        this.minY = minY;
        this.layers = levels.length / 256;
        this.levels = levels;
    }

    /** Beyond the layers that carry light, that of the nearest one. */
    public int at(int x, int y, int z) {
        return levels[((x & 15) | (z & 15) << 4) * layers + Math.max(0, Math.min(layers - 1, y - minY + MARGIN))];
    }
}
