package io.github.worldlint.linter.lsp;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.Progress;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.check.CheckRun;
import io.github.worldlint.linter.compare.BaselineGate;
import io.github.worldlint.linter.output.Brief;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.linter.output.Summary;
import io.github.worldlint.linter.support.Faults;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.Cancellation;
import io.github.worldlint.schema.support.Threads;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The packs of one folder of the editor, checked again at each change. Each run cancels the one before. */
final class OpenProject {
    /**
     * @param directory where the names in messages start
     * @param named what {@code check} would be given there
     * @param packs those that it finds
     */
    record Scope(Path directory, List<Path> named, List<Path> packs) {}

    /** The files that a scope's check reads, with a text that changes when any of them does. */
    record Disk(List<Path> inputs, String stamp) {}

    /** The probes have a thread of their own, so that an edit never waits for them to stop. */
    record Lanes(Executor checks, Executor probes) {}

    private final Scope scope;
    private final Request request;
    private final Request typed;
    private final Editor editor;
    private final Lanes lanes;
    private volatile Disk disk = new Disk(List.of(), "");
    private @Nullable Workspace workspace;
    private String failure = "";
    private Cancellation running = new Cancellation();
    private CompletableFuture<?> checked = CompletableFuture.completedFuture(null);
    private ProbeFindings probed = ProbeFindings.NONE;
    private boolean isEdited;
    private volatile Progress progress = Progress.NONE;

    OpenProject(Scope scope, Request request, Editor editor, Lanes lanes) {
        this.scope = scope;
        this.request = request.progress((task, done, total) -> progress.update(task, done, total));
        this.editor = editor;
        this.lanes = lanes;
        // What is typed is not worth a place in the cache on disk.
        typed = this.request.probe(false).cache(false);
    }

    boolean reads(Path file) {
        return disk.inputs().stream().anyMatch(file::startsWith);
    }

    boolean hasSeen(Disk now) {
        return disk.equals(now);
    }

    /** Reads the disk again, checks, and then probes. */
    synchronized void saved(Disk now, Map<Path, OpenFile> open) {
        disk = now;
        isEdited = false;
        start(open, true);
    }

    /** Checks, and leaves the probes to the next save. */
    synchronized void edited(Map<Path, OpenFile> open) {
        isEdited = true;
        start(open, false);
    }

    /** For a file that is opened or closed. */
    synchronized void switched(Map<Path, OpenFile> open) {
        start(open, false);
    }

    /** Done once the verdict on the present texts is shown, or they have changed again. */
    synchronized CompletableFuture<?> checked() {
        return checked;
    }

    /** None while it cannot be opened. */
    synchronized List<Target> targets() {
        return workspace == null || !failure.isEmpty() ? List.of() : workspace.checked();
    }

    /** Why it cannot be opened. */
    synchronized Optional<String> failure() {
        return Optional.of(failure).filter(reason -> !reason.isEmpty());
    }

    synchronized void close() {
        running.cancel();
        running = new Cancellation();
        if (workspace != null) {
            release(workspace);
        }
    }

    /** On the checks' thread, since closing waits for a download. */
    private void release(Workspace old) {
        lanes.checks().execute(old::close);
    }

    private void start(Map<Path, OpenFile> open, boolean isSaved) {
        boolean rereads = isSaved || !failure.isEmpty();
        running.cancel();
        Cancellation run = new Cancellation();
        running = run;
        Map<Path, String> texts = open.values().stream()
                .filter(file -> file.isJson() && reads(file.path()) && !file.isDeleted())
                .collect(Collectors.toMap(OpenFile::path, OpenFile::text));
        try {
            Workspace earlier = workspace == null ? Workspace.open(typed) : workspace;
            Workspace next = rereads ? earlier.reread(typed, texts) : earlier.edited(typed, texts);
            if (rereads) {
                release(earlier);
            }
            workspace = next;
            failure = "";
            EditorPlaces places = new EditorPlaces(next, open);
            checked = CompletableFuture.runAsync(
                    () -> attempt(run, open, () -> check(run, places, texts)), lanes.checks());
        } catch (RuntimeException e) {
            failure = Faults.describe(e);
            fail(run, e, open);
        }
    }

    private void check(Cancellation run, EditorPlaces places, Map<Path, String> texts) {
        CheckResult result = editor.working(listener -> {
            progress = listener;
            return CheckRun.of(places.workspace(), (outcome, target) -> outcome).result();
        });
        synchronized (this) {
            if (run.equals(running)) {
                editor.show(this, probed.addTo(result, places, isEdited), places.open());
                if (!isEdited) {
                    lanes.probes().execute(() -> attempt(run, places.open(), () -> probe(run, places, texts, result)));
                }
            }
        }
    }

    private void probe(Cancellation run, EditorPlaces places, Map<Path, String> texts, CheckResult unprobed) {
        CheckResult result = editor.working(listener -> {
            progress = listener;
            try {
                return CheckRun.of(copy(places.workspace(), texts), BaselineGate::after)
                        .result();
            } catch (WorldlintException e) {
                // The static findings stand.
                return new CheckResult(
                        unprobed.findings(),
                        List.of(),
                        List.of("The terrain. " + Faults.describe(e)),
                        unprobed.totals(),
                        unprobed.failOn());
            }
        });
        synchronized (this) {
            if (run.equals(running)) {
                probed = ProbeFindings.between(unprobed, result);
                editor.show(this, Verdict.of(result.findings(), result.notChecked(), places), places.open());
                editor.log(Summary.of(result, Style.PLAIN).strip());
            }
        }
    }

    /** Copies share their games, which only one thread may add to. */
    private synchronized Workspace copy(Workspace checkedOne, Map<Path, String> texts) {
        return checkedOne.edited(request, texts);
    }

    private void attempt(Cancellation run, Map<Path, OpenFile> open, Runnable work) {
        try {
            run.guard(() -> Threads.call(() -> {
                work.run();
                return run;
            }));
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            fail(run, e, open);
        }
    }

    /** A run that was cancelled may end in any way. */
    private synchronized void fail(Cancellation run, Throwable cause, Map<Path, OpenFile> open) {
        if (run.equals(running)) {
            if (!(cause instanceof WorldlintException)) {
                editor.log(Brief.stackTrace(cause));
            }
            editor.show(
                    this,
                    Verdict.ofFailure(Faults.describe(cause), scope.directory(), scope.packs(), open.keySet()),
                    open);
        }
    }
}
