package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.OldFolders;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.DataPath;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.pack.PackStack;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The {@code data} folder that the game sees when some overlays apply, with each file at its place in 26.3. */
final class DataView {
    /**
     * @param path where the file lies in the source
     * @param oldFolder its folder, if that has been renamed
     */
    record Entry(String path, Optional<String> oldFolder, Optional<DataPath> place) {
        Optional<Key> key() {
            return place.flatMap(DataPath::key).filter(key -> key.registry() != Registry.TEMPLATE);
        }
    }

    private final SourcePack source;

    /** By the path from {@code data/} on. */
    private final SortedMap<String, Entry> entries = new TreeMap<>();

    /** Files in an old folder that the pack also has in the new one. */
    private final List<String> superseded = new ArrayList<>();

    /** @param overlays their directories, bottom first */
    DataView(SourcePack source, List<String> overlays) {
        this.source = source;
        add(SourcePack.DATA);
        overlays.forEach(directory -> add(directory + "/" + SourcePack.DATA));
    }

    private void add(String layer) {
        for (String path : source.below(layer)) {
            String rest = path.substring(layer.length());
            Optional<DataPath> written = DataPath.of(rest);
            Optional<String> successor = written.flatMap(place -> OldFolders.successor(place.folder()));
            Optional<DataPath> place = written.map(old -> successor.map(old::in).orElse(old));
            String now = SourcePack.DATA
                    + (successor.isEmpty()
                            ? rest
                            : place.map(to -> to.namespace() + "/" + to.folder() + "/" + to.name())
                                    .orElseThrow());
            Entry entry = new Entry(path, successor.flatMap(to -> written).map(DataPath::folder), place);
            Entry present = entries.get(now);
            boolean loses = present != null && present.oldFolder().isEmpty() && successor.isPresent();
            if (loses || (present != null && present.oldFolder().isPresent() && successor.isEmpty())) {
                superseded.add(loses ? path : Objects.requireNonNull(present).path());
            }
            if (!loses) {
                entries.put(now, entry);
            }
        }
    }

    /** Lets another view's files win wherever they are ported already. */
    void prefer(DataView current, Set<Key> outdated) {
        current.entries.forEach((path, entry) -> {
            boolean isPorted = entry.oldFolder().isEmpty()
                    && entry.key().filter(outdated::contains).isEmpty();
            if (isPorted || !entries.containsKey(path)) {
                entries.put(path, entry);
            }
        });
    }

    SortedMap<String, Entry> entries() {
        return entries;
    }

    List<String> superseded() {
        return superseded;
    }

    /** The worldgen documents and tag files that can be read. */
    Map<Key, Json> documents() {
        Map<Key, Json> documents = new HashMap<>();
        for (Entry entry : entries.values()) {
            entry.key()
                    .ifPresent(key -> source.json(entry.path())
                            .root()
                            .ifPresent(root -> documents.put(
                                    key, root.find(PackFile.WRAPPER).orElse(root))));
        }
        return documents;
    }

    PackPort port(Function<Key, Release> releaseOf, PackStack below) {
        Map<Key, Json> documents = documents();
        Set<Key> unreadable = entries.values().stream()
                .flatMap(entry -> entry.key().stream())
                .filter(key -> !documents.containsKey(key))
                .collect(Collectors.toSet());
        return new PackPort(documents, unreadable, releaseOf, below);
    }

    /** Finds the old forms and folders, making no change that depends on the release. */
    Journal survey(PackStack below) {
        Journal journal = port(key -> Release.V26_3, below).survey();
        for (Entry entry : entries.values()) {
            entry.oldFolder().map(OldFolders::evidence).ifPresent(sign -> {
                journal.evidence.add(sign);
                entry.key().ifPresent(journal.outdated::add);
            });
        }
        return journal;
    }
}
