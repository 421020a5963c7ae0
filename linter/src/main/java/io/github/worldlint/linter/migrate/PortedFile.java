package io.github.worldlint.linter.migrate;

import java.util.List;
import java.util.Optional;

/**
 * What a port does to one file that is not simply copied.
 *
 * @param from the path in the source pack; empty for a new file
 * @param to the path in the result; empty for a file that is left out
 * @param edits each kind of rewrite, in words
 */
public record PortedFile(Optional<String> from, Optional<String> to, List<String> edits) {
    public PortedFile {
        edits = List.copyOf(edits);
    }

    /** The path by which the file is listed. */
    public String path() {
        return to.or(() -> from).orElseThrow();
    }
}
