package io.github.worldlint.maven;

import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.PackFinder;
import io.github.worldlint.schema.pack.PackMetadata;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.project.MavenProject;

/** Finds the packs of a project that names none. */
final class ProjectPacks {
    private ProjectPacks() {}

    /**
     * Paths for a request. Empty only for a project that leaves all packs to its modules.
     *
     * @throws WorldlintException if any other project has no pack
     */
    static List<Path> of(MavenProject project) {
        Path root = project.getBasedir().toPath().normalize();
        if (isPack(root)) {
            return List.of(root);
        }
        // All resources end up in one jar, so they form one stack.
        List<Path> resources = project.getResources().stream()
                .map(resource -> root.resolve(resource.getDirectory()).normalize())
                .filter(ProjectPacks::isPack)
                .distinct()
                .toList();
        if (!resources.isEmpty()) {
            return resources;
        }
        List<Path> found = PackFinder.packsIn(root);
        if (!project.getModules().isEmpty()) {
            return outsideModules(
                    found,
                    project.getModules().stream()
                            .map(name -> root.resolve(name).normalize())
                            .toList());
        }
        if (found.isEmpty()) {
            throw new WorldlintException("There is no data pack in " + root + " or its resources. Name one with the"
                    + " packs parameter, or set the property worldlint.skip to true in a module that has none.");
        }
        return List.of(root);
    }

    private static List<Path> outsideModules(List<Path> packs, List<Path> modules) {
        return packs.stream()
                .filter(pack -> modules.stream().noneMatch(pack::startsWith))
                // Named through one of its files, a pack is checked alone and not stacked on the others.
                .map(pack -> Files.isDirectory(pack) ? pack.resolve(PackMetadata.FILE) : pack)
                .toList();
    }

    private static boolean isPack(Path folder) {
        return PackFinder.packsIn(folder).contains(folder);
    }
}
