package io.github.worldlint.engine.biome;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.ClimateBox;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Worldgen;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a biome source says without a seed. */
public final class BiomeSources {
    static final List<Id> END_BIOMES = Stream.of(
                    "the_end", "end_highlands", "end_midlands", "small_end_islands", "end_barrens")
            .map(Id::minecraft)
            .toList();

    private BiomeSources() {}

    /** The biomes that a source names, each once, in order of first mention. */
    public static List<Id> possibleBiomes(Worldgen worldgen, BiomeSource source) {
        if (source instanceof BiomeSource.Fixed fixed) {
            return List.of(fixed.biome().id());
        } else if (source instanceof BiomeSource.Checkerboard board) {
            return board.biomes().refs(worldgen, Registry.BIOME).stream()
                    .map(Ref::id)
                    .distinct()
                    .toList();
        } else if (source instanceof BiomeSource.MultiNoise list) {
            return list.boxes().stream().map(box -> box.biome().id()).distinct().toList();
        }
        return parameterList(worldgen, source).map(ParameterList::biomes).orElse(END_BIOMES);
    }

    /** The boxes of a multi-noise source; a preset's are all placed where the preset is named. Other sources have none. */
    public static List<ClimateBox> climateBoxes(Worldgen worldgen, BiomeSource source) {
        if (source instanceof BiomeSource.MultiNoisePreset named) {
            return ParameterList.of(named.preset().resolve(worldgen::parameterList), worldgen.biomeTables())
                    .boxes(named.preset().at());
        }
        return source instanceof BiomeSource.MultiNoise list ? list.boxes() : List.of();
    }

    static Optional<ParameterList> parameterList(Worldgen worldgen, BiomeSource source) {
        if (source instanceof BiomeSource.MultiNoisePreset named) {
            return Optional.of(
                    ParameterList.of(named.preset().resolve(worldgen::parameterList), worldgen.biomeTables()));
        }
        return source instanceof BiomeSource.MultiNoise list
                ? Optional.of(ParameterLists.of(worldgen, list))
                : Optional.empty();
    }
}
