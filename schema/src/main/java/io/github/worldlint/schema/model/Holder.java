package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import java.util.function.Function;

/** A definition given by id or written in place. */
public sealed interface Holder<T> extends Node {
    record Named<T>(Location at, Id id) implements Holder<T> {}

    record Inline<T>(Location at, T value) implements Holder<T> {}

    default T resolve(Function<Id, T> registry) {
        return this instanceof Inline<T> inline ? inline.value() : registry.apply(((Named<T>) this).id());
    }
}
