package io.github.worldlint.schema.model.feature;

/** A face of a block. */
public enum Direction {
    DOWN,
    UP,
    NORTH,
    SOUTH,
    WEST,
    EAST
}
