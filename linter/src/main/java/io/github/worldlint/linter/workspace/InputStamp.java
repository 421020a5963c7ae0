package io.github.worldlint.linter.workspace;

import io.github.worldlint.schema.support.Fingerprint;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells from sizes and times whether the files that a check reads have changed. */
public final class InputStamp {
    private static final Pattern INPUT =
            Pattern.compile("(?i).*(\\.(mcmeta|toml|zip|jar|mod\\.json)|[/\\\\]data[/\\\\].*\\.(json|nbt|mcfunction))");
    private static final Set<String> SKIPPED = Set.of(".git", "node_modules");

    private InputStamp() {}

    /** @param inputs as {@link Workspace#inputsOf} gives them */
    public static String of(List<Path> inputs) {
        Fingerprint stamp = new Fingerprint();
        SimpleFileVisitor<Path> visitor = new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return SKIPPED.contains(String.valueOf(folder.getFileName()))
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                // What the command itself writes, such as a picture or a report, must not set it off again.
                if (inputs.contains(file) || INPUT.matcher(file.toString()).matches()) {
                    stamp.add(file.toString())
                            .add(attributes.size())
                            .add(attributes.lastModifiedTime().toMillis());
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException e) {
                return FileVisitResult.CONTINUE;
            }
        };
        try {
            for (Path input : inputs) {
                Files.walkFileTree(input, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return stamp.toHex();
    }
}
