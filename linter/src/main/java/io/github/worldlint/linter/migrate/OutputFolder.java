package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.PackMetadata;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder that is new or empty, and is filled whole or not at all. */
final class OutputFolder {
    private static final Pattern WORK_FOLDER = Pattern.compile("\\.worldlint-[0-9a-f]+\\.tmp");

    /** Locked while a port writes. The system frees it however the process ends, which tells a leftover from live work. */
    private static final String LOCK = "lock";

    private final Path target;
    private final String name;
    private boolean isAbandoned;

    /** @throws WorldlintException if it is in use, or lies inside the source */
    OutputFolder(Path folder, String name, Path source) {
        this.name = name;
        try {
            this.target = real(folder);
            if (target.startsWith(source.toRealPath())) {
                throw new WorldlintException(
                        name + " lies inside the pack, which a port never touches. Name a folder outside it.");
            }
            if (Files.exists(target, LinkOption.NOFOLLOW_LINKS) && !isEmptyFolder(target)) {
                throw new WorldlintException(
                        name + " already exists and is not an empty folder. Name a new or empty one.");
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    void write(Set<String> paths, Function<String, byte[]> content) {
        // An empty folder is filled rather than replaced: it may be a mount point, or someone's working directory.
        boolean exists = Files.isDirectory(target);
        Path home = exists ? target : Objects.requireNonNull(target.getParent());
        Path work = home.resolve(
                ".worldlint-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        Path partial = work.resolve("pack");
        Thread cleaner = new Thread(() -> abandon(work));
        Runtime.getRuntime().addShutdownHook(cleaner);
        try (FileChannel lock = openLock(Files.createDirectories(work))) {
            lock.lock();
            clearLeftovers(home, work);
            for (String path : paths) {
                Path file = partial.resolve(path).normalize();
                if (!file.startsWith(partial) || path.contains("\\")) {
                    throw new WorldlintException("The pack holds a file named " + path
                            + ", which is no path inside a pack. Zip it again without that.");
                }
                add(file, content.apply(path));
            }
            publish(partial, exists);
        } catch (IOException e) {
            throw failure(e);
        } catch (InvalidPathException e) {
            throw new WorldlintException(
                    "Cannot write " + name + ": this system cannot spell the name " + e.getInput() + ".", e);
        } finally {
            delete(work);
            try {
                Runtime.getRuntime().removeShutdownHook(cleaner);
            } catch (IllegalStateException shuttingDown) {
                // The cleaner is running already.
            }
        }
    }

    /** After Ctrl-C the writer runs on beside the cleaner, and must not publish what is left. */
    synchronized void abandon(Path work) {
        isAbandoned = true;
        delete(work);
    }

    private synchronized void add(Path file, byte[] bytes) throws IOException {
        requireWanted();
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        Files.write(file, bytes, StandardOpenOption.CREATE_NEW);
    }

    private synchronized void publish(Path partial, boolean exists) throws IOException {
        requireWanted();
        Files.createDirectories(partial);
        if (exists) {
            moveChildren(partial);
        } else {
            Files.move(partial, target);
        }
    }

    private void requireWanted() {
        if (isAbandoned) {
            throw new WorldlintException("The port was interrupted, so " + name + " was not written.");
        }
    }

    /** Moves pack.mcmeta last, so that the folder is no pack until it is whole. */
    private void moveChildren(Path partial) throws IOException {
        List<Path> moved = new ArrayList<>();
        try (Stream<Path> children = Files.list(partial)) {
            for (Path child : children.sorted(Comparator.comparing(path -> path.endsWith(PackMetadata.FILE)))
                    .toList()) {
                moved.add(Files.move(child, target.resolve(child.getFileName())));
            }
        } catch (IOException e) {
            moved.forEach(OutputFolder::delete);
            throw e;
        }
    }

    private static void clearLeftovers(Path home, Path own) throws IOException {
        try (Stream<Path> children = Files.list(home)) {
            children.filter(child -> !child.equals(own) && isLeftover(child))
                    .toList()
                    .forEach(OutputFolder::delete);
        }
    }

    /** Whether it is the work folder of a port that was killed. */
    private static boolean isLeftover(Path folder) {
        if (!WORK_FOLDER.matcher(folder.getFileName().toString()).matches()
                || !Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (FileChannel lock = openLock(folder)) {
            return lock.tryLock() != null;
        } catch (IOException | OverlappingFileLockException inUse) {
            return false;
        }
    }

    private static FileChannel openLock(Path work) throws IOException {
        return FileChannel.open(
                work.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
    }

    /** The path without links, as far as it exists. */
    private static Path real(Path path) throws IOException {
        Path parent = path.getParent();
        return Files.exists(path) || parent == null
                ? path.toRealPath()
                : real(parent).resolve(path.getFileName());
    }

    private static boolean isEmptyFolder(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return false;
        }
        try (Stream<Path> children = Files.list(path)) {
            return children.allMatch(OutputFolder::isLeftover);
        }
    }

    private static void delete(Path partial) {
        File[] children =
                Files.isSymbolicLink(partial) ? null : partial.toFile().listFiles();
        for (File child : children == null ? new File[0] : children) {
            delete(child.toPath());
        }
        partial.toFile().delete();
    }

    private WorldlintException failure(IOException cause) {
        return new WorldlintException("Cannot write " + name + ": " + AtomicFiles.reason(cause) + ".", cause);
    }
}
