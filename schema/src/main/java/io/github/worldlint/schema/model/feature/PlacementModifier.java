package io.github.worldlint.schema.model.feature;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.HeightProvider;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.Obstacle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns each position of a placed feature into none, one or several. */
public sealed interface PlacementModifier extends Node {
    record Count(Location at, IntProvider count) implements PlacementModifier {}

    record CountOnEveryLayer(Location at, IntProvider count) implements PlacementModifier {}

    record NoiseBasedCount(Location at, int noiseToCountRatio, double noiseFactor, double noiseOffset)
            implements PlacementModifier {}

    record NoiseThresholdCount(Location at, double noiseLevel, int belowNoise, int aboveNoise)
            implements PlacementModifier {}

    /** @param surplus how much longer than its size each side is */
    record Cuboid(
            Location at,
            IntProvider xzSize,
            IntProvider ySize,
            boolean includeEdges,
            boolean includeInterior,
            int surplus)
            implements PlacementModifier {}

    record FixedPlacement(Location at, List<Coordinates> positions) implements PlacementModifier {}

    record InSquare(Location at) implements PlacementModifier {}

    record Offset(Location at, IntProvider x, IntProvider y, IntProvider z) implements PlacementModifier {}

    record HeightRange(Location at, HeightProvider height) implements PlacementModifier {}

    /** The type {@code heightmap}. */
    record OnHeightmap(Location at, Heightmap heightmap) implements PlacementModifier {}

    record EnvironmentScan(
            Location at,
            Direction direction,
            int maxSteps,
            BlockPredicate target,
            @Nullable BlockPredicate allowed) implements PlacementModifier {}

    record RandomlySelected(Location at, List<PlacementModifier> placements) implements PlacementModifier {}

    record RarityFilter(Location at, int chance) implements PlacementModifier {}

    record RandomChance(Location at, float chance) implements PlacementModifier {}

    record BlockPredicateFilter(Location at, BlockPredicate predicate) implements PlacementModifier {}

    /** An end that is left out is the least or the greatest int. */
    record SurfaceRelativeThresholdFilter(Location at, Heightmap heightmap, int minInclusive, int maxInclusive)
            implements PlacementModifier {}

    record SurfaceWaterDepthFilter(Location at, int maxWaterDepth) implements PlacementModifier {}

    /** The type {@code biome}. */
    record BiomeFilter(Location at) implements PlacementModifier {}

    /** Every position that the carvers of one step cut. Only 1.21.1 has it. */
    record CarvingMask(Location at, boolean isLiquid) implements PlacementModifier {}

    /** A faulty one, or a mod's. */
    record Unknown(Location at, Obstacle.Cause cause, List<Node> children) implements PlacementModifier {}
}
