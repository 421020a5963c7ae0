package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.support.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/** A figure for which a tolerance can be set. The settings name it in lower case, with hyphens. */
public enum Limit {
    CHUNKS(100, terrain -> 100 * terrain.chunkShare()),
    /** An estimate must be within the tolerance by its whole margin. */
    BLOCKS(100, terrain -> Math.min(100, 100 * (terrain.blockShare() + terrain.blockShareMargin()))),
    BIOMES(100, terrain -> 100 * terrain.biomeShare()),
    MEAN_HEIGHT(4096, terrain -> terrain.rises().meanSize()),
    HEIGHT(4096, terrain -> Math.abs(terrain.worstRise())),
    SEAM(4096, TerrainDiff::worstCliff),
    /** This and the next are held against a {@link PartDiff}, and excuse no change of terrain. */
    FEATURES(100, terrain -> 0),
    STRUCTURES(100, terrain -> 0);

    private final double max;

    @SuppressWarnings("ImmutableEnumChecker")
    private final ToDoubleFunction<TerrainDiff> figure;

    Limit(double max, ToDoubleFunction<TerrainDiff> figure) {
        this.max = max;
        this.figure = figure;
    }

    /** The greatest tolerance that may be set: 100 for a percentage, else a number of blocks. */
    public double max() {
        return max;
    }

    boolean isExceeded(double tolerance, TerrainDiff terrain) {
        return figure.applyAsDouble(terrain) > tolerance;
    }

    /** What ranks the places that add most to this figure. Every changed chunk adds the same to the share of chunks. */
    Optional<Measure> ranking() {
        return switch (this) {
            case CHUNKS, FEATURES, STRUCTURES -> Optional.empty();
            case BLOCKS -> Optional.of(Measure.BLOCKS);
            case BIOMES -> Optional.of(Measure.BIOME);
            case MEAN_HEIGHT, HEIGHT -> Optional.of(Measure.GROUND);
            case SEAM -> Optional.of(Measure.SEAM);
        };
    }

    static Map<Limit, Double> ofTerrain(Map<Limit, Double> tolerances) {
        Map<Limit, Double> own = new HashMap<>(tolerances);
        own.keySet().removeAll(Set.of(FEATURES, STRUCTURES));
        return own;
    }

    /** A phrase for each tolerance that the terrain goes beyond. */
    static List<String> exceeded(Map<Limit, Double> tolerances, TerrainDiff terrain) {
        return new TreeMap<>(tolerances)
                .entrySet().stream()
                        .filter(entry -> entry.getKey().isExceeded(entry.getValue(), terrain))
                        .map(entry ->
                                entry.getKey() + (entry.getKey() == BLOCKS && !terrain.isExact() ? " may be " : " is ")
                                        + Words.number(entry.getKey().figure.applyAsDouble(terrain)) + ", above "
                                        + Words.number(entry.getValue()))
                        .toList();
    }

    @Override
    public String toString() {
        return Words.name(this);
    }
}
