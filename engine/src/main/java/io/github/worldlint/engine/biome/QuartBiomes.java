package io.github.worldlint.engine.biome;

/** The biome of each cell of 4 x 4 x 4 blocks, as an index into the source's biomes. */
public interface QuartBiomes {
    int at(int qx, int qy, int qz);
}
