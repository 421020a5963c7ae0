package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.feature.DecorationStep;
import io.github.worldlint.schema.model.structure.StartCondition;
import io.github.worldlint.schema.model.structure.StructureLayout;
import io.github.worldlint.schema.model.structure.TerrainAdaptation;
import java.util.List;

/**
 * A {@code worldgen/structure} document.
 *
 * @param conditions all must hold for it to start
 */
public record Structure(
        Location at,
        Field<Id> writtenType,
        HolderSet<Biome> biomes,
        DecorationStep step,
        Field<TerrainAdaptation> adaptation,
        StructureLayout layout,
        List<StartCondition> conditions)
        implements Node {
    public Id type() {
        return writtenType.get();
    }

    public boolean adaptsTerrain() {
        return adaptation.known().filter(kind -> kind != TerrainAdaptation.NONE).isPresent();
    }
}
