package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.check.CheckRun;
import io.github.worldlint.linter.check.FixRun;
import io.github.worldlint.linter.compare.BaselineGate;
import io.github.worldlint.linter.html.CheckPage;
import io.github.worldlint.linter.html.Page;
import io.github.worldlint.linter.output.Format;
import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.output.ReportFile;
import io.github.worldlint.linter.settings.AcceptedFindings;
import io.github.worldlint.linter.settings.SettingsPrinter;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "check",
        description = "Parse, analyse and probe packs. Without one, those of the current folder.",
        footer = {
            "  worldlint check my-pack                            Everything",
            "  worldlint check --no-probe --watch                 Quickly, after every save",
            "  worldlint check --fix                              Mend what has a certain remedy",
            "  worldlint check addon --with base.zip              A pack over its dependency",
            "  worldlint check --format sarif --output out.sarif  For code scanning",
            "  worldlint check --accept                           From now on, fail on new findings only",
            "",
            "Exit codes: 0 passed, 1 findings, 2 the check could not be done."
        })
final class CheckCommand extends Subcommand {
    @Mixin
    PackArguments packs = new PackArguments();

    @Mixin
    GateOptions gate = new GateOptions();

    @Mixin
    SamplingOptions sampling = new SamplingOptions();

    @Mixin
    HookOptions hook = new HookOptions();

    @Mixin
    Watch watch = new Watch();

    @Mixin
    BaselineOption baseline = new BaselineOption();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 10,
            description = "One of ${COMPLETION-CANDIDATES}. Default: text.")
    @Nullable
    Format format;

    @Option(
            names = "--output",
            paramLabel = "FILE",
            order = 11,
            description = "Write the report of --format to a file, and print the text report.")
    @Nullable
    Path output;

    @Option(
            names = "--accept",
            order = 22,
            description =
                    "Record the current findings in " + AcceptedFindings.FILE_NAME + ", so that only new ones fail.")
    boolean accept;

    @Option(names = "--fix", order = 19, description = "Make the fixes that are certain, and report what is left.")
    boolean fix;

    @Option(
            names = "--report",
            paramLabel = "FILE.html",
            order = 12,
            description = "Also write a self-contained page with the findings and pictures of each dimension.")
    @Nullable
    Path report;

    @Option(names = "--no-probe", order = 39, description = "Generate no chunks.")
    boolean noProbe;

    @Option(names = "--no-cache", order = 70, description = "Reuse no earlier result.")
    boolean noCache;

    @Option(names = "--show-settings", order = 71, description = "Print the settings in effect, and check nothing.")
    boolean showSettings;

    @Override
    int run() {
        if (accept && watch.isOn) {
            throw new WorldlintException("--accept with --watch would accept every new fault unseen. Choose one.");
        }
        if (fix && watch.isOn) {
            throw new WorldlintException("--fix with --watch would rewrite files while you edit them. Choose one.");
        }
        if (report != null) {
            Page.requireName(report);
        }
        if (output != null) {
            if (format == null || showSettings) {
                throw new WorldlintException(
                        "--output needs the --format of the file, and does not go with --show-settings.");
            }
            ReportFile.clear(terminal().resolve(output));
        }
        Request chosen = sampling.applyTo(gate.applyTo(baseline.applyTo(packs.applyTo(request()))))
                .cache(!noCache);
        Request request = noProbe ? chosen.probe(false) : chosen;
        if (hook.isOn()) {
            if (accept || watch.isOn || showSettings) {
                throw new WorldlintException(
                        "--staged and --changed do not go with --accept, --watch or --show-settings.");
            }
            return hook.run(
                    terminal(),
                    request,
                    packs.packs,
                    workspace -> workspace.targets().isEmpty() ? passUntouched() : check(workspace, request));
        }
        return showSettings
                ? printSettings(request)
                : watch.run(this, request, Workspace::open, workspace -> check(workspace, request));
    }

    private int passUntouched() {
        remark("The changes touch no pack.");
        if (output != null || (format != null && !format.isForPeople())) {
            print(new CheckResult(
                    List.of(),
                    List.of(),
                    List.of(),
                    new CheckResult.Totals(List.of(), 0, 0, 0, List.of(), List.of(), List.of()),
                    Severity.ERROR));
        }
        return 0;
    }

    private int check(Workspace workspace, Request request) {
        if (!workspace.outside().isEmpty()) {
            List<String> names =
                    workspace.outside().stream().map(workspace::nameOf).toList();
            remark("In no pack, and so left alone: " + Words.list(names, 3) + ".");
        }
        workspace
                .unreadable()
                .forEach(level -> remark(workspace.nameOf(level)
                        + " cannot be read, so all of the world's packs are stacked in name order."));
        if (!fix) {
            return finish(workspace, CheckRun.of(workspace, BaselineGate::after), UnaryOperator.identity());
        }
        FixRun run = FixRun.of(workspace, request, each -> CheckRun.of(each, BaselineGate::after));
        Launcher.forbidRestart();
        int exitCode = finish(run.workspace(), run.check(), result -> result.after(run.result()));
        if (hook.isOn() && !run.result().fixed().isEmpty()) {
            // What is staged still has the faults.
            remark("The fixes are not staged. Look at them, and `git add` the files.");
            return gate.exitZero ? exitCode : Math.max(exitCode, CheckResult.Status.FAILED.exitCode());
        }
        return exitCode;
    }

    private int finish(Workspace workspace, CheckRun check, UnaryOperator<CheckResult> withFixes) {
        if (accept) {
            check.accept().forEach(file -> remark("Recorded the findings in " + workspace.nameOf(file) + "."));
        }
        CheckResult result = withFixes.apply(check.result());
        print(result);
        if (report != null) {
            out().flush();
            CheckPage.write(workspace, result, terminal().resolve(report));
            remark("Wrote " + workspace.nameOf(terminal().resolve(report)) + ".");
        }
        return gate.exitCode(result);
    }

    private void print(CheckResult result) {
        Format chosen = format == null ? Format.TEXT : format;
        if (output == null) {
            print(result, chosen);
        } else {
            print(result, chosen, terminal().resolve(output));
        }
    }

    private int printSettings(Request request) {
        try (Workspace workspace = Workspace.open(request)) {
            out().print(workspace.checked().stream()
                    .map(target -> Printable.line("# For " + target.name() + ": "
                                    + target.settings()
                                            .file()
                                            .map(workspace::nameOf)
                                            .orElse("the defaults")
                                    + ", with flags and variables applied.")
                            + target.describeMods()
                                    .map(mods -> "\n" + Printable.line("# " + mods))
                                    .orElse("") + "\n" + Printable.lines(SettingsPrinter.print(target.settings()), "")
                            + "\n")
                    .collect(Collectors.joining("\n")));
            return 0;
        }
    }
}
