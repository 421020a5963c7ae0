package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import java.util.Optional;
import java.util.function.Function;

/** A definition given by id or written in place. */
public sealed interface Holder<T> extends Node {
    record Named<T>(Location at, Id id) implements Holder<T> {}

    record Inline<T>(Location at, T value) implements Holder<T> {}

    /** A faulty value, or a mod's id, that is neither of the others. */
    record Unknown<T>(Location at, Obstacle.Cause cause) implements Holder<T> {}

    /** For a sound document. */
    default T resolve(Function<Id, T> registry) {
        return this instanceof Inline<T> inline ? inline.value() : registry.apply(((Named<T>) this).id());
    }

    /** For any document. Empty if it is unknown, or if the registry does not give it. */
    default Optional<T> find(Function<Id, Optional<T>> registry) {
        if (this instanceof Named<T> named) {
            return registry.apply(named.id());
        }
        return this instanceof Inline<T> inline ? Optional.of(inline.value()) : Optional.empty();
    }
}
