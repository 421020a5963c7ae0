package io.github.worldlint.linter.compare;

import io.github.worldlint.linter.git.Checkout;
import io.github.worldlint.linter.git.Commit;
import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.linter.workspace.RevisionReader;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.support.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A stack as a commit has it: its packs, over the dependencies that the commit's own settings name. */
final class CommittedStack {
    private final Target target;
    private final Workspace workspace;
    private final Commit commit;
    private final String ref;
    private final Checkout files;
    private final RevisionReader reader;
    private final List<Path> paths;
    private final Settings settings;
    private final List<Path> dependencies;
    private final List<String> remarks = new ArrayList<>();

    /** @throws WorldlintException if the old version of a dependency cannot be had */
    CommittedStack(Target target, Commit commit, String ref) {
        this.target = target;
        this.commit = commit;
        this.ref = ref;
        workspace = target.workspace();
        files = commit.checkout();
        reader = new RevisionReader(workspace.reader().request(), files);
        paths = checkedPaths();
        settings = readSettings();
        dependencies = reader.dependencies(
                Stream.concat(settings.dependencies().stream(), workspace.choices().dependencies.stream())
                        .distinct()
                        .flatMap(path -> dependency(path).stream())
                        .toList(),
                paths.isEmpty() ? target.paths() : paths);
    }

    /** Bottom first. */
    List<Pack> packs() {
        return Stream.concat(
                        dependencies.stream().map(path -> open(path, SourceFile.Owner.DEPENDENCY)),
                        paths.stream().map(path -> open(path, SourceFile.Owner.CHECKED)))
                .toList();
    }

    /** Today's count too, since the pack may have needed a mod before its settings said so. */
    Predicate<Key> modIds() {
        return settings.modIds().or(target.modIds());
    }

    /** What reports call it. */
    String label() {
        return ref + " (" + commit.shortId() + String.join("", remarks) + ")";
    }

    private List<Path> checkedPaths() {
        List<Path> held = new ArrayList<>();
        List<String> absent = new ArrayList<>();
        for (Path path : target.paths()) {
            if (commit.locate(path).isEmpty()) {
                throw unobtainable(path);
            }
            inCommit(path).ifPresentOrElse(held::add, () -> absent.add(workspace.nameOf(path)));
        }
        if (!absent.isEmpty()) {
            remarks.add(", which has no pack at " + Words.list(absent, 3));
        }
        // A world may have had packs that it lacks today, and another order.
        Path folder = Objects.requireNonNullElse(target.top().getParent(), target.top());
        boolean isWorld = folder.endsWith("datapacks")
                && workspace.choices().packs.stream().noneMatch(path -> path.startsWith(target.top()))
                && !reader.packsIn(folder).isEmpty()
                && workspace.reader().packsAt(folder).equals(target.paths())
                && workspace.targets().size() == 1;
        return isWorld ? reader.packsAt(folder) : held;
    }

    private Settings readSettings() {
        Optional<Path> file = workspace.choices().config.isPresent()
                ? workspace.choices().config.flatMap(this::inCommit)
                : reader.nearestSettings(paths.isEmpty() ? target.paths() : paths);
        if (file.isEmpty() && workspace.choices().config.isPresent()) {
            return workspace.reader().settings(workspace.choices().config, path -> true);
        }
        try {
            return reader.settings(file, path -> true);
        } catch (WorldlintException e) {
            throw new WorldlintException(
                    "The settings of " + ref + " cannot be read, so its dependencies are not known.\n" + e.getMessage(),
                    e);
        }
    }

    /** Only {@code --with} lets today's version stand in, and only for what git does not track. */
    private Optional<Path> dependency(Path path) {
        Optional<Path> committed = inCommit(path);
        if (committed.isPresent()) {
            return committed;
        }
        if (commit.isTrackedNow(path)
                && (!settings.dependencies().contains(path) || target.paths().contains(path))) {
            remarks.add(", without " + workspace.nameOf(path));
            return Optional.empty();
        }
        if (!workspace.choices().dependencies.contains(path)) {
            throw unobtainable(path);
        }
        remarks.add(", with today's " + workspace.nameOf(path));
        files.takeFromDisk(path);
        return Optional.of(path);
    }

    private Optional<Path> inCommit(Path path) {
        return Optional.of(path)
                .filter(files::holds)
                .or(() -> commit.locate(path).filter(files::holds));
    }

    private WorldlintException unobtainable(Path path) {
        String name = workspace.nameOf(path);
        return new WorldlintException(
                ref + " does not hold " + name + ", so its old version is not known. If it has not changed"
                        + " since, say so with `--with " + name + "`. Otherwise compare with a baseline.");
    }

    private Pack open(Path path, SourceFile.Owner owner) {
        Path source = files.source(path);
        return Pack.open(source, owner, Objects.requireNonNull(source.getParent()));
    }
}
