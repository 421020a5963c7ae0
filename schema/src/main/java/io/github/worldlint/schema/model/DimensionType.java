package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;

/** What terrain generation needs of a dimension type. */
public record DimensionType(Location at, int minY, int height, int logicalHeight, boolean hasCeiling) implements Node {}
