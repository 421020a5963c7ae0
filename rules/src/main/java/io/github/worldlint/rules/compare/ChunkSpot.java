package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.support.Words;

/** One sampled chunk: its seed, its chunk coordinates, and why it was chosen. */
public record ChunkSpot(long seed, int x, int z, Purpose purpose) {
    /** Only the spread chunks count toward the shares of biomes and blocks, which the others would skew. */
    public enum Purpose {
        SPREAD,
        PINNED,
        /** It holds a biome that the spread chunks miss. */
        RARE,
        /** It was met in the search for the worst places. No baseline holds one. */
        SEARCHED;

        @Override
        public String toString() {
            return Words.name(this);
        }
    }
}
