package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonPrinter;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.pack.DataPath;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.pack.PackStack;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Ports one view of a pack's {@code data} folder to files. */
final class DataPort {
    /** By the path from {@code data/} on. */
    final SortedMap<String, Output> outputs = new TreeMap<>();

    final List<PortedFile> removals = new ArrayList<>();
    final Set<Note> notes;

    private final SourcePack source;
    private final PackPort port;
    private final Set<String> unportedFolders = new TreeSet<>();

    /** @param releaseOf the release that each file was written for */
    DataPort(
            SourcePack source,
            DataView view,
            Journal survey,
            Release release,
            Function<Key, Release> releaseOf,
            PackStack below) {
        this.source = source;
        this.port = view.port(releaseOf, below);
        this.notes = port.journal.notes;
        port.run(release, survey);
        SortedMap<Key, Json> results = port.results();
        String style = results.keySet().stream()
                .flatMap(key -> port.source(key).stream())
                .map(document -> document.at().file().text())
                .filter(text -> text.strip().contains("\n"))
                .findFirst()
                .orElse("");
        view.entries().forEach((path, entry) -> {
            if (entry.key().isPresent()) {
                Key key = port.destination(entry.key().get());
                document(entry.path(), key, results.remove(key));
            } else {
                other(path, entry);
            }
        });
        results.forEach((key, content) -> outputs.put(
                key.path(),
                Output.of(
                        Optional.empty(),
                        JsonPrinter.create(content, style).getBytes(StandardCharsets.UTF_8),
                        port.journal.edits(key))));
        for (String path : view.superseded()) {
            removals.add(new PortedFile(
                    Optional.of(path), Optional.empty(), List.of("The new folder has a file of this name.")));
            notes.add(new Note(
                    source.place(path),
                    "The pack has this file in the folder's new place too, so this one was left out.",
                    "Make sure that the other holds all that you need."));
        }
        unportedFolders.forEach(folder -> notes.add(new Note(
                source.place(folder),
                "This is not worldgen data that the game reads, so it was copied without being ported.",
                "Port it by hand if its format has changed.")));
    }

    private void document(String path, Key key, @Nullable Json ported) {
        JsonReader.Result old = source.json(path);
        if (old.root().isEmpty()) {
            Finding fault = old.findings().get(0);
            notes.add(new Note(
                    fault.at(),
                    "The game could not read this file before either, so it was copied without being ported. "
                            + fault.problem(),
                    "Mend it and port again."));
            outputs.put(key.path(), Output.copy(path));
        } else if (ported == null) {
            removals.add(new PortedFile(Optional.of(path), Optional.empty(), port.journal.edits(key)));
        } else {
            Json root = old.root().get();
            write(
                    key.path(),
                    path,
                    root.find(PackFile.WRAPPER).isEmpty()
                            ? ported
                            : Draft.of(root).put(PackFile.WRAPPER, ported).json(),
                    port.journal.edits(key));
        }
    }

    private void write(String to, String path, Json ported, List<String> rewrites) {
        JsonReader.Result old = source.json(path);
        List<String> edits = new ArrayList<>(rewrites);
        if (source.isLenient(path)) {
            edits.add("Write strict JSON.");
            notes.add(new Note(
                    source.place(path),
                    "The game now demands strict JSON, so this file was respelt, and any comments were removed.",
                    "Keep those that you need under a key such as `_comment`."));
        } else if (Nodes.untouched(old.root().orElseThrow(), ported)) {
            outputs.put(to, Output.copy(path));
            return;
        }
        outputs.put(to, Output.of(Optional.of(path), source.edited(path, ported), edits));
        old.findings().stream()
                .filter(finding -> finding.is(LoadRules.DUPLICATE_KEY))
                .forEach(finding -> notes.add(new Note(
                        finding.at(),
                        "This key is written twice. The game reads only the last value, and the port may keep only that.",
                        "Make sure that it is the one you meant.")));
    }

    private void other(String to, DataView.Entry entry) {
        String path = entry.path();
        DataPath place = entry.place().orElse(null);
        outputs.put(to, Output.copy(path));
        if (place == null) {
            return;
        }
        String folder = path.substring(0, path.length() - place.name().length() - 1);
        if (place.key().filter(key -> key.registry() != Registry.TEMPLATE).isEmpty()) {
            unportedFolders.add(
                    place.isInKnownFolder() && !place.folder().equals(Registry.TEMPLATE.folder()) ? path : folder);
        }
        // Enchantments that place blocks, and mods' own files, share states and providers with worldgen.
        if ((place.folder().equals("enchantment") || place.mod().isPresent()) && path.endsWith(".json")) {
            source.json(path).root().ifPresent(root -> {
                Key standIn = Key.of(Registry.BLOCK_STATE_PROVIDER, Id.minecraft("enchantment"));
                Json ported = new DocumentPort(port, standIn, root.at()).portForeign(root, null);
                write(to, path, ported, List.of("Port its block states and providers."));
            });
        }
    }
}
