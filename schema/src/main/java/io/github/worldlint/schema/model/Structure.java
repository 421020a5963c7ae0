package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import org.jspecify.annotations.Nullable;

/**
 * What decides where a structure starts.
 *
 * @param adaptsTerrain whether {@code terrain_adaptation} is other than {@code none}
 * @param startHeight a jigsaw's {@code start_height} or a fossil's {@code height}
 * @param projectStartToHeightmap the heightmap that the start height counts from
 */
public record Structure(
        Location at,
        Field<Id> writtenType,
        HolderSet<Biome> biomes,
        boolean adaptsTerrain,
        @Nullable HeightProvider startHeight,
        @Nullable Heightmap projectStartToHeightmap)
        implements Node {
    public Id type() {
        return writtenType.get();
    }
}
