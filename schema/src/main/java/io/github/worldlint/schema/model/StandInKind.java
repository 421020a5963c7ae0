package io.github.worldlint.schema.model;

import io.github.worldlint.schema.NodeKind;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What a stand-in can take the place of. */
public enum StandInKind {
    DENSITY_FUNCTION,
    MATERIAL_RULE,
    MATERIAL_CONDITION,
    BIOME_SOURCE,
    CARVER,
    FEATURE,
    PLACEMENT_MODIFIER,
    BLOCK_PREDICATE,
    BLOCK,
    /** A mod loader's load condition. */
    CONDITION;

    public static Optional<StandInKind> of(NodeKind node) {
        return Arrays.stream(values())
                .filter(kind -> kind.name().equals(node.name()))
                .findFirst();
    }

    /** Whether a dimension is not probed without one, and is approximate with one. */
    public boolean shapesTerrain() {
        return this == DENSITY_FUNCTION || this == MATERIAL_RULE || this == MATERIAL_CONDITION || this == BIOME_SOURCE;
    }

    /** As the settings name it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
