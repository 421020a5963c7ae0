package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;

/** What terrain generation needs of a dimension type. */
public record DimensionType(
        Location at, HeightSpan span, Field<Integer> logical, boolean hasCeiling, boolean hasSkylight) implements Node {
    public DimensionType(Location at, int minY, int height, int logicalHeight, boolean hasCeiling) {
        this(at, new HeightSpan(at, minY, height), new Field<>(at, logicalHeight), hasCeiling, !hasCeiling);
    }

    public int minY() {
        return span.minY().get();
    }

    public int height() {
        return span.height().get();
    }

    public int logicalHeight() {
        return logical.get();
    }
}
