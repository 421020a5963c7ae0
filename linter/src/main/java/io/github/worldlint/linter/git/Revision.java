package io.github.worldlint.linter.git;

import java.nio.file.Files;
import java.nio.file.Path;

/** A version of the files. Callers keep the work tree's paths, and ask where to read each. */
public interface Revision {
    /** The files as they are on disk. */
    Revision DISK = new Revision() {};

    /** Where to read a file, or a folder with all that is in it. */
    default Path source(Path path) {
        return path;
    }

    /** Where to search for packs. That is cheaper than {@link #source}, but most files may be missing or empty. */
    default Path outline(Path path) {
        return path;
    }

    /** The work tree's path for one that {@link #source} or {@link #outline} leads to. */
    default Path original(Path path) {
        return path;
    }

    default boolean exists(Path path) {
        return Files.exists(outline(path)) || Files.exists(source(path));
    }
}
