package io.github.worldlint.schema.model;

import java.util.Optional;

/** A model, or what keeps it from being had. */
public sealed interface Lookup<T> {
    record Found<T>(T value) implements Lookup<T> {}

    record Blocked<T>(Obstacle obstacle) implements Lookup<T> {}

    default Optional<T> found() {
        return this instanceof Found<T> found ? Optional.of(found.value()) : Optional.empty();
    }

    default Optional<Obstacle> blocked() {
        return this instanceof Blocked<T> blocked ? Optional.of(blocked.obstacle()) : Optional.empty();
    }

    /** @throws UnusableException if it is blocked */
    default T orElseThrow() {
        return found().orElseThrow(() -> new UnusableException(blocked().orElseThrow()));
    }
}
