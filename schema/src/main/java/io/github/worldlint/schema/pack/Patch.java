package io.github.worldlint.schema.pack;

import java.util.Map;
import java.util.Set;

/**
 * How the version of a pack that is to be read differs from its folder. Paths have forward slashes.
 *
 * @param files read in place of the folder's, or in addition to them
 * @param hidden treated as absent
 */
public record Patch(Map<String, byte[]> files, Set<String> hidden) {
    public static final Patch NONE = new Patch(Map.of(), Set.of());

    FileTree over(FileTree tree, String name) {
        return files.isEmpty() && hidden.isEmpty() ? tree : new PatchedTree(tree, this, name);
    }
}
