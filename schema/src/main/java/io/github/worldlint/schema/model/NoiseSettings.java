package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code worldgen/noise_settings} document.
 *
 * @param ground the default block. Where the game has none, stone stands for solid until the material rule has run.
 * @param defaultBlockOnly whether the material rule is offered the default block alone, and not every ground block
 * @param sampling null where each density function says all about itself
 */
public record NoiseSettings(
        Location at,
        HeightSpan noise,
        Field<BlockState> ground,
        Field<BlockState> fluid,
        Field<Integer> sea,
        boolean legacyRandomSource,
        NoiseRouter router,
        MaterialRule materialRule,
        @Nullable Aquifers aquifers,
        List<SpawnTarget> spawnTarget,
        boolean defaultBlockOnly,
        @Nullable SharedSampling sampling,
        boolean disableMobGeneration)
        implements Node {
    public NoiseSettings(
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
            List<SpawnTarget> spawnTarget,
            boolean defaultBlockOnly,
            @Nullable SharedSampling sampling) {
        this(
                at,
                new HeightSpan(at, minY, height),
                new Field<>(at, defaultBlock),
                new Field<>(at, defaultFluid),
                new Field<>(at, seaLevel),
                legacyRandomSource,
                router,
                materialRule,
                aquifers,
                spawnTarget,
                defaultBlockOnly,
                sampling,
                false);
    }

    public int minY() {
        return noise.minY().get();
    }

    public int height() {
        return noise.height().get();
    }

    public BlockState defaultBlock() {
        return ground.get();
    }

    public BlockState defaultFluid() {
        return fluid.get();
    }

    public int seaLevel() {
        return sea.get();
    }

    /**
     * What the settings decide for every density function that they reach.
     *
     * @param legacyClimateNoises whether the climate noises are seeded as the Nether's, and the {@code offset} noise is zero
     */
    public record SharedSampling(int cellSizeXz, int cellSizeY, boolean legacyClimateNoises) {}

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
    public record Wanted(DensityFunction function, ClimateRange range) {}
}
