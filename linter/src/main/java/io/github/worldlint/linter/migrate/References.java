package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.Evidence;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.change.OldIds;
import io.github.worldlint.schema.change.OldIds.Fate;
import io.github.worldlint.schema.change.OldIds.OldId;
import io.github.worldlint.schema.change.PlacementChanges;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.lower.ShapeWalk;
import io.github.worldlint.schema.validate.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Ports the ids and tags that a pack names. */
final class References {
    /** The tags through which {@link OldIds#SUBSTRATE} gets its members, and which therefore cannot name it. */
    private static final Set<String> WITHIN_SUBSTRATE =
            Set.of("substrate_overworld", "dirt", "mud", "moss_blocks", "grass_blocks");

    private final PackPort pack;
    private final Set<Key> gone = new HashSet<>();
    private final Set<Key> expanding = new HashSet<>();
    private final Map<Key, Key> standIns = new HashMap<>();
    private final Map<Key, Set<Id>> additions = new TreeMap<>();

    References(PackPort pack) {
        this.pack = pack;
    }

    /** Deletes the placed features that have no equivalent. */
    void findGone() {
        for (Key key : pack.keys(Registry.PLACED_FEATURE)) {
            Json placed = pack.source(key).orElseThrow();
            if (placed instanceof Json.Obj && isGone(placed)) {
                gone.add(key);
                pack.journal.saw(key, evidence(placed));
                pack.delete(key, "It has no equivalent.");
                pack.journal.note(
                        placed.at(),
                        "The placed feature " + key + " was deleted: " + cause(placed) + ".",
                        remedy(placed));
            }
        }
    }

    boolean isGone(Shape shape, Json node) {
        return shape.target(node)
                .map(this::isGone)
                .orElseGet(() -> ShapeWalk.is(NodeKind.PLACED_FEATURE, shape, node) && isGone(node));
    }

    /** Whether a placed feature that is written out rests on something that has no equivalent. */
    boolean isGone(Json placed) {
        return PlacementChanges.carvingMask(placed).isPresent()
                || feature(placed).filter(this::isGone).isPresent();
    }

    boolean isGone(Key key) {
        return gone.contains(key)
                || (!key.isTag()
                        && old(key).filter(id -> id.fate() == Fate.REMOVED).isPresent());
    }

    void reportGone(Json use, Key document) {
        String what = use instanceof Json.Str name ? name.value() : "A placed feature";
        if (!(use instanceof Json.Str)) {
            pack.journal.saw(document, evidence(use));
        } else if (!document.isTag()) {
            use.findId().ifPresent(id -> recordAge(Key.of(Registry.PLACED_FEATURE, id), document));
        }
        pack.journal.edited(document, "Take out what has no equivalent.");
        pack.journal.note(
                use.at(),
                what + " was taken out: " + (use instanceof Json.Str ? "it has no equivalent" : cause(use)) + ".",
                use instanceof Json.Str ? "Put another in its place if you miss it." : remedy(use));
    }

    /** A placed feature that does nothing, for a place that must have one. */
    Json placeholder(Json use, Key document) {
        reportGone(use, document);
        return doesNothing();
    }

    static Json doesNothing() {
        return Draft.object()
                .put("feature", Draft.typed("no_op"))
                .put("placement", Nodes.list())
                .json();
    }

    /** What to write for a string in a document. */
    Json port(Json written, Key target, Key document) {
        if (!written.at().isChecked()) {
            return written;
        }
        if (target.registry() == Registry.PLACED_FEATURE && isGone(target)) {
            return placeholder(written, document);
        }
        boolean isSet = written.asString().startsWith("#");
        recordAge(target, document);
        List<Json> entries = expand(written, target, document).orElse(null);
        if (entries == null) {
            pack.missing.supplyTag(written, target, document);
            return written;
        }
        boolean flat = entries.stream()
                .allMatch(
                        entry -> entry instanceof Json.Str name && !name.value().startsWith("#"));
        if (isSet && flat) {
            return Nodes.list(entries);
        }
        String name = entries.size() == 1
                        && entries.get(0) instanceof Json.Str only
                        && target.isTag() == only.value().startsWith("#")
                ? only.value()
                : standIn(target, entries).toString();
        return Nodes.text(isSet ? name : name.replace("#", ""));
    }

    /** An old name dates a document, unless the pack has a file of that name, which works in any release. */
    private void recordAge(Key target, Key document) {
        old(target).filter(id -> !pack.defines(target)).ifPresent(id -> pack.journal.saw(document, id.evidence()));
    }

    /** The tag entries that now mean what a key used to; nothing if it still does. */
    private Optional<List<Json>> expand(Json written, Key target, Key document) {
        pack.journal.referenced.add(target);
        Optional<List<Json>> entries = successors(written, target, document);
        entries.ifPresent(found -> pack.journal.edited(document, "Replace " + target + "."));
        return entries;
    }

    private Optional<List<Json>> successors(Json written, Key target, Key document) {
        if (!pack.destination(target).equals(target)) {
            return Optional.of(names(List.of(pack.destination(target))));
        }
        OldId old = old(target).orElse(null);
        if (old == null) {
            return lostMembers(written, target, document).map(References::names);
        }
        if (old.fate() == Fate.REPLACED) {
            pack.journal.note(
                    written.at(),
                    target + " is gone, and " + old.successors().get(0) + " was put in its place.",
                    old.remedy());
        }
        return Optional.of(old.fate() == Fate.REMOVED ? oldMembers(old) : names(old.successors()));
    }

