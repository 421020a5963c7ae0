package io.github.worldlint.linter.git;

import io.github.worldlint.linter.support.Scratch;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.Patch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What git is about to commit, where that differs from the work tree. */
public final class Index {
    private final Git git;
    private final Path top;
    private final Scratch scratch;
    private final List<Path> tracked;
    private final List<Path> edited;
    private final List<Path> untracked;

    /** @param git runs in {@code top}, the top of the work tree */
    Index(Git git, Path top, Scratch scratch) {
        this.git = git;
        this.top = top;
        this.scratch = scratch;
        tracked = list("--cached");
        edited = list("--modified");
        untracked = list("--others", "--exclude-standard");
    }

    /** Makes a pack's folder read as it will be committed. Ignored files, and a pack that git does not track, stay. */
    public Patch patchFor(Path pack) {
        if (!Files.isDirectory(pack) || inside(pack, tracked).findAny().isEmpty()) {
            return Patch.NONE;
        }
        Map<String, byte[]> files = new HashMap<>();
        List<Path> stale = inside(pack, edited).toList();
        if (!stale.isEmpty()) {
            Path copies = scratch.folder().resolve("index");
            String names = stale.stream()
                    .map(file -> Pack.displayName(file, top) + "\0")
                    .collect(Collectors.joining());
            git.text(names, "checkout-index", "--force", "-z", "--stdin", "--prefix=" + copies + "/");
            for (Path file : stale) {
                Path copy = copies.resolve(top.relativize(file));
                if (Files.isRegularFile(copy, LinkOption.NOFOLLOW_LINKS)) {
                    files.put(Pack.displayName(file, pack), read(copy));
                }
            }
        }
        return new Patch(
                files,
                inside(pack, untracked)
                        .map(file -> Pack.displayName(file, pack))
                        .collect(Collectors.toSet()));
    }

    private List<Path> list(String... options) {
        return git.paths(
                Stream.concat(Stream.of("ls-files", "-z"), Stream.of(options)).toArray(String[]::new));
    }

    private static Stream<Path> inside(Path pack, List<Path> files) {
        return files.stream().filter(file -> file.startsWith(pack) && !file.equals(pack));
    }

    private static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
