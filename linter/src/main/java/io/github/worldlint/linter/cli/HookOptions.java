package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.git.Checkout;
import io.github.worldlint.linter.git.Revision;
import io.github.worldlint.linter.git.WorkTree;
import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.WorldlintException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options by which a git hook checks only the packs that a commit touches. */
final class HookOptions {
    @Option(
            names = "--staged",
            order = 30,
            description = "Check the packs that the next commit touches, as they are staged in git.")
    boolean staged;

    @Option(
            names = "--changed",
            order = 31,
            description =
                    "For pre-commit: the arguments are changed files. Check the packs that they or git's deletions touch.")
    boolean changed;

    boolean isOn() {
        return staged || changed;
    }

    /** Runs some work on the touched stacks, of which there may be none. */
    int run(Terminal terminal, Request request, List<Path> named, ToIntFunction<Workspace> work) {
        if (!changed && !named.isEmpty()) {
            throw new WorldlintException("--staged finds the packs by itself. Leave out " + named.get(0) + ".");
        }
        Map<String, String> environment = terminal.environment();
        try (WorkTree tree = WorkTree.at(terminal.directory(), environment)) {
            List<Path> files =
                    new ArrayList<>(named.stream().map(terminal::resolve).toList());
            files.addAll(staged ? tree.staged() : deleted(tree, environment));
            // Git sets this variable for the hooks of a commit. Run by hand, pre-commit is about the work tree.
            boolean readsIndex = staged || environment.containsKey("GIT_INDEX_FILE");
            try (Workspace workspace = readsIndex && !files.isEmpty()
                    ? staged(request, tree, files)
                    : Workspace.touchedBy(request, tree.top(), files, Revision.DISK)) {
                workspace.targets().stream()
                        .flatMap(HookOptions::lostGates)
                        .distinct()
                        .forEach(terminal::remark);
                return work.applyAsInt(workspace);
            }
        }
    }

    private static Workspace staged(Request request, WorkTree tree, List<Path> files) {
        Checkout index = tree.index();
        // A fresh clone would need the same flag, and so the same download.
        request.choices().dependencies.stream()
                .filter(path -> !index.holds(path))
                .forEach(index::takeFromDisk);
        try {
            return Workspace.touchedBy(request, tree.top(), files, index);
        } catch (WorldlintException e) {
            throw new WorldlintException(
                    e.getMessage() + "\nOnly what is staged counts here. Add a missing file with `git add`, or"
                            + " name a dependency that git ignores with --with.",
                    e);
        }
    }

    /** Deleting these is allowed, but ends a check that the pack had to pass until now. */
    private static Stream<String> lostGates(Target target) {
        Workspace workspace = target.workspace();
        return Stream.concat(
                Stream.of(target.baselineFile())
                        .filter(workspace::isDeleted)
                        .map(file -> "The baseline " + workspace.nameOf(file) + " is deleted, so the terrain of "
                                + target.name()
                                + " is no longer compared with it. `worldlint snapshot` records a new one."),
                Settings.placesUpward(target.top()).stream()
                        .takeWhile(file -> !target.settings().file().equals(Optional.of(file)))
                        .filter(workspace::isDeleted)
                        .map(file -> workspace.nameOf(file)
                                + " is deleted, so its dependencies, severities and baseline no longer apply."));
    }

    /** pre-commit names no deleted file, but says so if it looks at a range of commits. */
    private static List<Path> deleted(WorkTree tree, Map<String, String> environment) {
        String from = environment.get("PRE_COMMIT_FROM_REF");
        String to = environment.get("PRE_COMMIT_TO_REF");
        return from == null || to == null ? tree.deleted() : tree.deleted(from, to);
    }
}
