package io.github.worldlint.schema.model.structure;

/** How the terrain bends around a structure's pieces. */
public enum TerrainAdaptation {
    NONE,
    BURY,
    BEARD_THIN,
    BEARD_BOX,
    ENCAPSULATE
}
