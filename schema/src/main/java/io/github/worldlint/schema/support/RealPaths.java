package io.github.worldlint.schema.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Tells where a path really leads, since a pack's links and settings may point anywhere. */
public final class RealPaths {
    private static final String GIT = ".git";

    private RealPaths() {}

    /** With every link resolved, as far as the path exists. */
    public static Path of(Path path) {
        Path absolute = path.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException missing) {
            Path parent = absolute.getParent();
            return parent == null
                    ? absolute
                    : of(parent).resolve(absolute.getFileName()).normalize();
        }
    }

    /** Whether a path leads into a folder, and not into git's own files there. */
    public static boolean isInside(Path path, Path folder) {
        Path real = of(path);
        Path root = of(folder);
        return real.startsWith(root)
                && StreamSupport.stream(root.relativize(real).spliterator(), false)
                        .noneMatch(name -> name.toString().equalsIgnoreCase(GIT));
    }

    /** The top of the git work tree that holds a folder. */
    public static Optional<Path> repositoryOf(Path folder) {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(above -> Files.exists(above.resolve(GIT)))
                .findFirst();
    }
}
