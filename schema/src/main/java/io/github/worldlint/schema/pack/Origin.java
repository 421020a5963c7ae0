package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.SourceFile;

/** Gives the files of one pack the names that findings show. */
record Origin(String name, SourceFile.Owner owner) {
    String nameOf(String path) {
        return FolderTree.join(name, path);
    }

    SourceFile file(String path, String text) {
        return new SourceFile(nameOf(path), path, owner, text);
    }

    /** The place of a folder, or of a file that is not read. */
    Location place(String path) {
        return Location.of(file(path, ""));
    }
}
