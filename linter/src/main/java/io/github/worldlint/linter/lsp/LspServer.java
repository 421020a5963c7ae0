package io.github.worldlint.linter.lsp;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.support.Faults;
import io.github.worldlint.linter.support.Version;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.Threads;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.ResourceOperationKind;
import org.eclipse.lsp4j.SaveOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** {@code worldlint lsp}: the life of one connection to an editor. */
public final class LspServer implements LanguageServer {
    /** The disk is polled for the reasons of {@code --watch}, and since not every editor reports its changes. */
    private static final long LEAST_PAUSE_MILLIS = 500;

    /** A pause lasts this many times as long as the look before it, which bounds what an idle server costs. */
    private static final long PAUSE_FACTOR = 25;

    /** @param movesFiles whether the editor applies an edit that renames a file */
    record Session(OpenProjects projects, Editor editor, boolean movesFiles) {}

    private final Function<Path, Request> requests;
    private final ExecutorService workers = Executors.newCachedThreadPool(LspServer::daemon);
    private final List<ExecutorService> lanes = Stream.generate(
                    () -> Executors.newSingleThreadExecutor(LspServer::daemon))
            .limit(3)
            .toList();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private @Nullable LanguageClient client;
    private List<Path> folders = List.of();
    private volatile @Nullable Session session;
    private volatile boolean isShutDown;

    private LspServer(Function<Path, Request> requests) {
        this.requests = requests;
    }

    /**
     * Serves until the editor says to exit, or hangs up.
     *
     * @param requests gives the request for a directory
     * @return 0 if the editor asked for a shutdown first, and else 1
     */
    public static int serve(InputStream in, OutputStream out, Function<Path, Request> requests) {
        LspServer server = new LspServer(requests);
        var connection = LSPLauncher.createServerLauncher(server, in, out, server.workers, messages -> messages);
        server.client = connection.getRemoteProxy();
        Future<?> listening = connection.startListening();
        server.workers.execute(() -> {
            try {
                listening.get();
            } catch (InterruptedException | ExecutionException e) {
                throw new IllegalStateException(e);
            } finally {
                server.exit();
            }
        });
        boolean isOrderly = server.ended.join();
        Optional.ofNullable(server.session).ifPresent(last -> last.projects().close());
        server.workers.shutdown();
        server.lanes.forEach(ExecutorService::shutdown);
        return isOrderly ? 0 : 1;
    }

