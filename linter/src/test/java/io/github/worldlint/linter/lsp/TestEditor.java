package io.github.worldlint.linter.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ResourceOperationKind;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;

/** An editor on the other end of a server's streams. In texts, single quotes stand for double ones and {@code |} for the cursor. */
final class TestEditor implements LanguageClient, AutoCloseable {
    private static final long PATIENCE_SECONDS = 120;

    final LanguageServer server;
    final CompletableFuture<Integer> exitCode;
    final List<String> messages = new CopyOnWriteArrayList<>();
    final List<String> log = new CopyOnWriteArrayList<>();
    final List<String> steps = new CopyOnWriteArrayList<>();
    private final Path root;
    private final Pipe requests;
    private final Pipe answers;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<Path, PublishDiagnosticsParams> published = new ConcurrentHashMap<>();
    private final Map<Path, Integer> versions = new HashMap<>();
    private int version;

    TestEditor(Path root, UnaryOperator<Request> choices) throws IOException {
        this.root = root;
        Map<String, String> environment = Cli.in(root).request().choices().environment;
        requests = Pipe.open();
        answers = Pipe.open();
        exitCode = CompletableFuture.supplyAsync(
                () -> LspServer.serve(
                        Channels.newInputStream(requests.source()),
                        Channels.newOutputStream(answers.sink()),
                        directory -> choices.apply(Request.in(directory)
                                .environment(environment)
                                .seeds(List.of(1L))
                                .chunks(4))),
                threads);
        var connection = LSPLauncher.createClientLauncher(
                this,
                Channels.newInputStream(answers.source()),
                Channels.newOutputStream(requests.sink()),
                threads,
                each -> each);
        server = connection.getRemoteProxy();
        connection.startListening();
    }

    /** Started in a folder, without probes. */
    static TestEditor in(Path root) throws IOException {
        return new TestEditor(root, request -> request.probe(false)).start(root);
    }

    TestEditor start(Path... folders) {
        WorkspaceEditCapabilities edits = new WorkspaceEditCapabilities();
        edits.setResourceOperations(List.of(ResourceOperationKind.Rename));
        WorkspaceClientCapabilities workspace = new WorkspaceClientCapabilities();
        workspace.setWorkspaceEdit(edits);
        InitializeParams params = new InitializeParams();
        params.setCapabilities(new ClientCapabilities(workspace, null, null));
        WindowClientCapabilities window = new WindowClientCapabilities();
        window.setWorkDoneProgress(true);
        params.getCapabilities().setWindow(window);
        params.setWorkspaceFolders(Stream.of(folders)
                .map(folder -> new WorkspaceFolder(folder.toUri().toString(), ""))
                .toList());
        answer(server.initialize(params));
        server.initialized(new InitializedParams());
        return this;
    }

    TextDocumentService text() {
        return server.getTextDocumentService();
    }

    TextDocumentIdentifier id(String file) {
        return new TextDocumentIdentifier(root.resolve(file).toUri().toString());
    }

    /** Gives a file a text, opening it if need be, and tells where the cursor is. */
    Position type(String file, String marked) {
        String text = marked.replace('\'', '"').replace("|", "");
        if (versions.put(root.resolve(file), ++version) == null) {
            text().didOpen(new DidOpenTextDocumentParams(
                    new TextDocumentItem(id(file).getUri(), "json", version, text)));
        } else {
            text().didChange(new DidChangeTextDocumentParams(
                    new VersionedTextDocumentIdentifier(id(file).getUri(), version),
                    List.of(new TextDocumentContentChangeEvent(text))));
        }
        String before = marked.substring(0, Math.max(0, marked.indexOf('|')));
        return new Position(
                (int) before.chars().filter(each -> each == '\n').count(),
                before.length() - before.lastIndexOf('\n') - 1);
    }

    void save(String file, String text) {
        type(file, text);
        AtomicFiles.write(root.resolve(file), text.replace('\'', '"'));
        text().didSave(new DidSaveTextDocumentParams(id(file)));
    }

    void close(String file) {
        versions.remove(root.resolve(file));
        text().didClose(new DidCloseTextDocumentParams(id(file)));
    }

    /** Waits for the diagnostics of an open file's present text. */
    List<Diagnostic> checked(String file) {
        Path path = root.resolve(file);
        await(() -> published.containsKey(path)
                && versions.get(path).equals(published.get(path).getVersion()));
        return published.get(path).getDiagnostics();
    }

    /** Waits until a file has diagnostics of just these codes. */
    List<Diagnostic> expect(String file, String... codes) {
        await(() -> codes(shown(file)).equals(List.of(codes)));
        return shown(file);
    }

    List<Diagnostic> shown(String file) {
        return Optional.ofNullable(published.get(root.resolve(file)))
                .map(PublishDiagnosticsParams::getDiagnostics)
                .orElse(List.of());
    }

    /** Every diagnostic as {@code file:line:column code message}, counted from one. */
    Set<String> all() {
        Set<String> all = new TreeSet<>();
        published.forEach((file, params) -> params.getDiagnostics()
                .forEach(each -> all.add(Pack.displayName(file, root) + ":"
                        + (each.getRange().getStart().getLine() + 1) + ":"
                        + (each.getRange().getStart().getCharacter() + 1) + " "
                        + each.getCode().getLeft() + " "
                        + each.getMessage().lines().findFirst().orElseThrow())));
        return all;
    }

    static List<String> codes(List<Diagnostic> diagnostics) {
        return diagnostics.stream().map(each -> each.getCode().getLeft()).toList();
    }

    static Path pathOf(String uri) {
        return Path.of(URI.create(uri));
    }

    /** A text with some edits made. */
    static String edited(String text, List<TextEdit> edits) {
        OpenFile file = new OpenFile(Path.of(""), "", 0, text, false, false);
        StringBuilder result = new StringBuilder(text);
        edits.stream()
                .sorted(Comparator.comparingInt(
                        edit -> -EditorPlaces.offset(file, edit.getRange().getStart())))
                .forEach(edit -> result.replace(
                        EditorPlaces.offset(file, edit.getRange().getStart()) + file.mark(),
                        EditorPlaces.offset(file, edit.getRange().getEnd()) + file.mark(),
                        edit.getNewText()));
        return result.toString();
    }

    static <T> T answer(CompletableFuture<T> pending) {
        return pending.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    synchronized void await(BooleanSupplier condition) {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime())
                    .as("still waiting, with %s and %s", all(), log)
                    .isLessThan(end);
            try {
                wait(100);
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    @Override
    public synchronized void publishDiagnostics(PublishDiagnosticsParams params) {
        published.put(pathOf(params.getUri()), params);
        notifyAll();
    }

    @Override
    public synchronized void showMessage(MessageParams message) {
        messages.add(message.getMessage());
        notifyAll();
    }

    @Override
    public synchronized void logMessage(MessageParams message) {
        log.add(message.getMessage());
        notifyAll();
    }

    @Override
    public CompletableFuture<Void> createProgress(WorkDoneProgressCreateParams params) {
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public synchronized void notifyProgress(ProgressParams params) {
        steps.add(params.getValue().getLeft().getKind().toString());
        notifyAll();
    }

    @Override
    public void telemetryEvent(Object event) {
        throw new UnsupportedOperationException();
    }

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
        throw new UnsupportedOperationException();
    }

    /** Hangs up. */
    @Override
    public void close() throws IOException {
        requests.sink().close();
        answer(exitCode);
        answers.sink().close();
        threads.shutdown();
        assertThat(log).noneMatch(line -> line.contains("\tat "));
    }
}
