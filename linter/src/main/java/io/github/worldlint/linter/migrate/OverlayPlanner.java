package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonPrinter;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.pack.PackMetadata;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;

/** Lays a finished port over its source as an overlay for its release, so that one pack serves both. */
final class OverlayPlanner {

    private final SourcePack source;
    private final Destination to;
    private final Map<String, Output> outputs;
    private final Set<Note> notes;
    private final String directory;

    /** @param outputs receives the files of the result */
    OverlayPlanner(SourcePack source, Destination to, Map<String, Output> outputs, Set<Note> notes) {
        this.source = source;
        this.to = to;
        this.outputs = outputs;
        this.notes = notes;
        this.directory = directory();
    }

    /**
     * @param ported the {@code data} folder of a plain port
     * @param ofLoaders for each overlay with a loader's conditions, the files that come out otherwise with it
     * @param merged the overlays that went into it
     * @param release what the pack was written for
     */
    void plan(
            Map<String, Output> ported,
            Map<String, Map<String, Output>> ofLoaders,
            List<String> merged,
            Release release) {
        Json metadata = source.metadataJson()
                .filter(root -> root.find("pack").orElse(null) instanceof Json.Obj)
                .orElseThrow(
                        () -> new WorldlintException(
                                "An overlay is declared in pack.mcmeta, and this pack has none that can be read. Add or mend it, or leave out --overlay."));
        source.paths().forEach(path -> outputs.put(path, Output.copy(path)));
        List<String> current =
                source.overlays(to::isIn).stream().filter(merged::contains).toList();
        SortedMap<String, DataView.Entry> seen = new DataView(source, current).entries();
        ported.forEach((path, output) -> {
            DataView.Entry present = seen.get(path);
            if (present == null || present.oldFolder().isPresent() || !isCopyOf(present.path(), output)) {
                add(path, output.content(source), output.edits());
            }
        });
        seen.forEach((path, entry) -> entry.key()
                .filter(key -> !ported.containsKey(path))
                .flatMap(this::standIn)
                .ifPresent(bytes ->
                        add(path, bytes, List.of("Hides " + entry.path() + ", which has no place in " + to + "."))));
        Set<String> twinned = new HashSet<>();
        ofLoaders.forEach((overlay, files) -> {
            if (new LoaderOverlayPort(source, to, overlay, files).addTo(outputs, metadata, notes)) {
                twinned.add(overlay);
            }
        });
        Json dual = new DualMetadata(source, to, notes, ofLoaders.keySet(), twinned)
                .port(metadata, release, directory, merged);
        if (!Nodes.same(metadata, dual) || source.isLenient(PackMetadata.FILE)) {
            outputs.put(
                    PackMetadata.FILE,
                    Output.metadata(
                            source, dual, "Declare format " + to.lastFormat() + " too, and the overlay for it."));
        }
    }

    /** The overlay of an earlier port, if it is still the last and for its release alone; else a name that is free. */
    private String directory() {
        String usual = "overlay_" + to.toString().replace('.', '_');
        List<String> listed = source.overlays(range -> true);
        List<PackMetadata.Overlay> declared = source.metadata.overlays().stream()
                .filter(overlay ->
                        listed.stream().noneMatch(other -> to.twinOf(other).equals(overlay.directory())))
                .toList();
        PackMetadata.Overlay last = declared.isEmpty() ? null : declared.get(declared.size() - 1);
        if (last != null && last.directory().startsWith(usual) && to.isAloneIn(last.formats())) {
            return last.directory();
        }
        Set<String> taken = new HashSet<>(source.overlays(range -> true));
        source.paths().forEach(path -> taken.add(path.split("/", 2)[0].toLowerCase(Locale.ROOT)));
        String name = usual;
        for (int n = 2; taken.contains(name); n++) {
            name = usual + "_" + n;
        }
        return name;
    }

    private boolean isCopyOf(String path, Output output) {
        return (output.bytes().isEmpty() && output.from().equals(Optional.of(path)))
                || Arrays.equals(source.read(path), output.content(source));
    }

    private void add(String path, byte[] bytes, List<String> edits) {
        String place = directory + "/" + path;
        outputs.put(
                place, Output.of(source.paths().contains(place) ? Optional.of(place) : Optional.empty(), bytes, edits));
    }

    /** An overlay cannot remove a file, so one that the port drops or moves is covered by what would stand without it. */
    private Optional<byte[]> standIn(Key key) {
        if (key.isTag()) {
            return Optional.of(bytes(Draft.object().put("values", Nodes.list()).json()));
        }
        return to.below()
                .file(key)
                .map(PackFile::bytes)
                .or(() -> Optional.of(References.doesNothing())
                        .filter(any -> key.registry() == Registry.PLACED_FEATURE)
                        .map(OverlayPlanner::bytes));
    }

    private static byte[] bytes(Json content) {
        return JsonPrinter.create(content, "").getBytes(StandardCharsets.UTF_8);
    }
}
