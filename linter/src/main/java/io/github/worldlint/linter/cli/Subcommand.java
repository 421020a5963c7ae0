package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.output.Brief;
import io.github.worldlint.linter.output.Format;
import io.github.worldlint.linter.output.ReportWriter;
import io.github.worldlint.linter.output.RepositoryPaths;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.linter.output.Summary;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every command has: its terminal, colour, progress, help, and one way to report a failure. */
@Command(
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        parameterListHeading = "%n",
        optionListHeading = "%nOptions:%n",
        footerHeading = "%nExamples:%n")
abstract class Subcommand implements Callable<Integer> {
    static final int CANNOT = CheckResult.Status.INCOMPLETE.exitCode();

    enum Color {
        AUTO,
        ALWAYS,
        NEVER
    }

    @Spec
    @Nullable
    CommandSpec spec;

    @Option(
            names = "--color",
            paramLabel = "WHEN",
            order = 98,
            description = "auto (on a terminal, unless NO_COLOR is set), always or never.")
    Color color = Color.AUTO;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 99,
            description = "Show this help.")
    boolean help;

    private @Nullable ProgressDisplay progress;

    /** Does the work and gives the exit code. A {@link WorldlintException} is printed and gives 2. */
    abstract int run();

    @Override
    public final Integer call() {
        return guarded(this::run);
    }

    /** Runs some work, and turns any failure into a message and exit code 2. */
    final int guarded(IntSupplier work) {
        try {
            progress().start(Objects.requireNonNull(spec).qualifiedName());
            return work.getAsInt();
        } catch (RuntimeException | Error e) {
            progress().stop();
            Failures.print(e, terminal(), styleOf(terminal().isErrLive()));
            return CANNOT;
        } finally {
            progress().stop();
            terminal().out().flush();
        }
    }

    final Terminal terminal() {
        return progress().terminal();
    }

    final Main program() {
        return (Main) Objects.requireNonNull(spec).root().userObject();
    }

    /** Standard output, clear of any progress bar. */
    final PrintWriter out() {
        progress().clear();
        return terminal().out();
    }

    /** Says something on standard error, clear of any progress bar. */
    final void remark(String text) {
        progress().clear();
        terminal().remark(text);
    }

    /** How to mark up standard output. */
    final Style style() {
        return styleOf(terminal().isOutLive());
    }

    /** A bar on a terminal, and nothing elsewhere. */
    final synchronized ProgressDisplay progress() {
        if (progress == null) {
            progress = new ProgressDisplay(program().terminal());
        }
        return progress;
    }

    /** A request without packs or choices, for this terminal's directory and environment. */
    final Request request() {
        return Request.in(terminal().directory())
                .environment(terminal().environment())
                .progress(progress());
    }

    /** Prints a result. Where a program reads it, people are told on standard error what was not checked. */
    final void print(CheckResult result, Format format) {
        publish(result, format, style()).write(format, result, out());
        if (!format.isForPeople()) {
            Summary.fixing(result).forEach(this::remark);
            result.caveats().forEach(this::remark);
            result.notChecked().forEach(reason -> remark("Not checked: " + Brief.message(reason)));
        }
    }

    /** Writes a result to a file, and prints it as text. */
    final void print(CheckResult result, Format format, Path file) {
        print(result, Format.TEXT);
        AtomicFiles.write(file, publish(result, format, Style.PLAIN).render(format, result));
    }

    /** Adds to the job summary that goes with GitHub's annotations, and gives the writer for the report itself. */
    private ReportWriter publish(CheckResult result, Format format, Style style) {
        String summary = terminal().environment().getOrDefault("GITHUB_STEP_SUMMARY", "");
        boolean hasSummary =
                format == Format.GITHUB && !summary.isEmpty() && append(summary, ReportWriter.jobSummary(result));
        Path directory = terminal().directory();
        return new ReportWriter(style, RepositoryPaths.of(directory, directory), hasSummary);
    }

    /** Other commands of the step may have written to the summary, so it is not replaced. */
    private boolean append(String summary, String text) {
        try {
            Files.writeString(
                    terminal().resolve(Path.of(summary)), text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            return true;
        } catch (IOException e) {
            remark("The job summary " + summary + " cannot be written: " + AtomicFiles.reason(e) + ".");
            return false;
        }
    }

    private Style styleOf(boolean isLive) {
        boolean isColored = color == Color.ALWAYS
                || (color == Color.AUTO && isLive && terminal().allowsColor());
        return new Style(isColored, isLive ? terminal().columns() : Style.UNWRAPPED);
    }
}
