package io.github.worldlint.engine;

/** The stages of a chunk, in order. */
public enum Stage {
    BIOMES,
    FILL,
    MATERIALS,
    CARVERS
}
