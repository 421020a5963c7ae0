package io.github.worldlint.engine.core;

import io.github.worldlint.schema.Location;
import org.jspecify.annotations.Nullable;

/** One chunk or query needs more work, memory or nesting than the engine allows. The game might only be very slow. */
public final class WorkLimitException extends GenerationException {
    private static final long serialVersionUID = 1L;

    public WorkLimitException(@Nullable Location at, String message) {
        super(at, message);
    }
}
