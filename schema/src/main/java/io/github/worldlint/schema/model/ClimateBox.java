package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;
import java.util.List;

/**
 * One entry of a multi-noise parameter list.
 *
 * @param ranges temperature, humidity, continentalness, erosion, depth and weirdness
 * @param offset quantised
 */
public record ClimateBox(Location at, Ref biome, List<ClimateRange> ranges, long offset) implements Node {}
