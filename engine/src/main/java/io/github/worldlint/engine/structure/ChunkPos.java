package io.github.worldlint.engine.structure;

/** A chunk's coordinates. */
public record ChunkPos(int x, int z) {
    /** Whether the two are at most so many chunks apart on both axes. */
    boolean isWithin(int chunks, ChunkPos other) {
        return Math.abs(x - other.x) <= chunks && Math.abs(z - other.z) <= chunks;
    }
}
