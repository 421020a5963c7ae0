package io.github.worldlint.schema.support;

import io.github.worldlint.schema.WorldlintException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;

/** Writes a file whole or not at all. Missing folders are made, and a failure is a {@link WorldlintException}. */
public final class AtomicFiles {
    /** Produces a file's bytes. If it throws, the file stays as it was. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFiles() {}

    public static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public static void write(Path file, byte[] bytes) {
        write(file, out -> out.write(bytes));
    }

    public static void write(Path file, Content content) {
        try {
            if (Files.isDirectory(file)) {
                throw new WorldlintException("Cannot write " + file + ": it is a folder. Name a file instead.");
            }
            requireHarmlessLink(file.toAbsolutePath());
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
                try (OutputStream out = Files.newOutputStream(file)) {
                    content.writeTo(out);
                }
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), content);
            }
        } catch (IOException e) {
            throw new WorldlintException("Cannot write " + file + ": " + reason(e) + ".", e);
        }
    }

    /** Why a file operation failed, as a clause. The JDK's own message is often no more than the path. */
    public static String reason(IOException e) {
        if (e instanceof AccessDeniedException) {
            return "permission is denied";
        }
        if (e instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (e instanceof FileAlreadyExistsException exists) {
            return exists.getFile() + " is in the way";
        }
        String reason = e instanceof FileSystemException failure ? failure.getReason() : e.getMessage();
        return reason == null ? e.getClass().getSimpleName() : reason;
    }

    /** A repository can hold a link under any name that a command writes to. */
    private static void requireHarmlessLink(Path file) throws IOException {
        if (!Files.isSymbolicLink(file) || !Files.exists(file) || file.startsWith("/dev") || file.startsWith("/proc")) {
            return;
        }
        Path folder = Objects.requireNonNull(file.getParent());
        if (!RealPaths.isInside(file, RealPaths.repositoryOf(folder).orElse(folder))
                || !extension(file).equals(extension(RealPaths.of(file)))) {
            throw new WorldlintException(
                    "Cannot write " + file + ": it is a symbolic link to " + Files.readSymbolicLink(file)
                            + ", which lies outside the repository or is another kind of file. Remove the link, or name that file itself.");
        }
    }

    private static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.contains(".") ? name.substring(name.lastIndexOf('.')) : "";
    }

    private static void replace(Path target, Content content) throws IOException {
        Path folder = Objects.requireNonNull(target.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        // Files.createTempFile would make the result private to its owner.
        Path partial = Leftovers.sweepAndName(folder, ".worldlint-");
        try {
            try (OutputStream out =
                    new BufferedOutputStream(Files.newOutputStream(partial, StandardOpenOption.CREATE_NEW))) {
                if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(partial, Files.getPosixFilePermissions(target));
                }
                content.writeTo(out);
            }
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }
}
