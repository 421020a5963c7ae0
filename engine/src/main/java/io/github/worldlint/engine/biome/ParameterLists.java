package io.github.worldlint.engine.biome;

import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.BiomeTables;
import io.github.worldlint.schema.model.Worldgen;
import java.util.IdentityHashMap;

/** The written biome lists of one model, so that all its worlds search one tree for each. */
final class ParameterLists {
    private final IdentityHashMap<BiomeSource.MultiNoise, ParameterList> lists = new IdentityHashMap<>();

    static ParameterList of(Worldgen worldgen, BiomeSource.MultiNoise source) {
        return worldgen.shared(ParameterLists.class, ParameterLists::new).get(source, worldgen.biomeTables());
    }

    private synchronized ParameterList get(BiomeSource.MultiNoise source, BiomeTables tables) {
        return lists.computeIfAbsent(source, key -> ParameterList.of(source.boxes(), tables));
    }
}
