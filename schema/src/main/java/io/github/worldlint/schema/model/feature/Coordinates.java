package io.github.worldlint.schema.model.feature;

/** A position, or an offset from one. */
public record Coordinates(int x, int y, int z) {
    public static final Coordinates ZERO = new Coordinates(0, 0, 0);
}
