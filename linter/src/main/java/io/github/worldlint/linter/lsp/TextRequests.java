package io.github.worldlint.linter.lsp;

import io.github.worldlint.schema.WorldlintException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.services.TextDocumentService;

/** The messages about one file. */
final class TextRequests implements TextDocumentService {
    private final LspServer server;

    TextRequests(LspServer server) {
        this.server = server;
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        TextDocumentItem file = params.getTextDocument();
        about(
                file.getUri(),
                (projects, path) -> projects.opened(path, file.getUri(), file.getVersion(), file.getText()));
    }

    @Override
    public void didChange(DidChangeTextDocumentParams params) {
        // Each change is the whole text.
        params.getContentChanges().stream()
                .reduce((earlier, later) -> later)
                .ifPresent(change -> about(
                        params.getTextDocument().getUri(),
                        (projects, path) -> projects.edited(
                                path,
                                Objects.requireNonNullElse(
                                        params.getTextDocument().getVersion(), 0),
                                change.getText())));
    }

    @Override
    public void didSave(DidSaveTextDocumentParams params) {
        about(params.getTextDocument().getUri(), OpenProjects::saved);
    }

    @Override
    public void didClose(DidCloseTextDocumentParams params) {
        about(params.getTextDocument().getUri(), OpenProjects::closed);
    }

    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams params) {
        return unasked(params, cursor -> Optional.of(Either.forLeft(Completions.at(cursor))));
    }

    @Override
    public CompletableFuture<Hover> hover(HoverParams params) {
        return unasked(params, Hovers::at);
    }

    @Override
    public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>> definition(
            DefinitionParams params) {
        return at(params, cursor -> Optional.of(Either.forLeft(Links.definition(cursor))));
    }

    @Override
    public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
        return at(
                params,
                cursor -> cursor.named()
                        .or(() -> Optional.ofNullable(cursor.file().key()))
                        .map(key -> {
                            Links links = new Links(cursor, key);
                            return Stream.concat(
                                            params.getContext().isIncludeDeclaration()
                                                    ? links.definitions().stream()
                                                    : Stream.empty(),
                                            links.references().stream())
                                    .map(Links.Link::location)
                                    .toList();
                        }));
    }

    @Override
    public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>> prepareRename(
            PrepareRenameParams params) {
        return at(params, cursor -> Optional.of(Either3.forSecond(new Renaming(cursor).prompt())));
    }

    @Override
    public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
        // The edits reach files that are not open, whose places must be those on disk now.
        server.running().ifPresent(session -> session.projects().lookAtDisk());
        return at(params, cursor -> {
            LspServer.Session session = server.running().orElseThrow();
            if (!session.movesFiles()) {
                throw new WorldlintException(
                        "Renaming an id moves its file, and this editor does not let a language server do that.");
            }
            Renaming renaming = new Renaming(cursor);
            WorkspaceEdit edit = renaming.to(params.getNewName());
            if (!edit.getDocumentChanges().isEmpty()) {
                renaming.warnings().forEach(session.editor()::warn);
            }
            return Optional.of(edit);
        });
    }

    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
        return server.answer(session -> {
            Path path = OpenFile.pathOf(params.getTextDocument().getUri()).orElse(null);
            if (path == null) {
                return List::of;
            }
            CompletableFuture<?> checked = session.projects().checked(path);
            return () -> {
                checked.join();
                return session.editor().fixes(path, params.getRange()).stream()
                        .map(Either::<Command, CodeAction>forRight)
                        .toList();
            };
        });
    }

    /** An editor asks these at every pause, and the diagnostics say already why the packs cannot be read. */
    private <T> CompletableFuture<T> unasked(TextDocumentPositionParams params, Function<Cursor, Optional<T>> work) {
        return server.answer(session -> {
            Supplier<Optional<Cursor>> cursor = cursor(session, params);
            return () -> {
                try {
                    return cursor.get().flatMap(work).orElse(null);
                } catch (WorldlintException e) {
                    return null;
                }
            };
        });
    }

    private <T> CompletableFuture<T> at(TextDocumentPositionParams params, Function<Cursor, Optional<T>> work) {
        return server.answer(session -> {
            Supplier<Optional<Cursor>> cursor = cursor(session, params);
            return () -> cursor.get().flatMap(work).orElse(null);
        });
    }

    private static Supplier<Optional<Cursor>> cursor(LspServer.Session session, TextDocumentPositionParams params) {
        return OpenFile.pathOf(params.getTextDocument().getUri())
                .map(path -> session.projects().cursor(path, params.getPosition()))
                .orElse(Optional::empty);
    }

    private void about(String uri, BiConsumer<OpenProjects, Path> action) {
        server.running()
                .ifPresent(session -> OpenFile.pathOf(uri).ifPresent(path -> action.accept(session.projects(), path)));
    }
}
