package io.github.worldlint.linter.support;

import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.support.Leftovers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder, which closing removes. */
public record Scratch(Path folder) implements AutoCloseable {
    /** One that only this user can enter. Those of killed runs are removed. */
    public static Scratch create() {
        Path folder = Leftovers.sweepAndName(
                Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath().normalize(), "worldlint-");
        try {
            return new Scratch(
                    folder.getFileSystem().supportedFileAttributeViews().contains("posix")
                            ? Files.createDirectory(
                                    folder,
                                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                            : Files.createDirectory(folder));
        } catch (IOException e) {
            throw new WorldlintException("A temporary folder cannot be made: " + AtomicFiles.reason(e) + ".", e);
        }
    }

    @Override
    public void close() {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
