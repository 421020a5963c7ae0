package io.github.worldlint.schema.pack;

import java.util.Map;

/**
 * How the version of a pack that is to be read differs from its folder.
 *
 * @param files by forward-slash path, read in place of the folder's or in addition to them
 */
public record Patch(Map<String, byte[]> files) {
    public static final Patch NONE = new Patch(Map.of());

    FileTree over(FileTree tree, String name) {
        return files.isEmpty() ? tree : new PatchedTree(tree, this, name);
    }
}
