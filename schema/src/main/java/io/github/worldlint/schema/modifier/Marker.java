package io.github.worldlint.schema.modifier;

import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import java.util.Arrays;
import java.util.Optional;

/** The density functions by which a wrapper reads the function that it wraps. */
public enum Marker {
    /** The target as earlier modifiers left it. */
    WRAPPED,
    /** The target as its file has it. */
    ORIGINAL;

    public static Optional<Marker> of(Json node) {
        String written = Nodes.type(node);
        return written.contains(":")
                ? Arrays.stream(values())
                        .filter(marker -> marker.type().equals(written))
                        .findFirst()
                : Optional.empty();
    }

    public String type() {
        return ModifierLibrary.get().typeOf(this);
    }
}
