package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;

/** A {@code dimension} document, or an entry of a world preset. */
public record Dimension(Location at, Holder<DimensionType> type, Generator generator) implements Node {}