    @Override
    @SuppressWarnings("deprecation") // Editors without workspace folders give only a root.
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        if (session != null) {
            return CompletableFuture.failedFuture(
                    error(ResponseErrorCode.InvalidRequest, "The server is initialized already."));
        }
        Optional<ClientCapabilities> able = Optional.ofNullable(params.getCapabilities());
        Editor editor = new Editor(
                Objects.requireNonNull(client),
                able.map(ClientCapabilities::getWindow)
                        .map(WindowClientCapabilities::getWorkDoneProgress)
                        .orElse(false),
                message -> lanes.get(0).execute(() -> {
                    if (!ended.isDone()) {
                        message.run();
                    }
                }));
        session = new Session(
                new OpenProjects(requests, editor, new OpenProject.Lanes(lanes.get(1), lanes.get(2))),
                editor,
                able.map(ClientCapabilities::getWorkspace)
                        .map(WorkspaceClientCapabilities::getWorkspaceEdit)
                        .map(WorkspaceEditCapabilities::getResourceOperations)
                        .filter(operations -> operations.contains(ResourceOperationKind.Rename))
                        .isPresent());
        folders = params.getWorkspaceFolders() != null
                ? pathsOf(params.getWorkspaceFolders())
                : Optional.ofNullable(params.getRootUri()).flatMap(OpenFile::pathOf).stream()
                        .toList();
        return CompletableFuture.completedFuture(
                new InitializeResult(capabilities(), new ServerInfo("worldlint", Version.current())));
    }

    private static ServerCapabilities capabilities() {
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Full);
        sync.setSave(new SaveOptions(false));
        WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
        folders.setSupported(true);
        folders.setChangeNotifications(true);
        ServerCapabilities able = new ServerCapabilities();
        able.setTextDocumentSync(sync);
        able.setWorkspace(new WorkspaceServerCapabilities(folders));
        able.setCompletionProvider(new CompletionOptions(false, List.of("\"", ":", "/", "#")));
        able.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
        able.setHoverProvider(true);
        able.setDefinitionProvider(true);
        able.setReferencesProvider(true);
        able.setRenameProvider(new RenameOptions(true));
        return able;
    }

    @Override
    public void initialized(InitializedParams params) {
        running().ifPresent(started -> {
            started.projects().changeFolders(folders, List.of());
            workers.execute(() -> poll(started));
        });
    }

    private void poll(Session started) {
        long took = 0;
        String told = "";
        while (true) {
            try {
                Thread.sleep(Math.max(LEAST_PAUSE_MILLIS, took * PAUSE_FACTOR));
            } catch (InterruptedException stopped) {
                return;
            }
            if (isShutDown || ended.isDone()) {
                return;
            }
            long start = System.nanoTime();
            try {
                started.projects().lookAtDisk();
            } catch (RuntimeException e) {
                if (!told.equals(Faults.describe(e))) {
                    told = Faults.describe(e);
                    started.editor().warn("Changes on disk are not followed. " + told);
                }
            }
            took = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
        }
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        CompletableFuture<Object> done = running().isPresent() ? CompletableFuture.completedFuture(null) : refusal();
        running().ifPresent(last -> {
            isShutDown = true;
            last.projects().close();
        });
        return done;
    }

    @Override
    public void exit() {
        ended.complete(isShutDown);
    }

    @Override
    public void setTrace(SetTraceParams params) {
        // There is nothing to trace, and the default would throw.
    }

    @Override
    public void cancelProgress(WorkDoneProgressCancelParams params) {
        // No progress is offered for cancelling, and the default would throw.
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return new TextRequests(this);
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return new WorkspaceService() {
            @Override
            public void didChangeConfiguration(DidChangeConfigurationParams params) {
                // The settings are those of worldlint.toml.
            }

            @Override
            public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
                running().ifPresent(started -> started.projects().lookAtDisk());
            }

            @Override
            public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
                running()
                        .ifPresent(started -> started.projects()
                                .changeFolders(
                                        pathsOf(params.getEvent().getAdded()),
                                        pathsOf(params.getEvent().getRemoved())));
            }
        };
    }

    /** Empty before the editor has initialized the server, and after it has shut it down. */
    Optional<Session> running() {
        return Optional.ofNullable(session).filter(started -> !isShutDown);
    }

    /** @param preparation runs at once, in the order of the messages, and gives the work to do meanwhile */
    <T> CompletableFuture<T> answer(Function<Session, Supplier<? extends @Nullable T>> preparation) {
        return running()
                .map(preparation)
                .map(work -> CompletableFuture.<T>supplyAsync(
                        () -> {
                            try {
                                return Threads.call(work::get);
                            } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
                                throw error(
                                        e instanceof WorldlintException
                                                ? ResponseErrorCode.RequestFailed
                                                : ResponseErrorCode.InternalError,
                                        Faults.describe(e));
                            }
                        },
                        workers))
                .orElseGet(this::refusal);
    }

    private <T> CompletableFuture<T> refusal() {
        return CompletableFuture.failedFuture(
                isShutDown
                        ? error(ResponseErrorCode.InvalidRequest, "The server is shut down.")
                        : error(ResponseErrorCode.ServerNotInitialized, "The server is not initialized."));
    }

    private static ResponseErrorException error(ResponseErrorCode code, String message) {
        return new ResponseErrorException(new ResponseError(code, message, null));
    }

    private static List<Path> pathsOf(List<WorkspaceFolder> named) {
        return named.stream()
                .flatMap(folder -> OpenFile.pathOf(folder.getUri()).stream())
                .toList();
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "worldlint-lsp");
        thread.setDaemon(true);
        return thread;
    }
}
