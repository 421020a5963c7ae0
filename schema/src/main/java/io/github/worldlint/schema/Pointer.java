package io.github.worldlint.schema;

import org.jspecify.annotations.Nullable;

/** A JSON Pointer that shares its parent's segments, so that every value can carry one cheaply. */
public record Pointer(@Nullable Pointer parent, String segment) {
    public static final Pointer ROOT = new Pointer(null, "");

    public Pointer child(String key) {
        return new Pointer(this, key);
    }

    public Pointer child(int index) {
        return new Pointer(this, Integer.toString(index));
    }

    @Override
    public String toString() {
        return parent == null ? "" : parent + "/" + segment.replace("~", "~0").replace("/", "~1");
    }
}
