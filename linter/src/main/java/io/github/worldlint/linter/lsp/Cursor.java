package io.github.worldlint.linter.lsp;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.validate.Reference;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/**
 * A position in an open file of a stack.
 *
 * @param all every stack that the editor works on, that of the file included
 */
record Cursor(OpenFile open, StackFiles files, StackFiles.Parsed file, Caret caret, List<StackFiles> all) {
    /** Empty if the file is no worldgen JSON. A pack's own stack comes before those that depend on it. */
    static Optional<Cursor> at(OpenFile open, Position position, List<StackFiles> all) {
        List<StackFiles> ordered = all.stream()
                .sorted(Comparator.comparing(
                        files -> files.target.paths().stream().noneMatch(open.path()::startsWith)))
                .toList();
        for (StackFiles files : open.isJson() ? ordered : List.<StackFiles>of()) {
            Optional<StackFiles.Parsed> file = parse(open, files);
            if (file.isPresent()) {
                return Optional.of(new Cursor(
                        open,
                        files,
                        file.get(),
                        Caret.at(file.get().root(), EditorPlaces.offset(open, position)),
                        all));
            }
        }
        return Optional.empty();
    }

    private static Optional<StackFiles.Parsed> parse(OpenFile open, StackFiles files) {
        Path copies = EditorPlaces.copies(files.target.workspace());
        if (!open.path().startsWith(copies)) {
            return Stream.concat(files.target.paths().stream(), files.target.dependencies().stream())
                            .anyMatch(open.path()::startsWith)
                    ? files.parse(open)
                    : Optional.empty();
        }
        String[] parts = Pack.displayName(open.path(), copies).split("/", 3);
        return Release.all().stream()
                .filter(release -> parts.length == 3 && release.toString().equals(parts[1]))
                .findFirst()
                .flatMap(release -> files.parse(
                        new SourceFile(parts[2], parts[2], SourceFile.Owner.VANILLA, open.content()), release));
    }

    /** The entry or tag whose id it lies on. */
    Optional<Key> named() {
        if (caret.kind() != Caret.Kind.VALUE || !(caret.slot().value() instanceof Json.Str)) {
            return Optional.empty();
        }
        // Loading also understands what a mod's types wrap.
        return file.named(caret.slot())
                .or(() -> Optional.ofNullable(file.key()).stream()
                        .flatMap(key -> file.target().loaded().referencesFrom(key).stream())
                        .filter(reference -> isHere(reference.at()))
                        .map(Reference::target)
                        .findFirst());
    }

    private boolean isHere(Location at) {
        return at.start() == caret.word().start()
                && at.file().name().equals(file.source().name());
    }

    Range range() {
        return EditorPlaces.range(caret.word(), open);
    }
}
