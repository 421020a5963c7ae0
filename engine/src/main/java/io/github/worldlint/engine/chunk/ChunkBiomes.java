package io.github.worldlint.engine.chunk;

import io.github.worldlint.engine.biome.BiomeZoom;
import io.github.worldlint.engine.biome.QuartBiomes;
import io.github.worldlint.schema.Id;
import java.util.List;

/**
 * The biomes in and around one chunk.
 *
 * @param ids what the indices of {@code quarts} stand for
 */
public record ChunkBiomes(List<Id> ids, QuartBiomes quarts, BiomeZoom zoom) {
    public int ofBlock(int x, int y, int z) {
        return zoom.biomeAt(quarts, x, y, z);
    }
}
