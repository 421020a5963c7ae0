package io.github.worldlint.linter.output;

import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.support.RealPaths;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Names files from the top of their repository, which is where CI systems look for them.
 *
 * @param folders those from the top down to the one that the names of findings start from
 */
public record RepositoryPaths(List<String> folders) {
    /** Leaves every name as it is. */
    public static final RepositoryPaths UNCHANGED = new RepositoryPaths(List.of());

    public RepositoryPaths {
        folders = List.copyOf(folders);
    }

    /**
     * @param directory the absolute folder that the names of findings start from
     * @param started the top to assume outside a git repository, if the directory lies below it
     */
    public static RepositoryPaths of(Path directory, Path started) {
        Path top = RealPaths.repositoryOf(directory).orElse(directory.startsWith(started) ? started : directory);
        return new RepositoryPaths(IntStream.range(top.getNameCount(), directory.getNameCount())
                .mapToObj(index -> directory.getName(index).toString())
                .toList());
    }

    /** Works on the text, since a name inside a zip need not be a valid path. */
    String of(SourceFile file) {
        String name = file.name();
        if (file.owner() == SourceFile.Owner.VANILLA || isAbsolute(name)) {
            return name;
        }
        List<String> path = new ArrayList<>(folders);
        for (String part : name.split("/", -1)) {
            if (part.equals("..")
                    && !path.isEmpty()
                    && !path.get(path.size() - 1).equals("..")) {
                path.remove(path.size() - 1);
            } else if (!part.equals(".")) {
                path.add(part);
            }
        }
        return path.isEmpty() ? "." : String.join("/", path);
    }

    private static boolean isAbsolute(String name) {
        return name.startsWith("/") || name.startsWith(":/", 1);
    }
}
