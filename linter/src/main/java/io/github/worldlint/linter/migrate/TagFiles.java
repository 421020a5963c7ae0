package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.change.OldIds;
import io.github.worldlint.schema.change.OldIds.OldId;
import io.github.worldlint.schema.json.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ports a pack's tag files: their entries, and their own names. */
final class TagFiles {
    private final PackPort pack;

    TagFiles(PackPort pack) {
        this.pack = pack;
    }

    void port() {
        for (Key tag : pack.tagKeys()) {
            Json file = pack.source(tag).orElseThrow();
            List<Json> values = Nodes.items(file, "values");
            List<Json> ported = pack.references.entries(values, tag);
            boolean kept = ported.size() == values.size()
                    && IntStream.range(0, values.size()).allMatch(i -> Nodes.untouched(values.get(i), ported.get(i)));
            pack.keep(tag, kept ? file : withValues(file, ported, tag));
        }
        for (Key tag : pack.tagKeys()) {
            OldIds.find(tag).ifPresent(this::retire);
        }
        pack.references
                .additions()
                .forEach((tag, members) -> add(
                        tag,
                        Draft.object()
                                .put(
                                        "values",
                                        Nodes.list(members.stream()
                                                .map(id -> Nodes.text(id.toString()))
                                                .toList()))
                                .json(),
                        "Add the features that the game used to know by their type."));
    }

    private void retire(OldId old) {
        Key tag = old.key();
        Json file = pack.result(tag).orElseThrow();
        // An empty file is what an overlay puts over a retired tag's.
        boolean isBlank = Nodes.items(file, "values").isEmpty() && !Nodes.isTrue(file, "replace");
        if (!pack.journal.referenced.contains(tag) && !isBlank) {
            pack.journal.saw(tag, old.evidence());
        }
        if (old.fate() == OldIds.Fate.RENAMED) {
            Key successor = old.successors().get(0);
            add(successor, withValues(file, Nodes.items(file, "values"), successor), "Take over " + tag + ".");
            pack.delete(tag, "Moved into " + successor + ".");
            return;
        }
        pack.delete(tag, "The game no longer has this tag.");
        if (tag.registry() != Registry.BIOME) {
            pack.journal.note(
                    file.at(),
                    "The game no longer has the tag " + tag
                            + ". The file was deleted, and the pack's own references list its members.",
                    old.remedy());
        }
    }

    /** Adds a file's entries to the pack's file for a tag. */
    private void add(Key tag, Json file, String why) {
        Json present = pack.owns(tag) ? pack.result(tag).orElse(null) : null;
        if (present == null && pack.owns(tag)) {
            pack.journal.note(
                    file.at().isChecked() ? file.at() : Nodes.NOWHERE,
                    "Entries belong in " + tag.path() + ", which is not valid JSON.",
                    "Mend that file and port again.");
            return;
        }
        if (present == null) {
            pack.define(tag, file, why);
            return;
        }
        List<Json> values = new ArrayList<>(Nodes.items(present, "values"));
        Set<Optional<Key>> listed = new HashSet<>();
        values.forEach(entry -> listed.add(References.target(entry, tag.registry())));
        Nodes.items(file, "values").stream()
                .filter(entry -> listed.add(References.target(entry, tag.registry())))
                .forEach(values::add);
        Draft merged = Draft.of(withValues(present, values, tag));
        if (Nodes.isTrue(file, "replace")) {
            merged.put("replace", true);
        }
        pack.revise(tag, merged.supply(Draft.of(file)).json(), why);
    }

    /** A tag that named its own predecessor would now name itself, and be dropped. */
    private static Json withValues(Json file, List<Json> values, Key tag) {
        List<Json> others = values.stream()
                .filter(entry -> References.target(entry, tag.registry())
                        .filter(tag::equals)
                        .isEmpty())
                .toList();
        return file.find("values").orElse(file) instanceof Json.Arr old
                ? Draft.of(file).put("values", new Json.Arr(old.at(), others)).json()
                : file;
    }

    /** The ids that some entries come to in the ported pack, in first-seen order. */
    static Set<Id> members(PackPort pack, List<Json> entries, Registry registry) {
        Set<Id> members = new LinkedHashSet<>();
        collect(pack, entries, registry, members, new HashSet<>());
        return members;
    }

    private static void collect(
            PackPort pack, List<Json> entries, Registry registry, Set<Id> members, Set<Key> visited) {
        for (Json entry : entries) {
            Key key = References.target(entry, registry).orElse(null);
            if (key != null && !key.isTag()) {
                members.add(key.id());
            } else if (key != null && visited.add(key)) {
                Optional<Json> own = pack.owns(key) ? pack.result(key) : Optional.empty();
                boolean replaces =
                        own.filter(file -> Nodes.isTrue(file, "replace")).isPresent();
                Stream.concat(replaces ? Stream.empty() : pack.lowerTags(key).stream(), own.stream())
                        .forEach(file -> collect(pack, Nodes.items(file, "values"), registry, members, visited));
            }
        }
    }
}
