package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.StartRules;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.Structure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a dimension's biomes lie and how high its ground is. The searches for all its structures share it. */
public final class StartSurvey {
    private static final int PLACES = 24;

    private record Column(long seed, ChunkPos chunk, Heightmap heightmap) {}

    private final ProbeContext probe;
    private final Map<Column, Integer> grounds = new HashMap<>();

    private final Map<List<?>, List<Spot>> places = new HashMap<>();
    private @Nullable BiomeSearch search;
    private @Nullable List<Climate.Point> outliers;

    public StartSurvey(ProbeContext probe) {
        this.probe = probe;
    }

    List<BlockPos> startPositions(Structure structure, long seed, ChunkPos chunk) {
        return List.of(new StartRules(probe.worldgen(), probe.world(seed))
                .test(structure, chunk)
                .testPoint());
    }

    /** Places of any of some biomes, at any height. Only for a noise generator. */
    List<Spot> placesOf(Set<Id> biomes) {
        List<Id> listed = probe.firstWorld().possibleBiomes().stream()
                .filter(biomes::contains)
                .toList();
        int each = probe.affordable(Math.max(2, 8 * PLACES / listed.size()));
        return listed.stream()
                .flatMap(biome -> places.computeIfAbsent(List.of(biome, each), first -> find(biome, each)).stream())
                .toList();
    }

    private List<Spot> find(Id biome, int count) {
        if (search == null || outliers == null) {
            Climate climate = new Climate(probe);
            climate.extendTo(Climate.CLOSE_LOOK);
            search = new BiomeSearch(probe, climate);
            outliers = search.outliers();
        }
        return Stream.concat(
                        search.find(biome, Math.min(count, PLACES)).limit(count),
                        outliers.stream()
                                .filter(point -> point.biome().equals(biome))
                                .map(Climate.Point::spot)
                                .limit(count))
                .toList();
    }
}
