package io.github.worldlint.linter.lsp;

import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.pack.PackFinder;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.support.Fingerprint;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;

/** Translates between the places of a workspace's files and the protocol's. Both count columns in UTF-16 units. */
record EditorPlaces(Workspace workspace, Map<Path, OpenFile> open) {
    private static final int HASH_LENGTH = 12;

    /** Where files of the game and of archives are unpacked for reading, as {@code HASH/RELEASE/data/...}. */
    static Path copies(Workspace workspace) {
        return workspace.cacheFolder().resolve("sources");
    }

    /** The file or folder itself. Empty for one of the game or inside an archive. */
    Optional<Path> path(SourceFile file) {
        Path container = container(file);
        try {
            return file.owner() == SourceFile.Owner.VANILLA || PackFinder.isArchive(container)
                    ? Optional.empty()
                    : Optional.of(container.resolve(file.pathInPack()));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** The folder or archive of a file's pack. */
    Path container(SourceFile file) {
        String name = file.name();
        return workspace
                .directory()
                .resolve(name.substring(
                        0, Math.max(0, name.length() - file.pathInPack().length())))
                .normalize();
    }

    /** Unpacks the file if it has no path of its own. */
    org.eclipse.lsp4j.Location of(Location at, Release release) {
        SourceFile file = at.file();
        return of(at, path(file).orElseGet(() -> copy(file, file.text().getBytes(StandardCharsets.UTF_8), release)));
    }

    org.eclipse.lsp4j.Location startOf(PackFile file, Release release) {
        return of(
                Location.of(file.source()),
                path(file.source()).orElseGet(() -> copy(file.source(), file.bytes(), release)));
    }

    private org.eclipse.lsp4j.Location of(Location at, Path path) {
        return new org.eclipse.lsp4j.Location(uri(path, open), range(at, open.get(path)));
    }

    static String uri(Path path, Map<Path, OpenFile> open) {
        OpenFile file = open.get(path);
        return file == null ? path.toUri().toASCIIString() : file.uri();
    }

    static Range range(Location at, @Nullable OpenFile open) {
        return new Range(position(at.file(), at.start(), open), position(at.file(), at.end(), open));
    }

    /** A position beyond the end of its line or of the file is taken for that end. */
    static int offset(OpenFile file, Position position) {
        String text = file.text();
        int offset = 0;
        for (int line = 0; line < position.getLine() && offset < text.length(); offset++) {
            char each = text.charAt(offset);
            line += each == '\n' || (each == '\r' && !text.startsWith("\n", offset + 1)) ? 1 : 0;
        }
        for (int column = 0;
                column < position.getCharacter() && offset < text.length() && "\r\n".indexOf(text.charAt(offset)) < 0;
                column++) {
            offset++;
        }
        return Math.max(0, offset - file.mark());
    }

    private static Position position(SourceFile file, int offset, @Nullable OpenFile open) {
        int within = Math.min(offset, file.text().length());
        int line = file.lineOf(within) - 1;
        return new Position(line, file.columnOf(within) - 1 + (line == 0 && open != null ? open.mark() : 0));
    }

    private Path copy(SourceFile file, byte[] content, Release release) {
        String hash = new Fingerprint().add(file.name()).add(content).toHex().substring(0, HASH_LENGTH);
        Path folder = copies(workspace).resolve(hash).resolve(release.toString());
        // A name in an archive may be anything, so only what an id can hold is kept of it.
        Path copy = folder.resolve("./" + file.pathInPack().replaceAll("[^\\w./-]|\\.\\.", "_"))
                .normalize();
        if (!Files.exists(copy)) {
            AtomicFiles.write(copy, content);
            copy.toFile().setReadOnly();
        }
        return copy;
    }
}
