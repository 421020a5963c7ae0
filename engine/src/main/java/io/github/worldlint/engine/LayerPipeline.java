package io.github.worldlint.engine;

import io.github.worldlint.engine.chunk.ChunkBiomes;
import io.github.worldlint.engine.chunk.ProtoChunk;

/** A chunk of plain layers: the flat generator's, or none at all. */
record LayerPipeline(ProtoChunk chunk, ChunkBiomes biomes, int minY, int[] states) implements Pipeline {
    @Override
    public void fill() {
        for (int column = 0; column < 256; column++) {
            for (int i = 0; i < states.length; i++) {
                chunk.set(column, minY + i, column >> 4, states[i]);
            }
        }
    }

    @Override
    public void applyMaterials() {}

    @Override
    public void carve() {}
}
