package io.github.worldlint.engine.chunk;

import io.github.worldlint.engine.biome.BiomeZoom;
import io.github.worldlint.engine.biome.BlockBiomes;
import io.github.worldlint.engine.biome.QuartBiomes;
import io.github.worldlint.schema.Id;
import java.util.List;

/**
 * The biomes in and around one chunk.
 *
 * @param ids what the indices stand for
 */
public record ChunkBiomes(List<Id> ids, QuartBiomes quarts, BlockBiomes blocks) {
    public static ChunkBiomes zoomed(List<Id> ids, QuartBiomes quarts, BiomeZoom zoom) {
        return new ChunkBiomes(ids, quarts, (x, y, z) -> zoom.biomeAt(quarts, x, y, z));
    }
}
