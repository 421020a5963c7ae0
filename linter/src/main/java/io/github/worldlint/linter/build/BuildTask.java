package io.github.worldlint.linter.build;

import io.github.worldlint.linter.Against;
import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.Worldlint;
import io.github.worldlint.linter.check.CheckRun;
import io.github.worldlint.linter.compare.BaselineGate;
import io.github.worldlint.linter.compare.Diffing;
import io.github.worldlint.linter.diff.DiffMarkdown;
import io.github.worldlint.linter.diff.DiffText;
import io.github.worldlint.linter.html.CheckPage;
import io.github.worldlint.linter.output.Brief;
import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.output.RepositoryPaths;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.linter.support.Faults;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.linter.workspace.WorkspaceDigest;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.support.Threads;
import java.util.Optional;

/**
 * One task of a build: does the work, writes the reports and logs the result. The work runs on {@link Threads}, since a
 * build tool's own have small stacks.
 */
public final class BuildTask {
    private final BuildTool tool;
    private final BuildReports reports;
    private final BuildWording wording;

    public BuildTask(BuildTool tool, BuildReports reports) {
        this.tool = tool;
        this.reports = reports;
        this.wording = new BuildWording(tool);
    }

    /**
     * A digest of all that a request reads, for a tool that skips unchanged work. Nothing is downloaded for it.
     *
     * @throws io.github.worldlint.schema.WorldlintException if the packs or the settings cannot be read
     */
    public static String fingerprint(Request request) {
        return Threads.call(() -> {
            try (Workspace workspace = Workspace.open(request)) {
                return WorkspaceDigest.of(workspace);
            }
        });
    }

    public CheckResult check(Request request) {
        BuildLog log = new BuildLog(tool, request.directory());
        String acceptance = acceptance(Against.baseline());
        CheckResult result = Threads.call(() -> {
            try (Workspace workspace = Workspace.open(request.progress(log))) {
                CheckResult reworded =
                        wording.of(CheckRun.of(workspace, BaselineGate::after).result(), acceptance);
                CheckPage.write(workspace, reworded, reports.page());
                return reworded;
            }
        });
        write(result, request);
        log.result(result);
        return result;
    }

    /** As {@link #check}, for a task whose findings do not fail the build and so must say where its page is. */
    public CheckResult report(Request request) {
        CheckResult result = check(request);
        tool.log(Severity.INFO, BuildLog.report(reports.page()));
        return result;
    }

    public CheckResult diff(Request request, Against against) {
        BuildLog log = new BuildLog(tool, request.directory());
        Diffing.Report diff =
                Threads.call(() -> Diffing.run(request.progress(log), against, Optional.of(reports.page())));
        CheckResult result = wording.of(diff.check(), acceptance(against));
        write(result, request);
        AtomicFiles.write(reports.markdown(), DiffMarkdown.render(result, diff.stacks()));
        log.lines(wording.of(DiffText.render(result, diff.stacks(), Style.PLAIN)));
        return result;
    }

    public void snapshot(Request request) {
        BuildLog log = new BuildLog(tool, request.directory());
        log.lines(wording.of(
                Threads.call(() -> Worldlint.snapshot(request.progress(log))).text()));
    }

    /** Why a result is no pass, as the message that fails the build. */
    public String explain(CheckResult result) {
        if (result.notChecked().isEmpty()) {
            return BuildLog.faults(result, reports.page());
        }
        return "worldlint could not check everything:\n  "
                + Printable.lines(Brief.message(String.join("\n", result.notChecked())), "  ");
    }

    /** Why the work could not be done, as the message that fails the build. */
    public String explain(Throwable failure) {
        return Brief.message(wording.of(Faults.describe(failure)));
    }

    /** For a debug log, which would print the messages of the failure itself as they are. */
    public static String stackTrace(Throwable failure) {
        return Brief.stackTrace(failure);
    }

    private void write(CheckResult result, Request request) {
        reports.write(result, RepositoryPaths.of(request.directory(), tool.startDirectory()));
    }

    private String acceptance(Against against) {
        return against.kind() == Against.Kind.BASELINE
                ? "If that is meant, run `" + tool.command("snapshot") + "` and commit the baseline."
                : "If that is meant, raise the tolerance in " + Settings.FILE_NAME + ", or gate on a baseline instead.";
    }
}
