package io.github.worldlint.linter.compare;

import io.github.worldlint.linter.Against;
import io.github.worldlint.linter.check.LoadErrors;
import io.github.worldlint.linter.git.Commit;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.ReleaseChoice;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.pack.Loader;
import io.github.worldlint.schema.pack.ModSetups;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackFinder;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.support.Words;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The packs that {@code --against} names. Closing it removes any copies that were taken out of git. */
final class OldPacks implements AutoCloseable {
    private final String label;
    private final LoadedStack loaded;
    private final Optional<Commit> commit;

    private OldPacks(String label, LoadedStack loaded, Optional<Commit> commit) {
        this.label = label;
        this.loaded = loaded;
        this.commit = commit;
    }

    static OldPacks open(Target target, Against against) {
        return switch (against.kind()) {
            case VANILLA, BASELINE ->
                new OldPacks(
                        target.dependencies().isEmpty() ? "vanilla" : "vanilla with the dependencies",
                        target.withPacks(List.of()).under(target.release()).loaded(),
                        Optional.empty());
            case PACK ->
                ofPack(
                        target,
                        target.workspace().directory().resolve(against.name()).normalize());
            case GIT -> ofCommit(target, against.name(), commit(target, against.name(), "is not a git ref"));
            case EITHER -> ofEither(target, against.name());
        };
    }

    /** What reports call them. */
    String label() {
        return label;
    }

    LoadedStack loaded() {
        return loaded;
    }

    /** Errors that the new version has too are left out: it only gets this far if its author lets those pass. */
    void requireLoading(Target target) {
        Set<List<String>> passed =
                LoadErrors.of(target.loaded()).stream().map(OldPacks::identity).collect(Collectors.toSet());
        List<Finding> errors = LoadErrors.of(loaded).stream()
                .filter(error -> !passed.contains(identity(error)))
                .toList();
        if (!errors.isEmpty()) {
            throw new WorldlintException("There is no terrain to compare with, because " + label + " does not load.\n"
                    + LoadErrors.describe(errors));
        }
    }

    @Override
    public void close() {
        commit.ifPresent(Commit::close);
    }

    private static List<String> identity(Finding error) {
        return List.of(error.rule(), error.at().file().pathInPack(), error.problem());
    }

    private static OldPacks ofEither(Target target, String name) {
        Optional<Path> pack = packAt(target.workspace().directory(), name);
        if (pack.isEmpty()) {
            return ofCommit(
                    target, name, commit(target, name, "is neither a pack, nor a git ref, nor the word vanilla"));
        }
        try {
            commit(target, name, "").close();
        } catch (WorldlintException noSuchRef) {
            return ofPack(target, pack.get());
        }
        throw new WorldlintException("'" + name + "' is both a pack and a git ref. Write ./" + name
                + " for the pack, or " + name + "~0 for the commit.");
    }

    /** A folder that holds no pack, such as {@code docs}, does not hide a branch of its name. */
    private static Optional<Path> packAt(Path directory, String name) {
        try {
            Path path = directory.resolve(name).normalize();
            boolean isPack = !name.isBlank()
                    && (Files.isRegularFile(path)
                            || (Files.isDirectory(path)
                                    && !PackFinder.packsAt(path, directory).isEmpty()));
            return isPack ? Optional.of(path) : Optional.empty();
        } catch (InvalidPathException | WorldlintException noPack) {
            return Optional.empty();
        }
    }

    private static OldPacks ofPack(Target target, Path path) {
        Workspace workspace = target.workspace();
        List<List<Path>> stacks =
                PackFinder.find(List.of(path), workspace.directory()).stacks();
        if (stacks.size() != 1) {
            throw new WorldlintException(workspace.nameOf(path) + " holds "
                    + Words.count(stacks.size(), "separate pack") + ". Name one pack's folder or zip to compare with.");
        }
        return load(
                target,
                target.withPacks(stacks.get(0)).packs(),
                target.modIds(),
                workspace.nameOf(path),
                Optional.empty());
    }

    private static Commit commit(Target target, String ref, String refusal) {
        try {
            return Commit.open(ref, target.top(), target.workspace().choices().environment);
        } catch (WorldlintException e) {
            throw new WorldlintException("'" + ref + "' " + refusal + ". " + e.getMessage(), e);
        }
    }

    private static OldPacks ofCommit(Target target, String ref, Commit commit) {
        try {
            CommittedStack stack = new CommittedStack(target, commit, ref);
            return load(target, stack.packs(), stack.modIds(), stack.label(), Optional.of(commit));
        } catch (RuntimeException e) {
            commit.close();
            throw e;
        }
    }

    /** Under the new packs' release where they load in it, and else under their own, so that a port compares with its source. */
    private static OldPacks load(
            Target target, List<Pack> packs, Predicate<Key> modIds, String label, Optional<Commit> commit) {
        Queries queries = new Queries();
        Function<Release, LoadedStack> loader = release -> StackLoader.load(
                PackStack.of(
                        packs,
                        target.under(release).game(),
                        ModSetups.preferring(
                                target.setup().loader().map(Loader::toString),
                                new ModSetups(packs, target.settings().mods()).under(release)),
                        queries),
                modIds,
                target.options().threads());
        LoadedStack loaded = loader.apply(target.release());
        Release own = loaded.otherReleases().isEmpty()
                ? target.release()
                : ReleaseChoice.of(packs, List.of(), target.releasesAtHand(), queries)
                        .newest();
        return own == target.release()
                ? new OldPacks(label, loaded, commit)
                : new OldPacks(label + " for " + own, loader.apply(own), commit);
    }
}
