package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonPrinter;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.json.StrictText;
import io.github.worldlint.schema.pack.FileTree;
import io.github.worldlint.schema.pack.FormatRange;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackMetadata;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;

/** The files of the pack to port. It is only ever read. */
final class SourcePack implements AutoCloseable {
    static final String DATA = "data/";

    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(StandardCharsets.UTF_8);

    final PackMetadata metadata;

    private final String name;
    private final FileTree tree;
    private final String root;
    private final SortedSet<String> paths = new TreeSet<>();
    private final Map<String, JsonReader.Result> parsed = new HashMap<>();
    private final Set<String> lenient = new HashSet<>();
    private Release reader = Release.oldest();
    private final List<Note> unread = new ArrayList<>();

    SourcePack(Pack pack) {
        this.name = pack.name();
        this.metadata = pack.metadata();
        // A zip may wrap the pack in a folder, which the result does not.
        String metadataPath = metadata.formatsAt().file().pathInPack();
        this.root = metadataPath.substring(0, metadataPath.length() - PackMetadata.FILE.length());
        this.tree = FileTree.open(pack.path().orElseThrow(), name);
        try {
            list();
        } catch (RuntimeException e) {
            tree.close();
            throw e;
        }
    }

    private void list() {
        for (String child : tree.children(root.replaceFirst("/$", ""))) {
            if (child.equals(".git")) {
                unread.add(new Note(
                        place(child),
                        "The repository's history was not copied.",
                        "Copy the result over a checkout to commit it."));
            } else {
                tree.files(root + child).forEach(file -> paths.add(file.path().substring(root.length())));
            }
        }
        for (FileTree.Link link : tree.links()) {
            if (!link.followed()) {
                unread.add(new Note(
                        place(link.path().substring(root.length())),
                        "This link loops, is broken or leads out of the pack, so it was not copied.",
                        "Replace it with a copy of what it means, and port again."));
            }
        }
    }

    /** Every file, by its path from the pack's root. */
    SortedSet<String> paths() {
        return paths;
    }

    /** The files below a folder, which ends in a slash. */
    SortedSet<String> below(String folder) {
        return paths.subSet(folder, folder + Character.MAX_VALUE);
    }

    Optional<Json> metadataJson() {
        return paths.contains(PackMetadata.FILE) ? json(PackMetadata.FILE).root() : Optional.empty();
    }

    /** The directories of the overlays whose range passes a test, bottom first. */
    List<String> overlays(Predicate<FormatRange> applies) {
        return metadata.overlays().stream()
                .filter(overlay -> applies.test(overlay.formats()))
                .map(PackMetadata.Overlay::directory)
                .toList();
    }

    /** Whether a range holds 26.3 and no earlier release. */
    static boolean isOnlyForNewest(FormatRange range) {
        return range.includesCurrent()
                && range.min().major() > Release.newest().previous().format();
    }

    List<Note> unread() {
        return unread;
    }

    byte[] read(String path) {
        return tree.read(root + path);
    }

    /** Narrows what counts as JSON, once the pack's release is known. Until then the most lenient reader is used. */
    void readAs(Release release) {
        reader = release;
        parsed.keySet().removeAll(lenient);
        lenient.clear();
    }

    JsonReader.Result json(String path) {
        return parsed.computeIfAbsent(path, key -> {
            SourceFile file = file(path, JsonReader.decode(read(path)));
            JsonReader.Result strict = parse(path, file, Release.newest());
            if (strict.root().isPresent() || !JsonReader.isLenient(reader)) {
                return strict;
            }
            lenient.add(path);
            return parse(path, file, reader);
        });
    }

    /** Whether a file that has been read is JSON only to the lenient reader, and so must be rewritten. */
    boolean isLenient(String path) {
        return lenient.contains(path);
    }

    private static JsonReader.Result parse(String path, SourceFile file, Release release) {
        return path.equals(PackMetadata.FILE)
                ? JsonReader.readFirstValue(file, release)
                : JsonReader.read(file, release);
    }

    /** The content of a file of a port, if it is JSON. */
    Optional<Json> json(Output output, String path) {
        return output.bytes().isEmpty()
                ? json(output.from().orElseThrow()).root()
                : JsonReader.read(file(path, JsonReader.decode(output.content(this))), Release.newest())
                        .root();
    }

    /** The bytes of a file whose JSON was ported. */
    byte[] edited(String path, Json ported) {
        return edited(Output.copy(path), json(path).root().orElseThrow(), ported);
    }

    /** @param root the JSON that the file holds */
    byte[] edited(Output file, Json root, Json ported) {
        byte[] old = file.content(this);
        boolean marked = Arrays.equals(
                old, 0, Math.min(old.length, BYTE_ORDER_MARK.length), BYTE_ORDER_MARK, 0, BYTE_ORDER_MARK.length);
        String text = JsonPrinter.edit(root, ported);
        boolean isRespelt = file.bytes().isEmpty() && isLenient(file.from().orElseThrow());
        return ((marked ? "\uFEFF" : "") + (isRespelt ? StrictText.of(text) : text)).getBytes(StandardCharsets.UTF_8);
    }

    /** The place of a file as a whole, or of a folder. */
    Location place(String path) {
        return Location.of(file(path, ""));
    }

    private SourceFile file(String path, String text) {
        return new SourceFile(
                (name.equals(".") ? "" : name + "/") + root + path, root + path, SourceFile.Owner.CHECKED, text);
    }

    @Override
    public void close() {
        tree.close();
    }
}
