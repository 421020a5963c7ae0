package io.github.worldlint.linter;

import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Heightmap;

/**
 * The blocks and biomes of one chunk. Only the low four bits of x and z count, so local and world coordinates both work.
 * Safe to share between threads.
 */
public final class GeneratedChunk {
    private final Chunk chunk;

    GeneratedChunk(Chunk chunk) {
        this.chunk = chunk;
    }

    public int minY() {
        return chunk.minY();
    }

    public int height() {
        return chunk.height();
    }

    /**
     * Such as {@code minecraft:deepslate[axis=y]}.
     *
     * @throws IndexOutOfBoundsException if y lies outside the level
     */
    public String block(int x, int y, int z) {
        return chunk.state(x, y, z).toString();
    }

    public synchronized Id biome(int x, int y, int z) {
        return chunk.biome(x, y, z);
    }

    /** The y above the highest block that is not air, or {@link #minY} if there is none. */
    public int surface(int x, int z) {
        return chunk.heightmap(Heightmap.WORLD_SURFACE, x, z);
    }

    /** A hash of the blocks, as {@code chunk --format hash} prints it. */
    public String digest() {
        return chunk.digest();
    }
}
