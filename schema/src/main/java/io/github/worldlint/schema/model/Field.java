package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A plain field of a document's record, which a faulty document may lack.
 *
 * @param at its value, or the object that lacks it
 * @param value null if it is absent or at fault
 */
public record Field<T>(Location at, @Nullable T value) implements Node {
    public Optional<T> known() {
        return Optional.ofNullable(value);
    }

    /** For a sound document. */
    public T get() {
        return Objects.requireNonNull(value, "a field of a faulty document was read");
    }
}
