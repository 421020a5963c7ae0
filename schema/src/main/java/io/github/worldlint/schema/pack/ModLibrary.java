package io.github.worldlint.schema.pack;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A mod whose types are known. A file that uses one of them installs it.
 *
 * @param switches the keys of its load condition {@code NAMESPACE:config} that are on by default; null if it has no such condition
 */
public record ModLibrary(
        String modId,
        String namespace,
        List<String> requires,
        @Nullable Set<String> switches) {
    private static final List<ModLibrary> ALL = List.of(
            new ModLibrary("lithostitched", "lithostitched", List.of(), null),
            new ModLibrary("moredensityfunctions", "moredfs", List.of(), null),
            new ModLibrary("tectonic", "tectonic", List.of("lithostitched"), Set.of("river_lanterns")),
            new ModLibrary("larion", "larion", List.of(), null),
            new ModLibrary("fable", "fable", List.of(), null));

    public static List<ModLibrary> all() {
        return ALL;
    }

    public static Optional<ModLibrary> ofNamespace(String namespace) {
        return all().stream()
                .filter(library -> library.namespace.equals(namespace))
                .findFirst();
    }
}
