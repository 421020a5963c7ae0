package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;

/** What terrain generation needs of a biome. */
public record Biome(Location at, float temperature, TemperatureModifier temperatureModifier, HolderSet<Carver> carvers)
        implements Node {
    public enum TemperatureModifier {
        NONE,
        FROZEN
    }
}
