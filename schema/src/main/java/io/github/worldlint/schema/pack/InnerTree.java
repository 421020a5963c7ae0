package io.github.worldlint.schema.pack;

import java.util.List;
import java.util.SortedSet;

/**
 * One folder of a mod's jar.
 *
 * @param folder without a final slash
 */
record InnerTree(FileTree jar, String folder) implements FileTree {
    @Override
    public SortedSet<String> children(String path) {
        return jar.children(inJar(path));
    }

    @Override
    public List<Entry> files(String path) {
        return jar.files(inJar(path)).stream()
                .filter(file -> !file.path().equals(folder))
                .map(file -> new Entry(file.path().substring(folder.length() + 1), file.stamp()))
                .toList();
    }

    @Override
    public byte[] read(String path) {
        return jar.read(inJar(path));
    }

    @Override
    public void close() {
        jar.close();
    }

    private String inJar(String path) {
        return path.isEmpty() ? folder : folder + "/" + path;
    }
}
