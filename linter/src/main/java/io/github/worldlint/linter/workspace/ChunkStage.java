package io.github.worldlint.linter.workspace;

import io.github.worldlint.schema.support.Words;

/** How far a chunk is generated. */
public enum ChunkStage {
    /** Carved, and without any structure's influence. */
    TERRAIN,

    /** Decorated, as in a world without structures. */
    FEATURES,

    /** With structures too: the terrain is bent to them, and their pieces are written among the features. Light and first mobs follow where they are asked for. */
    FULL;

    @Override
    public String toString() {
        return Words.name(this);
    }
}
