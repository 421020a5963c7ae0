package io.github.worldlint.linter.git;

import io.github.worldlint.linter.support.Scratch;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The packs as one git commit has them, copied from its objects into a temporary folder that closing removes. */
public final class Commit implements AutoCloseable {
    private static final Pattern OBJECT = Pattern.compile("([0-9a-f]{40,64}) (\\w+) (\\d+)");

    /** The names that the game reads. None of them can lead out of the temporary folder. */
    private static final Pattern READ = Pattern.compile(
            "(?!(.*/)?\\.\\.(/|$))(([\\w.-]+/)?(pack\\.mcmeta|data/[\\w./-]+\\.(json|nbt))|(fabric|quilt)\\.mod\\.json|META-INF/[\\w.]*mods\\.toml)");

    private static final String LINK = "120000";

    private final Scratch scratch;
    private final Path folder;
    private final Map<String, String> environment;
    private String id = "";
    private int copies;

    private Commit(Scratch scratch, Path folder, Map<String, String> environment) {
        this.scratch = scratch;
        this.folder = folder;
        this.environment = environment;
    }

    /**
     * @param pack a folder or zip in the repository
     * @throws WorldlintException if the ref names no commit there
     */
    public static Commit open(String ref, Path pack, Map<String, String> environment) {
        Commit commit = new Commit(Scratch.create(), folderOf(pack), environment);
        try {
            commit.id = commit.resolve(ref);
            return commit;
        } catch (RuntimeException e) {
            commit.close();
            throw e;
        }
    }

    public String shortId() {
        return id.substring(0, 8);
    }

    /** A copy of a pack as it was, under the same name. Empty if it lies outside the repository or was not committed. */
    public Optional<Path> copyOf(Path pack) {
        if (!isInRepository(pack)) {
            return Optional.empty();
        }
        boolean isFolder = Files.isDirectory(pack);
        String name = String.valueOf(pack.getFileName());
        Path copy = scratch.folder().resolve(String.valueOf(++copies)).resolve(name);
        // Started in a folder, ls-tree lists that folder alone, with paths from there.
        String listing = isFolder
                ? git(pack).text("", "ls-tree", "-r", "-z", id)
                : git(folderOf(pack)).text("", "ls-tree", "-z", id);
        Map<Path, String> blobs = new LinkedHashMap<>();
        for (String entry : listing.split("\0", -1)) {
            String[] fields = entry.split("[ \t]", 4);
            if (fields.length == 4
                    && fields[0].equals(LINK)
                    && (isFolder ? fields[3].matches("pack\\.mcmeta|([^/]+/)?data(/.*)?") : fields[3].equals(name))) {
                throw new WorldlintException(
                        fields[3] + " is a symbolic link in commit " + shortId()
                                + ", and links in commits are not followed. Check that commit out elsewhere, and compare with the folder.");
            }
            if (fields.length == 4
                    && fields[1].equals("blob")
                    && (isFolder ? READ.matcher(fields[3]).matches() : fields[3].equals(name))) {
                blobs.put(isFolder ? copy.resolve(fields[3]) : copy, fields[2]);
            }
        }
        return blobs.isEmpty() ? Optional.empty() : Optional.of(extract(blobs, copy));
    }

    @Override
    public void close() {
        scratch.close();
    }

    /** The ref goes to git as input and never as an argument, so no text can be taken for an option. */
    private String resolve(String ref) {
        String answer = ref.isBlank() || ref.chars().anyMatch(Character::isISOControl)
                ? ""
                : git(folder).text(ref + "^{commit}\n", "cat-file", "--batch-check");
        Matcher object = OBJECT.matcher(answer.strip());
        if (!object.matches()) {
            throw new WorldlintException(
                    "The pack's repository has no such commit. In a shallow clone, fetch it first.");
        }
        return object.group(1);
    }

    private boolean isInRepository(Path pack) {
        try {
            return top(folderOf(pack)).equals(top(folder));
        } catch (WorldlintException inNoRepository) {
            return false;
        }
    }

    private String top(Path inside) {
        return git(inside).text("", "rev-parse", "--show-toplevel");
    }

    private Path extract(Map<Path, String> blobs, Path copy) {
        int written = git(folder)
                .run(
                        String.join("\n", blobs.values()) + "\n",
                        in -> {
                            int count = 0;
                            for (Path file : blobs.keySet()) {
                                Matcher header = OBJECT.matcher(line(in));
                                if (header.matches()) {
                                    AtomicFiles.write(
                                            file, in.readNBytes(Math.toIntExact(Long.parseLong(header.group(3)))));
                                    line(in);
                                    count++;
                                }
                            }
                            return count;
                        },
                        "cat-file",
                        "--batch");
        if (written < blobs.size()) {
            throw new WorldlintException(
                    "The repository lacks some files of commit " + shortId() + ". Fetch that commit in full.");
        }
        return copy;
    }

    private Git git(Path inside) {
        return new Git(inside, environment, scratch.folder());
    }

    private static String line(InputStream in) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c = in.read(); c >= 0 && c != '\n'; c = in.read()) {
            line.append((char) c);
        }
        return line.toString();
    }

    private static Path folderOf(Path pack) {
        return Files.isDirectory(pack) ? pack : Objects.requireNonNull(pack.getParent());
    }
}
