package io.github.worldlint.schema.model;

/** The kinds of heightmap, in the game's order. */
public enum Heightmap {
    WORLD_SURFACE_WG,
    WORLD_SURFACE,
    OCEAN_FLOOR_WG,
    OCEAN_FLOOR,
    MOTION_BLOCKING,
    MOTION_BLOCKING_NO_LEAVES
}
