package io.github.worldlint.linter.lsp;

import io.github.worldlint.schema.pack.PackMetadata;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A file as the editor holds it.
 *
 * @param uri as the editor spells it
 * @param isUnsaved whether it was edited since it was opened or saved
 * @param wasOnDisk whether it existed when the editor last said anything of it
 */
record OpenFile(Path path, String uri, int version, String text, boolean isUnsaved, boolean wasOnDisk) {
    /** Empty for anything but a file, such as a revision in a diff. */
    static Optional<Path> pathOf(String uri) {
        try {
            URI parsed = URI.create(uri);
            return "file".equalsIgnoreCase(parsed.getScheme())
                    ? Optional.of(Path.of(URI.create(parsed.toASCIIString())).normalize())
                    : Optional.empty();
        } catch (IllegalArgumentException noPath) {
            return Optional.empty();
        }
    }

    /** Settings are read from the disk. */
    boolean isJson() {
        return path.toString().endsWith(".json") || path.endsWith(PackMetadata.FILE);
    }

    /** An editor keeps a deleted file open, and its text must not hide that the pack has lost it. */
    boolean isDeleted() {
        return wasOnDisk && !Files.exists(path);
    }

    /** The length of a byte order mark that the editor counts as part of the first line. */
    int mark() {
        return text.startsWith("\uFEFF") ? 1 : 0;
    }

    /** As a {@link SourceFile} has it. */
    String content() {
        return text.substring(mark());
    }
}
