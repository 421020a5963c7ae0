package io.github.worldlint.linter.view;

/** What the map shows. */
enum MapLayer {
    TERRAIN,
    BIOMES,
    HEIGHTS,
    SLICE,
    FUNCTION
}
