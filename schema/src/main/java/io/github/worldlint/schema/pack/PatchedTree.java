package io.github.worldlint.schema.pack;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Another tree, with some of its files hidden and others put in. */
final class PatchedTree implements FileTree {
    private final FileTree base;
    private final FileTree added;
    private final Set<String> addedPaths;
    private final Set<String> hidden;

    PatchedTree(FileTree base, Patch patch, String name) {
        this.base = base;
        this.added = FileTree.of(patch.files(), name);
        this.addedPaths = patch.files().keySet();
        this.hidden = patch.hidden();
    }

    @Override
    public SortedSet<String> children(String folder) {
        SortedSet<String> names = new TreeSet<>(base.children(folder));
        names.removeIf(name -> isGone(FolderTree.join(folder, name)));
        names.addAll(added.children(folder));
        return names;
    }

    @Override
    public List<Entry> files(String path) {
        Stream<Entry> kept = base.files(path).stream()
                .filter(file -> !hidden.contains(file.path()) && !addedPaths.contains(file.path()));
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
        return base.links().stream()
                .filter(link -> !hidden.contains(link.path()))
                .toList();
    }

    @Override
    public void close() {
        base.close();
    }

    /** A folder goes with its last file. */
    private boolean isGone(String path) {
        return hidden.contains(path)
                || (hidden.stream().anyMatch(file -> file.startsWith(path + "/"))
                        && children(path).isEmpty());
    }
}
