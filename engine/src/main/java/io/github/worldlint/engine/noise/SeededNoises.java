package io.github.worldlint.engine.noise;

import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.random.PositionalRandom;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.NoiseParameters;
import io.github.worldlint.schema.model.Worldgen;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Everything that one world seed derives for noises. Each noise is built once. Safe to share between threads. */
public final class SeededNoises {
    private static final List<Id> NETHER_NOISES =
            List.of(Id.minecraft("nether/temperature"), Id.minecraft("nether/vegetation"));

    private static final List<Id> CLIMATE_NOISES = List.of(Id.minecraft("temperature"), Id.minecraft("vegetation"));
    private static final Id OFFSET = Id.minecraft("offset");

    private final Worldgen worldgen;
    private final long seed;
    private final boolean legacy;
    private final boolean legacyClimate;
    private final PositionalRandom root;
    private final Map<Id, NoiseStack> built = new HashMap<>();

    /** @param legacyClimate see {@code NoiseSettings.SharedSampling#legacyClimateNoises} */
    public SeededNoises(Worldgen worldgen, long seed, boolean legacyRandomSource, boolean legacyClimate) {
        this.legacyClimate = legacyClimate;
        this.worldgen = worldgen;
        this.seed = seed;
        this.legacy = legacyRandomSource;
        this.root = RandomSource.of(legacyRandomSource, seed).forkPositional();
    }

    public PositionalRandom root() {
        return root;
    }

    public synchronized NoiseStack noise(Id id) {
        return built.computeIfAbsent(
                id, key -> NoiseStack.normal(root.named(worldgen.changes().seedName(id)), worldgen.noise(id)));
    }

    /** In a density function, and only there, the Nether's two biome noises are built the old way. */
    public NoiseStack densityNoise(Id id) {
        int nether = (legacyClimate ? CLIMATE_NOISES : NETHER_NOISES).indexOf(id);
        if (nether >= 0) {
            return NoiseStack.legacyNether(new LegacyRandom(seed + nether), densityParameters(id));
        }
        return legacyClimate && id.equals(OFFSET)
                ? NoiseStack.normal(root.named(id.toString()), densityParameters(id))
                : noise(id);
    }

    /** The parameters that a density function sees. For the legacy climate noises the game ignores their files. */
    public NoiseParameters densityParameters(Id id) {
        NoiseParameters written = worldgen.noise(id);
        if (legacyClimate && (id.equals(OFFSET) || CLIMATE_NOISES.contains(id))) {
            return new NoiseParameters(
                    written.at(),
                    -7,
                    1,
                    NoiseParameters.Normalize.LEGACY,
                    id.equals(OFFSET) ? List.of(0.0) : List.of(1.0, 1.0));
        }
        return written;
    }

    public BlendedNoise blended(DensityFunction.OldBlendedNoise fields) {
        return new BlendedNoise(legacy ? new LegacyRandom(seed) : root.named("minecraft:terrain"), fields);
    }

    public EndIslands endIslands(boolean hasCentre) {
        return new EndIslands(seed, hasCentre);
    }

    public long seed() {
        return seed;
    }
}
