package io.github.worldlint.linter.build;

import io.github.worldlint.linter.settings.AcceptedFindings;
import io.github.worldlint.linter.settings.BaselineSettings;
import io.github.worldlint.schema.pack.PackFinder;
import io.github.worldlint.schema.pack.PackMetadata;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Finds the packs of a project that names none. */
public final class BuildPacks {
    /** The files that worldlint keeps in a top pack, which do not belong in a mod's jar. */
    public static final List<String> OWN_FILES = List.of(BaselineSettings.FILE_NAME, AcceptedFindings.FILE_NAME);

    private BuildPacks() {}

    /**
     * Paths for a request, of which there may be none. All paths are absolute and normal.
     *
     * @param resources the project's resource folders
     * @param modules the folders of the projects within it, whose packs are left to them
     */
    public static List<Path> of(Path root, List<Path> resources, List<Path> modules) {
        if (isPack(root)) {
            return List.of(root);
        }
        // All resources end up in one jar, so they form one stack.
        List<Path> stack =
                resources.stream().filter(BuildPacks::isPack).distinct().toList();
        if (!stack.isEmpty()) {
            return stack;
        }
        List<Path> found = PackFinder.packsIn(root);
        if (modules.isEmpty() && !found.isEmpty()) {
            return List.of(root);
        }
        return found.stream()
                .filter(pack -> modules.stream().noneMatch(pack::startsWith))
                // Named through one of its files, a pack is checked alone and not stacked on the others.
                .map(pack -> Files.isDirectory(pack) ? pack.resolve(PackMetadata.FILE) : pack)
                .toList();
    }

    private static boolean isPack(Path folder) {
        return PackFinder.packsIn(folder).contains(folder);
    }
}
