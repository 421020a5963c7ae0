package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;

/** A height, given outright or relative to the generation range or the sea. */
public record VerticalAnchor(Location at, Base base, int offset) implements Node {
    public enum Base {
        ABSOLUTE,
        ABOVE_BOTTOM,
        BELOW_TOP,
        RELATIVE_TO_SEA_LEVEL
    }

    public int resolve(int genMin, int genDepth, int seaLevel) {
        return switch (base) {
            case ABSOLUTE -> offset;
            case ABOVE_BOTTOM -> genMin + offset;
            case BELOW_TOP -> genMin + genDepth - 1 - offset;
            case RELATIVE_TO_SEA_LEVEL -> seaLevel + offset;
        };
    }
}
