package io.github.worldlint.schema.pack;

import java.util.Arrays;
import java.util.NavigableMap;
import java.util.Objects;

/** Files that are already in memory, such as those of a git commit. */
final class MemoryTree extends IndexedTree<byte[]> {
    MemoryTree(NavigableMap<String, byte[]> files, String name) {
        super(files, name);
        PackLimits.checkEntries(files.size(), name);
    }

    @Override
    long stamp(byte[] file) {
        return Arrays.hashCode(file);
    }

    @Override
    public byte[] read(String path) {
        return Objects.requireNonNull(index.get(path));
    }
}
