package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/** A figure for which a tolerance can be set. The settings name it in lower case, with hyphens. */
public enum Limit {
    CHUNKS(100, terrain -> 100 * terrain.chunkShare()),
    /** An estimate must be within the tolerance by its whole margin. */
    BLOCKS(100, terrain -> Math.min(100, 100 * (terrain.blockShare() + terrain.blockShareMargin()))),
    BIOMES(100, terrain -> 100 * terrain.biomeShare()),
    MEAN_HEIGHT(4096, terrain -> terrain.rises().meanSize()),
    HEIGHT(4096, terrain -> Math.abs(terrain.rises().worst())),
    SEAM(4096, terrain -> terrain.cliffs().worst());

    private final double max;

    @SuppressWarnings("ImmutableEnumChecker")
    private final ToDoubleFunction<TerrainDiff> measure;

    Limit(double max, ToDoubleFunction<TerrainDiff> measure) {
        this.max = max;
        this.measure = measure;
    }

    /** The greatest tolerance that may be set: 100 for a percentage, else a number of blocks. */
    public double max() {
        return max;
    }

    /** A phrase for each tolerance that the terrain goes beyond. */
    static List<String> exceeded(Map<Limit, Double> tolerances, TerrainDiff terrain) {
        return new TreeMap<>(tolerances)
                .entrySet().stream()
                        .filter(entry -> entry.getKey().measure.applyAsDouble(terrain) > entry.getValue())
                        .map(entry ->
                                entry.getKey() + (entry.getKey() == BLOCKS && !terrain.isExact() ? " may be " : " is ")
                                        + Words.number(entry.getKey().measure.applyAsDouble(terrain)) + ", above "
                                        + Words.number(entry.getValue()))
                        .toList();
    }

    @Override
    public String toString() {
        return Words.name(this);
    }
}
