package io.github.worldlint.linter.git;

import io.github.worldlint.linter.support.Scratch;
import io.github.worldlint.schema.WorldlintException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The git repository that a command was started in, as a hook sees it. */
public final class WorkTree implements AutoCloseable {
    private final Scratch scratch;
    private final Path top;
    private final Git git;

    private WorkTree(Scratch scratch, Path directory, Map<String, String> environment) {
        this.scratch = scratch;
        // The way up, unlike the top's own path, keeps to the links by which the directory was reached.
        String up = Git.ofCaller(directory, environment, scratch.folder()).text("", "rev-parse", "--show-cdup");
        this.top = directory.resolve(up.strip()).normalize();
        this.git = Git.ofCaller(top, environment, scratch.folder());
    }

    /** @throws WorldlintException if the directory lies in none */
    public static WorkTree at(Path directory, Map<String, String> environment) {
        Scratch scratch = Scratch.create();
        try {
            return new WorkTree(scratch, directory, environment);
        } catch (WorldlintException e) {
            scratch.close();
            throw new WorldlintException("This needs a git repository. " + e.getMessage(), e);
        }
    }

    public Path top() {
        return top;
    }

    /** Where git looks for a hook, wherever its settings or a linked work tree have put that. */
    public Path hook(String name) {
        return top.resolve(
                        git.text("", "rev-parse", "--git-path", "hooks/" + name).strip())
                .normalize();
    }

    /** The files that the next commit adds, changes or deletes. */
    public List<Path> staged() {
        return differences("--cached");
    }

    /** The files that the next commit deletes or moves away. */
    public List<Path> deleted() {
        return differences("--cached", "--diff-filter=D");
    }

    /** The files that one commit has deleted or moved away since it parted from another. */
    public List<Path> deleted(String from, String to) {
        return differences("--diff-filter=D", "--end-of-options", from + "..." + to, "--");
    }

    /** The files as the next commit will have them. Ask only once. */
    public Checkout index() {
        // `git add --intent-to-add` puts a name in the index, but not in the commit.
        Set<Path> intended = Set.copyOf(differences("--diff-filter=A"));
        List<Checkout.Entry> entries = new ArrayList<>();
        for (String line : git.records("ls-files", "--stage", "-z")) {
            String[] fields = line.split("[ \t]", 4);
            if (!fields[2].equals("0")) {
                throw new WorldlintException(fields[3] + " has a merge conflict. Resolve it, and stage the result.");
            }
            if (intended.isEmpty() || !intended.contains(top.resolve(fields[3]))) {
                entries.add(new Checkout.Entry(fields[0], fields[1], fields[3]));
            }
        }
        return new Checkout(git, top, entries, scratch.folder());
    }

    @Override
    public void close() {
        scratch.close();
    }

    private List<Path> differences(String... options) {
        Stream<String> command =
                Stream.of("diff", "--name-only", "--no-renames", "--no-ext-diff", "--ignore-submodules=dirty", "-z");
        return git.paths(Stream.concat(command, Stream.of(options)).toArray(String[]::new));
    }
}
