package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code worldgen/noise_settings} document. */
public record NoiseSettings(
        Location at,
        int minY,
        int height,
        BlockState defaultBlock,
        BlockState defaultFluid,
        int seaLevel,
        boolean legacyRandomSource,
        NoiseRouter router,
        MaterialRule materialRule,
        @Nullable Aquifers aquifers,
        List<SpawnTarget> spawnTarget)
        implements Node {
    public record NoiseRouter(
            Location at,
            DensityFunction temperature,
            DensityFunction vegetation,
            DensityFunction continents,
            DensityFunction erosion,
            DensityFunction depth,
            DensityFunction ridges,
            DensityFunction chunkSurfaceLevel,
            DensityFunction finalDensity)
            implements Node {
        /** The six climate functions in axis order. */
        public List<DensityFunction> climate() {
            return List.of(temperature, vegetation, continents, erosion, depth, ridges);
        }
    }

    public record Aquifers(
            Location at,
            DensityFunction barrier,
            DensityFunction fluidLevelFloodedness,
            DensityFunction fluidLevelSpread,
            DensityFunction lava,
            DensityFunction exclusion,
            DensityFunction surfaceLevel)
            implements Node {}

    public record SpawnTarget(Location at, List<Wanted> wanted) implements Node {}

    /** The range in which the spawn finder wants one function to lie. */
    public record Wanted(DensityFunction.Reference function, ClimateRange range) {}
}
