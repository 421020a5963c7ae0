package io.github.worldlint.engine.density;

/** The fast generator has met a value that may depend on what a cache held, so only the game's order gives the chunk. */
public final class SamplingOrderException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    SamplingOrderException() {
        super(null, null, false, false);
    }
}
