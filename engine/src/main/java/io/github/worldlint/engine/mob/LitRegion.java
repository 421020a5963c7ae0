package io.github.worldlint.engine.mob;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.light.ChunkLight;
import java.util.List;

/**
 * A chunk with its light, among its neighbours.
 *
 * @param chunks the 3 x 3 decorated chunks, row by row
 */
public record LitRegion(List<Chunk> chunks, ChunkLight sky, ChunkLight block) {
    public Chunk centre() {
        return chunks.get(4);
    }

    /** In world coordinates. Air beyond the nine chunks. */
    int state(int x, int y, int z) {
        int column = (x >> 4) - centre().x() + 1;
        int row = (z >> 4) - centre().z() + 1;
        return Math.min(column, row) < 0 || Math.max(column, row) > 2
                ? BlockStates.AIR
                : SpawnRules.state(chunks.get(column + 3 * row), x, y, z);
    }
}
