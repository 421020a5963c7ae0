package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import java.util.List;

/**
 * The typed documents of a stack, by id. Safe to share between threads; the same id always gives the same object.
 *
 * <p>Every look-up throws {@link UnusableException} if its document is missing, faulty or cannot be read.
 */
public interface Worldgen {
    DensityFunction densityFunction(Id id);

    NoiseParameters noise(Id id);

    NoiseSettings noiseSettings(Id id);

    MaterialRule materialRule(Id id);

    MaterialCondition materialCondition(Id id);

    Carver carver(Id id);

    Biome biome(Id id);

    ClimatePreset parameterList(Id id);

    DimensionType dimensionType(Id id);

    Dimension dimension(Id id);

    WorldPreset worldPreset(Id id);

    Structure structure(Id id);

    StructureSet structureSet(Id id);

    /** A tag's members in the game's order. */
    List<Id> tag(Registry registry, Id id);
}
