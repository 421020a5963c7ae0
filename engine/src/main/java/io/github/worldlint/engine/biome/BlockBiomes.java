package io.github.worldlint.engine.biome;

/** The biome of each block, as an index into the source's biomes. */
public interface BlockBiomes {
    int at(int x, int y, int z);

    /** The bits of {@link BiomeSet#signature} for the biomes of some blocks of a column, and perhaps more. */
    default long signature(int x, int baseY, int z, long lanes) {
        return -1;
    }

    /**
     * Of the blocks of a column that {@code lanes} names, where bit i stands for {@code baseY + i}, those whose biome is
     * in a set.
     */
    default long among(BiomeSet set, int x, int baseY, int z, long lanes) {
        long found = 0;
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            if (set.members()[at(x, baseY + Long.numberOfTrailingZeros(rest), z)]) {
                found |= rest & -rest;
            }
        }
        return found;
    }
}
