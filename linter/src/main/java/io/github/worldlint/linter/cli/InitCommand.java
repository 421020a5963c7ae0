package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.git.WorkTree;
import io.github.worldlint.linter.init.Installation;
import io.github.worldlint.linter.init.RepositorySetup;
import io.github.worldlint.linter.init.Source;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.release.Releases;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "init",
        description = "Write a commented worldlint.toml and, on request, the gates. It overwrites no file of yours.",
        footer = {
            "  worldlint init                      The settings alone",
            "  worldlint init --git-hook           Check every commit",
            "  worldlint init --pre-commit --ci    The same through pre-commit, and on GitHub",
            "  worldlint init --editor vscode      Completion while you type",
            "",
            "Exit codes: 0 done, 2 not all done, as when a file of yours needs an entry added by hand."
        })
final class InitCommand extends Subcommand {
    @Option(names = "--git-hook", order = 1, description = "A plain git hook that runs this copy of worldlint.")
    boolean gitHook;

    @Option(names = "--pre-commit", order = 2, description = "A .pre-commit-config.yaml.")
    boolean preCommit;

    @Option(names = "--ci", order = 3, description = "A GitHub Actions workflow.")
    boolean ci;

    @Option(
            names = "--editor",
            paramLabel = "EDITOR",
            order = 4,
            description = "The schemas, and the settings of one of ${COMPLETION-CANDIDATES}. Repeatable.")
    Set<RepositorySetup.Editor> editors = new LinkedHashSet<>();

    @Option(
            names = "--release",
            paramLabel = "RELEASE",
            order = 5,
            description = "The release that the schemas are for. Default: the newest that the pack declares.")
    @Nullable
    String release;

    @Option(
            names = "--repository",
            paramLabel = "URL",
            order = 10,
            description = "Where pre-commit and CI clone worldlint from. Default: where this clone came from.")
    @Nullable
    String repository;

    @Option(
            names = "--rev",
            paramLabel = "REF",
            order = 11,
            description = "The tag or commit that they use. Default: this clone's commit.")
    @Nullable
    String revision;

    @Override
    int run() {
        Optional<Release> named = Optional.ofNullable(release).map(Releases::parse);
        RepositorySetup setup = new RepositorySetup(terminal().directory(), this::remark);
        if (gitHook || preCommit || ci) {
            gates(setup);
        }
        setup.settings();
        if (!editors.isEmpty()) {
            setup.editors(editors, named.orElseGet(setup::declaredRelease));
        }
        return setup.isComplete() ? 0 : CANNOT;
    }

    private void gates(RepositorySetup setup) {
        Installation tool = Installation.of(Main.class);
        Optional<Source> source = preCommit || ci
                ? Source.of(repository, revision, tool, terminal().environment())
                : Optional.empty();
        try (WorkTree tree = WorkTree.at(terminal().directory(), terminal().environment())) {
            if (gitHook) {
                setup.gitHook(tree.hook("pre-commit"), tool);
            }
            if (preCommit) {
                setup.preCommit(tree.top(), source);
            }
            if (ci) {
                setup.workflow(tree.top(), source);
            }
        }
    }
}
