package io.github.worldlint.schema.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Names temporary files and folders after their process, so that a later run can remove those of a killed one. */
public final class Leftovers {
    /** A process in another container looks dead from here. */
    private static final Duration GRACE = Duration.ofSeconds(10);

    /** After this long, a live process of that id is taken to be another. */
    private static final Duration LONGEST_RUN = Duration.ofDays(1);

    private Leftovers() {}

    /** Removes the leftovers of one kind from a folder, and gives a free path there. */
    public static Path sweepAndName(Path folder, String prefix) {
        Pattern names = Pattern.compile(Pattern.quote(prefix) + "(\\d{1,18})-\\p{XDigit}+\\.tmp");
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                Matcher name = names.matcher(String.valueOf(child.getFileName()));
                if (name.matches()) {
                    removeIfLeft(child, Long.parseLong(name.group(1)));
                }
            }
        } catch (IOException | DirectoryIteratorException ignored) {
            // A folder that cannot be listed may still be written to.
        }
        return folder.resolve(prefix + ProcessHandle.current().pid() + "-"
                + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    }

    private static void removeIfLeft(Path path, long process) {
        try {
            Duration age = Duration.between(
                    Files.getLastModifiedTime(path, LinkOption.NOFOLLOW_LINKS).toInstant(), Instant.now());
            if (age.compareTo(ProcessHandle.of(process).isPresent() ? LONGEST_RUN : GRACE) > 0 && isOurs(path)) {
                try (Stream<Path> files = Files.walk(path)) {
                    for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                        Files.delete(file);
                    }
                }
            }
        } catch (IOException | UncheckedIOException ignored) {
            // Another run removed it first, or the next one will.
        }
    }

    /** Another user could swap a part of their folder for a link while it is being removed. */
    private static boolean isOurs(Path path) throws IOException {
        if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            return true;
        }
        Path own = Files.createTempFile("worldlint", null);
        try {
            return Files.getOwner(own).equals(Files.getOwner(path, LinkOption.NOFOLLOW_LINKS));
        } finally {
            Files.delete(own);
        }
    }
}
