package io.github.worldlint.schema.pack;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Another tree, with some files replaced or added. */
final class PatchedTree implements FileTree {
    private final FileTree base;
    private final FileTree added;
    private final Set<String> addedPaths;

    PatchedTree(FileTree base, Patch patch, String name) {
        this.base = base;
        this.added = FileTree.of(patch.files(), name);
        this.addedPaths = patch.files().keySet();
    }

    @Override
    public SortedSet<String> children(String folder) {
        SortedSet<String> names = new TreeSet<>(base.children(folder));

        names.addAll(added.children(folder));
        return names;
    }

    @Override
    public List<Entry> files(String path) {
        Stream<Entry> kept = base.files(path).stream().filter(file -> !addedPaths.contains(file.path()));
        return Stream.concat(kept, added.files(path).stream())
                .sorted(Comparator.comparing(Entry::path))
                .toList();
    }

    @Override
    public byte[] read(String path) {
        return addedPaths.contains(path) ? added.read(path) : base.read(path);
    }

    @Override
    public List<Link> links() {
        return base.links();
    }

    @Override
    public void close() {
        base.close();
    }
}
