package io.github.worldlint.schema.pack;

import java.io.Closeable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;

/** The files of a folder, an archive or a map, by forward-slash path. Failures are {@code WorldlintException}s. */
public interface FileTree extends Closeable {
    /** @param stamp changes when the content does */
    record Entry(String path, long stamp) {}

    /** A symbolic link. One that leaves the tree, leads nowhere or loops is not followed. */
    record Link(String path, String target, boolean followed) {}

    /** @param name what messages call it */
    static FileTree open(Path path, String name) {
        return Files.isDirectory(path)
                ? new FolderTree(path, name)
                : InnerPacks.jarOf(path)
                        .<FileTree>map(jar -> new InnerTree(new ZipTree(jar, name), Pack.displayName(path, jar)))
                        .orElseGet(() -> new ZipTree(path, name));
    }

    static FileTree of(Map<String, byte[]> files, String name) {
        return new MemoryTree(new TreeMap<>(files), name);
    }

    /** The names of the files and folders directly inside a folder; the root is {@code ""}. */
    SortedSet<String> children(String folder);

    /** The regular files at or below a path, in order. */
    List<Entry> files(String path);

    /** Reads a file that {@link #files} has listed. */
    byte[] read(String path);

    /** The links that {@link #files} has met so far. */
    default List<Link> links() {
        return List.of();
    }

    @Override
    default void close() {}
}
