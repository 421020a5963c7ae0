package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;
import java.util.List;

/**
 * One entry of a multi-noise parameter list.
 *
 * @param ranges one for each of the {@link #AXES}
 * @param offset quantised
 */
public record ClimateBox(Location at, Ref biome, List<ClimateRange> ranges, long offset) implements Node {
    /** The keys of the ranges, in their order. */
    public static final List<String> AXES =
            List.of("temperature", "humidity", "continentalness", "erosion", "depth", "weirdness");
}
