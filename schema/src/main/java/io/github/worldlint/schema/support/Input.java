package io.github.worldlint.schema.support;

import org.jspecify.annotations.Nullable;

/**
 * Something that a result can depend on, such as a file's content, a setting, a registry's listing or a key's absence.
 *
 * @param kind tells which {@link Inputs} know it
 * @param name a {@link io.github.worldlint.schema.Key}, or else a text
 */
public record Input(String kind, Object name) {
    // Written out for the same reason as in Id.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Input input && name.equals(input.name) && kind.equals(input.kind);
    }

    @Override
    public int hashCode() {
        return 31 * kind.hashCode() + name.hashCode();
    }
}
