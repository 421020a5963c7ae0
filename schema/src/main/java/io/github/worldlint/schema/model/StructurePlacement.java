package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses the chunks in which a structure set may start. */
public sealed interface StructurePlacement extends Node {

    enum SpreadType {
        LINEAR,
        TRIANGULAR
    }

    enum FrequencyReduction {
        DEFAULT,
        LEGACY_TYPE_1,
        LEGACY_TYPE_2,
        LEGACY_TYPE_3
    }

    /** The fields that both seeded placements share. */
    record Thinning(
            int salt,
            float frequency,
            FrequencyReduction method,
            @Nullable ExclusionZone exclusionZone) {}

    record ExclusionZone(Holder<StructureSet> otherSet, int chunkCount) {}

    record RandomSpread(Location at, Thinning thinning, int spacing, int separation, SpreadType spreadType)
            implements StructurePlacement {}

    record ConcentricRings(
            Location at, Thinning thinning, int distance, int spread, int count, HolderSet<Biome> preferredBiomes)
            implements StructurePlacement {}

    record DimensionOrigin(Location at) implements StructurePlacement {}

    /** A faulty one, or a mod's. */
    record Unknown(Location at, Obstacle.Cause cause, List<Node> children) implements StructurePlacement {}
}
