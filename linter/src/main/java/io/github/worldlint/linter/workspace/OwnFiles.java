package io.github.worldlint.linter.workspace;

import io.github.worldlint.linter.settings.AcceptedFindings;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.InnerPacks;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackFinder;
import io.github.worldlint.schema.pack.PackMetadata;
import io.github.worldlint.schema.support.RealPaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The places of the files that worldlint keeps for a stack. A pack's links and settings steer them, so each is vetted. */
public final class OwnFiles {
    private OwnFiles() {}

    /** Where the accepted findings lay before a settings file was added: with the pack, or beside other settings above it. */
    public static List<Path> formerAccepted(Target target) {
        return Stream.iterate(folderOf(target.top()), Objects::nonNull, Path::getParent)
                .map(folder -> folder.resolve(AcceptedFindings.FILE_NAME))
                .filter(file -> !file.equals(target.acceptedFile()))
                .toList();
    }

    /** Whether a path leads into the repository of a stack or its settings. Without one, the working folder stands in. */
    public static boolean isInProject(Target target, Path file) {
        Workspace workspace = target.workspace();
        Stream<Path> named = workspace.choices().packs.stream().filter(target.paths()::contains);
        Stream<Path> projects = Stream.of(target.home(), folderOf(target.top()))
                // A pack that was found as a link vouches for nothing.
                .map(folder -> Files.isSymbolicLink(folder) && !folder.equals(workspace.directory())
                        ? Objects.requireNonNull(folder.getParent())
                        : folder)
                .map(folder -> RealPaths.repositoryOf(folder)
                        .orElse(folder.startsWith(workspace.directory()) ? workspace.directory() : folder));
        return Stream.concat(named, projects).anyMatch(folder -> RealPaths.isInside(file, folder));
    }

    /**
     * The file that a write to a baseline or to the accepted findings would change.
     *
     * @param what the kind of file, for messages
     * @param isNamed whether the user named the path, which may then lie anywhere
     * @throws WorldlintException if that lies outside the project, or would be taken for part of a pack
     */
    public static Path vetted(Target target, Path file, String what, boolean isNamed) {
        String name = target.workspace().nameOf(file);
        Path real = RealPaths.of(file);
        boolean isAsNamed = isNamed
                && RealPaths.repositoryOf(file)
                        .filter(top -> !RealPaths.isInside(file, top))
                        .isEmpty();
        if (!isAsNamed && !isInProject(target, file)) {
            throw new WorldlintException(
                    name + " was not written: it leads to " + real
                            + ", which is not among the project's files. Remove the link, or choose a path inside the repository.");
        }
        if (String.valueOf(real.getFileName()).matches("(?i).*\\.(mcmeta|toml|zip|jar)")
                || target.acceptedFile().equals(target.baselineFile())
                || target.packs().stream().anyMatch(pack -> isInData(real, pack))) {
            throw new WorldlintException(name + " is no place for " + what + ": it would be taken for part of a"
                    + " pack or its settings. Choose a name of its own, outside `data`.");
        }
        return Files.isRegularFile(file) ? real : file;
    }

    private static boolean isInData(Path real, Pack pack) {
        return Stream.concat(Stream.of(""), pack.metadata().overlays().stream().map(PackMetadata.Overlay::directory))
                .anyMatch(layer -> pack.path()
                        .filter(root -> real.startsWith(
                                RealPaths.of(root).resolve(layer).resolve("data")))
                        .isPresent());
    }

    private static Path folderOf(Path pack) {
        Path outer = InnerPacks.jarOf(pack).orElse(pack);
        return PackFinder.isArchive(outer) ? Objects.requireNonNull(outer.getParent()) : outer;
    }
}
