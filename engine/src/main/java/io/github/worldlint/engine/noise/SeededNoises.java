package io.github.worldlint.engine.noise;

import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.random.PositionalRandom;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Worldgen;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Everything that one world seed derives for noises. Each noise is built once. Safe to share between threads. */
public final class SeededNoises {
    private static final List<Id> NETHER_NOISES =
            List.of(Id.minecraft("nether/temperature"), Id.minecraft("nether/vegetation"));

    private final Worldgen worldgen;
    private final long seed;
    private final boolean legacy;
    private final PositionalRandom root;
    private final Map<Id, NoiseStack> built = new HashMap<>();

    public SeededNoises(Worldgen worldgen, long seed, boolean legacyRandomSource) {
        this.worldgen = worldgen;
        this.seed = seed;
        this.legacy = legacyRandomSource;
        this.root = RandomSource.of(legacyRandomSource, seed).forkPositional();
    }

    public PositionalRandom root() {
        return root;
    }

    public synchronized NoiseStack noise(Id id) {
        return built.computeIfAbsent(id, key -> NoiseStack.normal(root.named(id.toString()), worldgen.noise(id)));
    }

    /** In a density function, and only there, the Nether's two biome noises are built the old way. */
    public NoiseStack densityNoise(Id id) {
        int nether = NETHER_NOISES.indexOf(id);
        return nether < 0 ? noise(id) : NoiseStack.legacyNether(new LegacyRandom(seed + nether), worldgen.noise(id));
    }

    public BlendedNoise blended(DensityFunction.OldBlendedNoise fields) {
        return new BlendedNoise(legacy ? new LegacyRandom(seed) : root.named("minecraft:terrain"), fields);
    }

    public EndIslands endIslands() {
        return new EndIslands(seed);
    }
}
