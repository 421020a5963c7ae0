package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;

/** A test in a material rule. */
public sealed interface MaterialCondition extends Node {

    enum SurfaceType {
        FLOOR,
        CEILING
    }

    record Reference(Location at, Id id) implements MaterialCondition {}

    /** The type {@code biome}. */
    record InBiome(Location at, HolderSet<Biome> biomeIs) implements MaterialCondition {}

    record NoiseThreshold(Location at, Ref noise, double minThreshold, double maxThreshold, boolean is3d)
            implements MaterialCondition {}

    record VerticalGradient(Location at, Id randomName, VerticalAnchor trueAtAndBelow, VerticalAnchor falseAtAndAbove)
            implements MaterialCondition {}

    record YAbove(Location at, VerticalAnchor anchor, int surfaceDepthMultiplier, boolean addStoneDepth)
            implements MaterialCondition {}

    record Water(Location at, int offset, int surfaceDepthMultiplier, boolean addStoneDepth)
            implements MaterialCondition {}

    record StoneDepth(
            Location at, int offset, boolean addSurfaceDepth, int secondaryDepthRange, SurfaceType surfaceType)
            implements MaterialCondition {}

    record Temperature(Location at) implements MaterialCondition {}

    record Steep(Location at) implements MaterialCondition {}

    record Hole(Location at) implements MaterialCondition {}

    record AbovePreliminarySurface(Location at) implements MaterialCondition {}

    record Not(Location at, MaterialCondition invert) implements MaterialCondition {}
}
