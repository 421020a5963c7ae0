package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;
import java.util.List;

/** Chooses the biome of each quart. */
public sealed interface BiomeSource extends Node {

    record Fixed(Location at, Ref biome) implements BiomeSource {}

    record Checkerboard(Location at, HolderSet<Biome> biomes, int scale) implements BiomeSource {}

    record MultiNoise(Location at, List<ClimateBox> boxes) implements BiomeSource {}

    record MultiNoisePreset(Location at, Holder<ClimatePreset> preset) implements BiomeSource {}

    record TheEnd(Location at) implements BiomeSource {}

    /** A faulty one, or a mod's. */
    record Unknown(Location at, Obstacle.Cause cause, List<Node> children) implements BiomeSource {}
}
