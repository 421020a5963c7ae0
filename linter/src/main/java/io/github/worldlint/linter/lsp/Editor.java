package io.github.worldlint.linter.lsp;

import io.github.worldlint.linter.Progress;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.WorkDoneProgressBegin;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.eclipse.lsp4j.WorkDoneProgressNotification;
import org.eclipse.lsp4j.WorkDoneProgressReport;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.util.Positions;
import org.jspecify.annotations.Nullable;

/** All that the server tells the editor unasked. Messages go out in order, on a thread of their own, so that no caller waits for it. */
final class Editor {
    private record Sent(
            List<Diagnostic> diagnostics, @Nullable Integer version) {}

    private final LanguageClient client;
    private final boolean showsProgress;
    private final Executor outbox;
    private final Map<OpenProject, Verdict> verdicts = new LinkedHashMap<>();
    private final Map<Path, Sent> sent = new HashMap<>();
    private final AtomicInteger tasks = new AtomicInteger();

    Editor(LanguageClient client, boolean showsProgress, Executor outbox) {
        this.client = client;
        this.showsProgress = showsProgress;
        this.outbox = outbox;
    }

    /** Sends the diagnostics that changed, and last those of each edited file. A new kind of trouble is also shown as a message. */
    synchronized void show(OpenProject project, Verdict verdict, Map<Path, OpenFile> open) {
        List<String> known = verdicts.getOrDefault(project, Verdict.NONE).trouble();
        if (known.isEmpty()
                || (known.size() == 1
                        && verdict.trouble().size() == 1
                        && !firstWords(known).equals(firstWords(verdict.trouble())))) {
            verdict.trouble().stream().findFirst().ifPresent(this::warn);
        }
        Set<Path> files = new LinkedHashSet<>(
                verdicts.getOrDefault(project, Verdict.NONE).shown().keySet());
        verdicts.put(project, verdict);
        files.addAll(verdict.shown().keySet());
        for (Path file : open.keySet()) {
            if (project.reads(file)) {
                files.remove(file);
                files.add(file);
            }
        }
        files.forEach(file -> publish(file, open));
        sent.entrySet().removeIf(each -> each.getValue().diagnostics().isEmpty() && !open.containsKey(each.getKey()));
    }

    /** The rest of a message changes with every edit of a file that it is about. */
    private static String firstWords(List<String> trouble) {
        return trouble.get(0).split("[.\n]", 2)[0];
    }

    synchronized void forget(OpenProject project, Map<Path, OpenFile> open) {
        show(project, Verdict.NONE, open);
        verdicts.remove(project);
    }

    /** The fixes of the findings that a range touches. */
    synchronized List<CodeAction> fixes(Path file, Range range) {
        return shown(file)
                .filter(each -> !Positions.isBefore(each.span().getEnd(), range.getStart())
                        && !Positions.isBefore(range.getEnd(), each.span().getStart()))
                .flatMap(each -> each.fixes().stream())
                .toList();
    }

    void warn(String text) {
        outbox.execute(() -> client.showMessage(new MessageParams(MessageType.Warning, "worldlint: " + text)));
    }

    void log(String text) {
        outbox.execute(() -> client.logMessage(new MessageParams(MessageType.Log, text)));
    }

    /** Runs some work, and shows what it reports of its progress. */
    @SuppressWarnings("FutureReturnValueIgnored") // An editor that refuses the token ignores its progress too.
    <T> T working(Function<Progress, T> work) {
        Either<String, Integer> token = Either.forLeft("worldlint-" + tasks.incrementAndGet());
        AtomicReference<String> latest = new AtomicReference<>("");
        // The threads of a cancelled run may report once more.
        AtomicBoolean isOver = new AtomicBoolean();
        try {
            return work.apply((task, done, total) -> {
                String before = isOver.get() ? task : latest.getAndSet(task);
                if (showsProgress && before.isEmpty()) {
                    WorkDoneProgressBegin begin = new WorkDoneProgressBegin();
                    begin.setTitle("worldlint");
                    begin.setMessage(task);
                    outbox.execute(() -> client.createProgress(new WorkDoneProgressCreateParams(token)));
                    progress(token, begin);
                } else if (showsProgress && !before.equals(task)) {
                    WorkDoneProgressReport report = new WorkDoneProgressReport();
                    report.setMessage(task);
                    progress(token, report);
                }
            });
        } finally {
            isOver.set(true);
            if (showsProgress && !"".equals(latest.get())) {
                progress(token, new WorkDoneProgressEnd());
            }
        }
    }

    private void progress(Either<String, Integer> token, WorkDoneProgressNotification step) {
        outbox.execute(() -> client.notifyProgress(new ProgressParams(token, Either.forLeft(step))));
    }

    private Stream<Verdict.Shown> shown(Path file) {
        return verdicts.values().stream()
                .flatMap(verdict -> verdict.shown().getOrDefault(file, List.of()).stream())
                .distinct();
    }

    private void publish(Path file, Map<Path, OpenFile> open) {
        OpenFile held = open.get(file);
        Sent now = new Sent(shown(file).map(Verdict.Shown::diagnostic).toList(), held == null ? null : held.version());
        if (!now.equals(sent.put(file, now))) {
            String uri = EditorPlaces.uri(file, open);
            outbox.execute(() ->
                    client.publishDiagnostics(new PublishDiagnosticsParams(uri, now.diagnostics(), now.version())));
        }
    }
}
