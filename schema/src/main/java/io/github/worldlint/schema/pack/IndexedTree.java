package io.github.worldlint.schema.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedSet;
import java.util.TreeSet;

/** A tree that is a flat index of paths, with no folders of its own. */
abstract class IndexedTree<T> implements FileTree {
    final NavigableMap<String, T> index;
    final String name;

    IndexedTree(NavigableMap<String, T> index, String name) {
        this.index = index;
        this.name = name;
    }

    abstract long stamp(T file);

    @Override
    public SortedSet<String> children(String folder) {
        SortedSet<String> children = new TreeSet<>();
        int start = folder.isEmpty() ? 0 : folder.length() + 1;
        for (String path : below(folder).keySet()) {
            int slash = path.indexOf('/', start);
            children.add(path.substring(start, slash < 0 ? path.length() : slash));
        }
        return children;
    }

    @Override
    public List<Entry> files(String path) {
        List<Entry> files = new ArrayList<>();
        T itself = index.get(path);
        if (itself != null) {
            files.add(new Entry(path, stamp(itself)));
        }
        for (Map.Entry<String, T> file : below(path).entrySet()) {
            files.add(new Entry(file.getKey(), stamp(file.getValue())));
        }
        return files;
    }

    private Map<String, T> below(String folder) {
        return folder.isEmpty() ? index : index.subMap(folder + '/', folder + (char) ('/' + 1));
    }
}
