package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.Against;
import io.github.worldlint.linter.DiffResult;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.Worldlint;
import io.github.worldlint.linter.output.Format;
import io.github.worldlint.schema.release.Releases;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "diff",
        description = "Compare the world with the baseline, a git ref, another pack or vanilla.",
        footer = {
            "  worldlint diff my-pack                              With its baseline",
            "  worldlint diff --against HEAD --report diff.html    See what is not yet committed",
            "  worldlint diff --against main --format markdown     For a pull request",
            "  worldlint diff --against release-1.2.zip            With what players have",
            "",
            "Exit codes: 0 passed, 1 the world changed or the pack does not load, 2 it could not be compared."
        })
final class DiffCommand extends Subcommand {
    @Mixin
    PackArguments packs = new PackArguments();

    @Mixin
    BaselineOption baseline = new BaselineOption();

    @Mixin
    GateOptions gate = new GateOptions();

    @Mixin
    SamplingOptions sampling = new SamplingOptions();

    @Option(
            names = "--against",
            paramLabel = "OLD",
            order = 4,
            description = "A git ref, another pack's folder or zip, or vanilla, in place of the baseline.")
    @Nullable
    String against;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 10,
            description = "One of ${COMPLETION-CANDIDATES}. Default: text.")
    Format format = Format.TEXT;

    @Option(
            names = "--report",
            paramLabel = "FILE",
            order = 11,
            description = "Also write one HTML page with maps and cross-sections.")
    @Nullable
    Path report;

    @Option(names = "--no-cache", hidden = true, description = "A diff never reuses a result.")
    boolean noCache;

    @Override
    int run() {
        Request request = baseline.applyTo(sampling.applyTo(gate.applyTo(packs.applyTo(request()))));
        Against old = against == null
                ? Against.baseline()
                : Against.named(CmdCarets.restore(against, terminal().environment()));
        DiffResult result = report == null ? Worldlint.diff(request, old) : Worldlint.diff(request, old, report);
        switch (format) {
            case TEXT -> out().print(result.text(style()));
            case JSON -> printForProgram(result.json(), result);
            case MARKDOWN -> printForProgram(result.markdown(), result);
            default -> print(result.check(), format);
        }
        Releases.caveats(result.check().totals().releases(), true).stream()
                .filter(caveat -> !result.check().caveats().contains(caveat)
                        || Set.of(Format.TEXT, Format.JSON, Format.MARKDOWN).contains(format))
                .forEach(this::remark);
        if (report != null) {
            remark("Wrote " + report + ".");
        }
        return gate.exitCode(result.check());
    }

    private void printForProgram(String text, DiffResult result) {
        out().print(text);
        result.check().notChecked().forEach(reason -> remark("Not checked: " + reason));
    }
}
