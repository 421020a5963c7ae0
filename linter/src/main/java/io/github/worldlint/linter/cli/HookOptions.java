package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.git.WorkTree;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.Patch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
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
            Function<Path, Patch> patches =
                    readsIndex && !files.isEmpty() ? tree.index()::patchFor : pack -> Patch.NONE;
            try (Workspace workspace = Workspace.touchedBy(request, tree.top(), files, patches)) {
                return work.applyAsInt(workspace);
            }
        }
    }

    /** pre-commit names no deleted file, but says so if it looks at a range of commits. */
    private static List<Path> deleted(WorkTree tree, Map<String, String> environment) {
        String from = environment.get("PRE_COMMIT_FROM_REF");
        String to = environment.get("PRE_COMMIT_TO_REF");
        return from == null || to == null ? tree.deleted() : tree.deleted(from, to);
    }
}
