package io.github.worldlint.schema.modifier;

import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import java.util.Arrays;
import java.util.Optional;

/** The density functions by which a wrapper reads the function that it wraps. */
public enum Marker {
    /** The target as earlier modifiers left it. */
    WRAPPED("lithostitched:wrapped_marker"),
    /** The target as its file has it. */
    ORIGINAL("lithostitched:original_marker");

    private final String type;

    Marker(String type) {
        this.type = type;
    }

    public static Optional<Marker> of(Json node) {
        String written = Nodes.type(node);
        return Arrays.stream(values())
                .filter(marker -> marker.type.equals(written))
                .findFirst();
    }

    public String type() {
        return type;
    }
}
