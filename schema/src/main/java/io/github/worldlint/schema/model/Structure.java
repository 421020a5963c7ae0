package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.feature.DecorationStep;
import io.github.worldlint.schema.model.structure.StructureLayout;
import io.github.worldlint.schema.model.structure.TerrainAdaptation;

/** A {@code worldgen/structure} document. */
public record Structure(
        Location at,
        Field<Id> writtenType,
        HolderSet<Biome> biomes,
        DecorationStep step,
        Field<TerrainAdaptation> adaptation,
        StructureLayout layout)
        implements Node {
    public Id type() {
        return writtenType.get();
    }

    public boolean adaptsTerrain() {
        return adaptation.known().filter(kind -> kind != TerrainAdaptation.NONE).isPresent();
    }
}
