package io.github.worldlint.engine.core;

import io.github.worldlint.schema.Location;

/** A feature asked for a biome or a block of a chunk that the game does not have at hand, and so throws. */
public final class OutOfRegionException extends GenerationException {
    private static final long serialVersionUID = 1L;

    public OutOfRegionException(Location at, String message) {
        super(at, message);
    }
}
