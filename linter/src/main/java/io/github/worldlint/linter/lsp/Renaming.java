package io.github.worldlint.linter.lsp;

import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.RenameFile;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Gives an entry or a tag another id: in the places that name it, and by moving its files. */
final class Renaming {
    private static final int MOST_NAMED = 5;

    private final Cursor cursor;
    private final Key key;
    private final Links links;

    /**
     * For the id at a cursor, or away from any key and value, for the file's own.
     *
     * @throws WorldlintException if that cannot be renamed
     */
    Renaming(Cursor cursor) {
        this.cursor = cursor;
        key = cursor.named()
                .or(() -> Optional.ofNullable(cursor.file().key())
                        .filter(own -> !cursor.caret().isOnWord()))
                .orElseThrow(
                        () -> new WorldlintException(
                                "Only an id can be renamed. Put the cursor on one, or on a bracket of the file that defines it."));
        if (isVanillas(key)) {
            throw refused("it is vanilla's, and the game looks for it under that id.");
        }
        links = new Links(cursor, key);
        if (links.definitions().isEmpty()) {
            throw refused("no pack has a file for it.");
        }
        for (Links.Link link : Stream.concat(links.definitions().stream(), links.references().stream())
                .toList()) {
            if (link.path().filter(this::isOwn).isEmpty()) {
                throw refused(link.at().file().name()
                        + " would have to change, and it belongs to a dependency or an archive.");
            }
        }
        if (key.registry() == Registry.TEMPLATE_POOL && !key.isTag()) {
            refuseJigsaws();
        }
    }

    PrepareRenameResult prompt() {
        return new PrepareRenameResult(cursor.range(), key.id().toString());
    }

    /**
     * @param name without a namespace, it keeps the old one
     * @throws WorldlintException if it is no id, or is taken
     */
    WorkspaceEdit to(String name) {
        Key next = keyOf(name.strip().replaceFirst("^#", ""));
        Map<Path, OpenFile> open = cursor.files().places.open();
        List<Either<TextDocumentEdit, ResourceOperation>> changes = new ArrayList<>();
        if (next.equals(key)) {
            return new WorkspaceEdit(changes);
        }
        if (isVanillas(next) || !new Links(cursor, next).definitions().isEmpty()) {
            throw refused("`" + next + "` exists already.");
        }
        Map<Path, List<TextEdit>> edits = new LinkedHashMap<>();
        for (Links.Link link : links.references()) {
            // Some fields name a tag without its #.
            boolean hasHash = link.at().file().text().startsWith("#", link.at().start() + 1);
            edits.computeIfAbsent(link.path().orElseThrow(), first -> new ArrayList<>())
                    .add(new TextEdit(link.location().getRange(), (hasHash ? "\"#" : "\"") + next.id() + '"'));
        }
        edits.forEach((path, inFile) -> changes.add(Either.forLeft(new TextDocumentEdit(
                new VersionedTextDocumentIdentifier(
                        EditorPlaces.uri(path, open),
                        open.containsKey(path) ? open.get(path).version() : null),
                inFile))));
        for (Links.Link file : links.definitions()) {
            Path from = file.path().orElseThrow();
            String folder =
                    StackFiles.dataPath(file.at().file()).orElseThrow().folder().replaceFirst("^tags/", "");
            Path layer = from;
            for (int up = Path.of(key.pathIn(folder)).getNameCount(); up > 0; up--) {
                layer = Objects.requireNonNull(layer.getParent());
            }
            changes.add(Either.forRight(new RenameFile(
                    EditorPlaces.uri(from, open), EditorPlaces.uri(layer.resolve(next.pathIn(folder)), open))));
        }
        return new WorkspaceEdit(changes);
    }

    /** What the author must know once it is done, a sentence each. */
    List<String> warnings() {
        Set<String> left = new TreeSet<>();
        links.mentions().forEach(link -> left.add(link.at().file().name()));
        Pattern id = Pattern.compile("(?<![\\w./:-])" + Pattern.quote(key.id().toString()) + "(?![\\w./-])");
        for (StackFiles files : links.stacks()) {
            for (Path file : otherFiles(files.target)) {
                try {
                    if (id.matcher(Files.readString(file, StandardCharsets.ISO_8859_1))
                            .find()) {
                        left.add(files.target.workspace().nameOf(file));
                    }
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
        List<String> warnings = new ArrayList<>();
        if (!left.isEmpty()) {
            warnings.add("`" + key + "` may also be meant in " + Words.list(left, MOST_NAMED)
                    + ", where it was not renamed.");
        }
        if (key.registry() == Registry.NOISE && !key.isTag()) {
            warnings.add("A noise is seeded by its id, so renaming `" + key + "` changes the terrain of each seed.");
        }
        return warnings;
    }

    /** The settings, and the packs' functions, advancements and the like. */
    private static List<Path> otherFiles(Target target) {
        List<Path> others = new ArrayList<>(target.settings().file().stream().toList());
        for (Pack pack : target.packs()) {
            Path folder = pack.path().orElseThrow();
            Set<String> read = Set.copyOf(pack.jsonPaths());
            if (target.paths().contains(folder) && Files.isDirectory(folder)) {
                pack.paths().stream()
                        .filter(path ->
                                (path.endsWith(".json") || path.endsWith(".mcfunction")) && !read.contains(path))
                        .map(folder::resolve)
                        .filter(Files::exists)
                        .forEach(others::add);
            }
        }
        return others;
    }

    private Key keyOf(String name) {
        return Id.parse(name.contains(":") ? name : key.id().namespace() + ":" + name)
                .filter(id -> !("/" + id.namespace() + "/" + id.path() + "/").matches(".*/\\.{0,2}/.*"))
                .map(id -> new Key(key.registry(), id, key.isTag()))
                .orElseThrow(
                        () -> refused(
                                "`" + name
                                        + "` is no id of a file. Write namespace:path with only a-z, 0-9, `_`, `.`, `-` and, between folders, `/`."));
    }

    /** In any release. Vanilla's dimensions have no files of their own. */
    private boolean isVanillas(Key entry) {
        Catalogue catalogue = cursor.file().stack().game().catalogue();
        return !Catalogue.releasesWith(entry).isEmpty()
                || catalogue.contains(entry)
                || (entry.registry() == Registry.DIMENSION
                        && catalogue.presetDimensions(Id.minecraft("normal")).contains(entry.id()));
    }

    private boolean isOwn(Path file) {
        return cursor.all().stream()
                .flatMap(files -> files.target.paths().stream())
                .anyMatch(file::startsWith);
    }

    private void refuseJigsaws() {
        for (StackFiles files : links.stacks()) {
            for (Release release : files.target.releases().checked()) {
                LoadedStack stack = files.target.under(release).loaded();
                for (Key template : stack.packs().keys()) {
                    if (template.registry() == Registry.TEMPLATE
                            && stack.worldgen().findOutline(template.id()).found().stream()
                                    .flatMap(outline -> outline.jigsaws().stream())
                                    .anyMatch(jigsaw -> jigsaw.pool().equals(key.id()))) {
                        throw refused("a jigsaw block in the template `" + template
                                + "` names it, and an editor cannot change that.");
                    }
                }
            }
        }
    }

    private WorldlintException refused(String why) {
        return new WorldlintException("`" + key + "` cannot be renamed: " + why);
    }
}