    /** For a tag that kept its name and lost members, the tags that have them all. */
    private Optional<List<Key>> lostMembers(Json written, Key tag, Key document) {
        Release release = pack.release(document);
        if (!tag.isTag() || isReplaced(tag)) {
            return Optional.empty();
        }
        if (tag.equals(OldIds.DIRT) && release.isBefore(Release.V26_1)) {
            boolean within = document.isTag()
                    && document.id().isMinecraft()
                    && WITHIN_SUBSTRATE.contains(document.id().path());
            return within ? Optional.empty() : Optional.of(List.of(OldIds.SUBSTRATE));
        }
        boolean lostTuff = tag.equals(OldIds.DEEPSLATE_ORES)
                && release.isBefore(Release.V26_3)
                && !written.at()
                        .file()
                        .text()
                        .contains(OldIds.HEIGHT_SPECIFIC_ORES.id().path());
        return lostTuff ? Optional.of(List.of(tag, OldIds.HEIGHT_SPECIFIC_ORES)) : Optional.empty();
    }

    /** What a removed tag held: vanilla's members, unless the pack replaced them, and the pack's own. */
    List<Json> oldMembers(OldId tag) {
        List<Json> members = new ArrayList<>(isReplaced(tag.key()) ? List.of() : names(tag.successors()));
        if (expanding.add(tag.key())) {
            pack.source(tag.key()).ifPresent(file -> members.addAll(entries(Nodes.items(file, "values"), tag.key())));
            expanding.remove(tag.key());
        }
        Set<String> seen = new HashSet<>();
        members.removeIf(member ->
                member instanceof Json.Str name && !seen.add(name.value().replace("minecraft:", "")));
        return members;
    }

    /** Ports the entries of a tag file. */
    List<Json> entries(List<Json> values, Key tag) {
        List<Json> ported = new ArrayList<>();
        for (Json entry : values) {
            Json written = entry.find("id").orElse(entry);
            Key target = target(entry, tag.registry()).orElse(null);
            boolean optional = entry.find("required").isPresent() && !Nodes.isTrue(entry, "required");
            if (target != null && !optional) {
                recordAge(target, tag);
            }
            if (target != null && isGone(target)) {
                reportGone(written, tag);
                continue;
            }
            Optional<List<Json>> successors = target == null ? Optional.empty() : expand(written, target, tag);
            if (successors.isEmpty()) {
                ported.add(entry);
            }
            for (Json successor : successors.orElse(List.of())) {
                boolean keepsOptions = entry instanceof Json.Obj && successor instanceof Json.Str;
                ported.add(keepsOptions ? Draft.of(entry).put("id", successor).json() : successor);
            }
        }
        return ported;
    }

    /** What an entry of a tag file or a holder set names. */
    static Optional<Key> target(Json entry, Registry registry) {
        if (!(entry.find("id").orElse(entry) instanceof Json.Str written)) {
            return Optional.empty();
        }
        boolean isTag = written.value().startsWith("#");
        return Id.parse(written.value().substring(isTag ? 1 : 0)).map(id -> new Key(registry, id, isTag));
    }

    void addToTag(Key tag, Id member) {
        additions.computeIfAbsent(tag, key -> new LinkedHashSet<>()).add(member);
    }

    Map<Key, Set<Id>> additions() {
        return additions;
    }

    private boolean isReplaced(Key tag) {
        return pack.source(tag).filter(file -> Nodes.isTrue(file, "replace")).isPresent();
    }

    /** A new tag, for a place that takes one tag or plain ids and nothing in between. */
    private Key standIn(Key old, List<Json> entries) {
        return standIns.computeIfAbsent(old, key -> {
            Key free = pack.freeKey(old, "ported");
            pack.define(
                    free, Draft.object().put("values", Nodes.list(entries)).json(), "Holds what " + old + " used to.");
            return free;
        });
    }

    /** An id that the pack itself defines is the pack's own. A tag never is, since vanilla added to it. */
    private Optional<OldId> old(Key key) {
        return OldIds.find(key).filter(id -> key.isTag() || !pack.defines(key));
    }

    private static Optional<Key> feature(Json placed) {
        return placed.find("feature").flatMap(Json::findId).map(id -> Key.of(Registry.FEATURE, id));
    }

    private static Evidence evidence(Json gonePlaced) {
        return PlacementChanges.carvingMask(gonePlaced)
                .orElseGet(() ->
                        feature(gonePlaced).flatMap(OldIds::find).orElseThrow().evidence());
    }

    private static String cause(Json gonePlaced) {
        return PlacementChanges.carvingMask(gonePlaced).isPresent()
                ? "the modifier `carving_mask` has no equivalent"
                : "the feature " + feature(gonePlaced).orElseThrow() + " is gone";
    }

    private static String remedy(Json gonePlaced) {
        return PlacementChanges.carvingMask(gonePlaced).isPresent()
                ? PlacementChanges.CARVING_MASK.description()
                : "Define a feature of your own if you miss it.";
    }

    private static List<Json> names(List<Key> keys) {
        return keys.stream().map(key -> Nodes.text(key.toString())).toList();
    }
}
