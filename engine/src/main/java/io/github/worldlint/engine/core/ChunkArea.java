package io.github.worldlint.engine.core;

/** A rectangle of chunks from its north-west corner. Its chunks count row by row: x fastest, then z. */
public record ChunkArea(int x, int z, int width, int depth) {
    public static ChunkArea of(int chunkX, int chunkZ) {
        return new ChunkArea(chunkX, chunkZ, 1, 1);
    }

    public ChunkArea grown(int rings) {
        return new ChunkArea(x - rings, z - rings, width + 2 * rings, depth + 2 * rings);
    }

    public int count() {
        return width * depth;
    }

    public int x(int index) {
        return x + index % width;
    }

    public int z(int index) {
        return z + index / width;
    }

    public boolean contains(int chunkX, int chunkZ) {
        return chunkX >= x && chunkX < x + width && chunkZ >= z && chunkZ < z + depth;
    }
}
