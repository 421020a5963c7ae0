package io.github.worldlint.schema;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A JSON Pointer that shares its parent's segments, so that every value can carry one cheaply. */
public record Pointer(@Nullable Pointer parent, String segment) {
    public static final Pointer ROOT = new Pointer(null, "");

    private static final List<String> INDICES =
            IntStream.range(0, 64).mapToObj(Integer::toString).toList();

    public Pointer child(String key) {
        return new Pointer(this, key);
    }

    public Pointer child(int index) {
        return new Pointer(this, index < INDICES.size() ? INDICES.get(index) : Integer.toString(index));
    }

    @Override
    public String toString() {
        return parent == null ? "" : parent + "/" + segment.replace("~", "~0").replace("/", "~1");
    }
}
