package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;

/** The {@code min_y} and {@code height} of a dimension type, or of the {@code noise} of noise settings. */
public record HeightSpan(Field<Integer> minY, Field<Integer> height) {
    public HeightSpan(Location at, int minY, int height) {
        this(new Field<>(at, minY), new Field<>(at, height));
    }
}
