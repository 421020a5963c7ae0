package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;

/** What terrain generation needs of a biome. Its features and its spawns are look-ups of their own. */
public record Biome(
        Location at, Field<Float> baseTemperature, TemperatureModifier temperatureModifier, HolderSet<Carver> carvers)
        implements Node {
    public enum TemperatureModifier {
        NONE,
        FROZEN
    }

    public Biome(Location at, float temperature, TemperatureModifier modifier, HolderSet<Carver> carvers) {
        this(at, new Field<>(at, temperature), modifier, carvers);
    }

    public float temperature() {
        return baseTemperature.get();
    }
}
