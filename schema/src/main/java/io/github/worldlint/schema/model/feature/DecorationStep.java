package io.github.worldlint.schema.model.feature;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The steps in which a chunk gets its structures and features, in order. A biome may list features in further ones. */
public enum DecorationStep {
    RAW_GENERATION,
    LAKES,
    LOCAL_MODIFICATIONS,
    UNDERGROUND_STRUCTURES,
    SURFACE_STRUCTURES,
    STRONGHOLDS,
    UNDERGROUND_ORES,
    UNDERGROUND_DECORATION,
    FLUID_SPRINGS,
    VEGETAL_DECORATION,
    TOP_LAYER_MODIFICATION;

    public static final List<DecorationStep> ALL = List.of(values());

    public int index() {
        return ordinal();
    }

    /** As a structure spells it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Optional<DecorationStep> named(String word) {
        return ALL.stream().filter(step -> step.word().equals(word)).findFirst();
    }
}
