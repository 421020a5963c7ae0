package io.github.worldlint.linter.git;

import io.github.worldlint.linter.support.Scratch;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.RealPaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One commit of the repository that holds a pack. Closing it removes the files that were copied out. */
public final class Commit implements AutoCloseable {
    private static final Pattern OBJECT = Pattern.compile("([0-9a-f]{40,64}) \\w+ \\d+");

    private final Scratch scratch;
    private final Path top;
    private final Git git;
    private final String id;

    private Commit(Scratch scratch, String ref, Path folder, Map<String, String> environment) {
        this.scratch = scratch;
        String up = new Git(folder, environment, scratch.folder()).text("", "rev-parse", "--show-cdup");
        Path real = RealPaths.of(RealPaths.of(folder).resolve(up.strip()));
        // The top is spelt as the pack's path is, links included, so that the one starts with the other.
        top = Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(above -> RealPaths.of(above).equals(real))
                .findFirst()
                .orElse(real);
        git = new Git(top, environment, scratch.folder());
        id = resolve(ref);
    }

    /**
     * @param pack a folder or zip in the repository
     * @throws WorldlintException if the ref names no commit there
     */
    public static Commit open(String ref, Path pack, Map<String, String> environment) {
        Scratch scratch = Scratch.create();
        try {
            return new Commit(
                    scratch,
                    ref,
                    Files.isDirectory(pack) ? pack : Objects.requireNonNull(pack.getParent()),
                    environment);
        } catch (RuntimeException e) {
            scratch.close();
            throw e;
        }
    }

    public String shortId() {
        return id.substring(0, 8);
    }

    /** Its files. Ask only once. */
    public Checkout checkout() {
        return new Checkout(git, top, Checkout.entriesOf(git, id), scratch.folder());
    }

    /** The path in the repository that a path leads to, if it leads there. */
    public Optional<Path> locate(Path path) {
        return RealPaths.isInside(path, top)
                ? Optional.of(top.resolve(RealPaths.of(top).relativize(RealPaths.of(path))))
                : Optional.empty();
    }

    /** Whether git tracks anything at a path today. */
    public boolean isTrackedNow(Path path) {
        return locate(path)
                .filter(located -> git.paths("ls-files", "-z").stream()
                        .anyMatch(file -> file.startsWith(located) || located.startsWith(file)))
                .isPresent();
    }

    @Override
    public void close() {
        scratch.close();
    }

    /** The ref goes to git as input and never as an argument, so no text can be taken for an option. */
    private String resolve(String ref) {
        String answer = ref.isBlank() || ref.chars().anyMatch(Character::isISOControl)
                ? ""
                : git.text(ref + "^{commit}\n", "cat-file", "--batch-check");
        Matcher object = OBJECT.matcher(answer.strip());
        if (!object.matches()) {
            throw new WorldlintException(
                    "The pack's repository has no such commit. In a shallow clone, fetch it first.");
        }
        return object.group(1);
    }
}
