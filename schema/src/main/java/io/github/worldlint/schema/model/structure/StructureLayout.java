package io.github.worldlint.schema.model.structure;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Field;
import io.github.worldlint.schema.model.HeightProvider;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.Ref;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of a structure's type, which decide where it may start and which pieces it has. */
public sealed interface StructureLayout extends Node {
    enum BuiltinType {
        BURIED_TREASURE,
        DESERT_PYRAMID,
        END_CITY,
        FORTRESS,
        IGLOO,
        JUNGLE_TEMPLE,
        OCEAN_MONUMENT,
        STRONGHOLD,
        SWAMP_HUT,
        WOODLAND_MANSION
    }

    enum PortalPlacement {
        ON_LAND_SURFACE,
        PARTLY_BURIED,
        ON_OCEAN_FLOOR,
        IN_MOUNTAIN,
        UNDERGROUND,
        IN_NETHER
    }

    record PortalSetup(
            PortalPlacement placement,
            float airPocketChance,
            float mossiness,
            boolean isOvergrown,
            boolean hasVines,
            boolean canBeCold,
            boolean isBlackstone,
            float weight) {}

    record MaxDistance(int horizontal, int vertical) {}

    record Padding(int bottom, int top) {}

    /**
     * @param projection the heightmap that the start height counts from
     * @param padding null if it is not written, and the first piece may then reach outside the level
     */
    record Jigsaw(
            Location at,
            Ref startPool,
            @Nullable Ref startJigsaw,
            Field<Integer> size,
            HeightProvider startHeight,
            @Nullable Field<Heightmap> projection,
            Field<MaxDistance> maxDistance,
            @Nullable Field<Padding> padding,
            boolean usesExpansionHack,
            boolean waterlogs,
            List<PoolAlias> aliases)
            implements StructureLayout {}

    /** The types without fields. */
    record Builtin(Location at, BuiltinType type) implements StructureLayout {}

    record Mineshaft(Location at, boolean isMesa) implements StructureLayout {}

    record NetherFossil(Location at, HeightProvider height) implements StructureLayout {}

    record Shipwreck(Location at, boolean isBeached) implements StructureLayout {}

    record OceanRuin(Location at, boolean isWarm, float largeChance, float clusterChance) implements StructureLayout {}

    record RuinedPortal(Location at, List<PortalSetup> setups) implements StructureLayout {}

    /** A faulty one, or a mod's. */
    record Unknown(Location at) implements StructureLayout {}
}
