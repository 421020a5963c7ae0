package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Change;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.FormatChanges;
import io.github.worldlint.schema.change.FunctionSampling;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.change.Port;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.lower.ShapeWalk;
import io.github.worldlint.schema.validate.Shape;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Ports one document from the top down: a node is rewritten, and then its children are found by the 26.3 format. */
final class DocumentPort implements Port {
    private final PackPort pack;
    private final Key key;
    private final Location whole;
    private final Set<Json> finished = Collections.newSetFromMap(new IdentityHashMap<>());

    /** @param whole where to report what has no place of its own in the source */
    DocumentPort(PackPort pack, Key key, Location whole) {
        this.pack = pack;
        this.key = key;
        this.whole = whole;
    }

    Json port(Shape shape, Json node) {
        return port(shape, node, null);
    }

    /** @param around the kind of the nearest enclosing node */
    private Json port(Shape shape, Json node, @Nullable NodeKind around) {
        if (finished.contains(node)) {
            return node;
        }
        NodeKind kind = shape.kind(node).orElse(null);
        if (kind == NodeKind.PLACED_FEATURE && pack.references.isGone(node)) {
            return pack.references.placeholder(node, key);
        }
        Optional<Id> modType = kind == null ? Optional.empty() : ShapeWalk.modType(kind, node);
        if (modType.isPresent()) {
            note(
                    node.at(),
                    "The type " + modType.get()
                            + " belongs to a mod, so only the game's own forms inside it were ported.",
                    "See whether the mod's 26.3 release reads the same fields.");
            return finished(Nodes.mapChildren(node, child -> portForeign(child, kind)));
        }
        Json now = kind == null ? node : rewrite(kind, node);
        if (now instanceof Json.Str) {
            return shape.target(now)
                    .map(target -> pack.references.port(now, target, key))
                    .orElse(now);
        }
        if (finished.contains(now)) {
            return now;
        }
        NodeKind inner = kind == null ? around : kind;
        Json pruned = withoutIgnoredOptions(shape, withoutGoneFeatures(shape, now, inner), inner);
        return finished(ShapeWalk.map(shape, pruned, child -> port(child.shape(), child.value(), inner)));
    }

    private Json rewrite(NodeKind kind, Json node) {
        if (!(node instanceof Json.Obj)) {
            return node;
        }
        Json now = node;
        for (Change change : FormatChanges.of(kind)) {
            change.evidence(now).ifPresent(sign -> pack.journal.saw(key, sign));
            Json next = change.apply(now, this);
            if (!Nodes.untouched(now, next)) {
                pack.journal.edited(key, change.description());
                now = next;
            }
        }
        if (kind == NodeKind.DENSITY_FUNCTION && !Nodes.untouched(node, now)) {
            pack.functions.rewrote(node);
        } else if (kind == NodeKind.BLOCK_STATE && !Nodes.untouched(node, now)) {
            reportIgnoredProperties(now);
        }
        return now;
    }

    /** Content of no known format, in which the game's own old forms can still be told by sight. */
    Json portForeign(Json node, @Nullable NodeKind around) {
        String type = Nodes.type(node);
        Set<String> keys = node instanceof Json.Obj object ? object.members().keySet() : Set.of();
        if (keys.contains("Name") && Set.of("Name", "Properties").containsAll(keys)) {
            return ported(NodeKind.BLOCK_STATE, node);
        }
        if (type.endsWith("_provider") && !type.contains(":")) {
            return ported(NodeKind.BLOCK_STATE_PROVIDER, node);
        }
        if (around == NodeKind.DENSITY_FUNCTION && !type.isEmpty()) {
            return ported(NodeKind.DENSITY_FUNCTION, node);
        }
        if (around != null && keys.containsAll(Set.of("feature", "placement"))) {
            return ported(NodeKind.PLACED_FEATURE, node);
        }
        return Nodes.mapChildren(node, child -> portForeign(child, around));
    }

    /** Takes placed features that have no equivalent out of a list. A feature's own list may not end up empty. */
    private Json withoutGoneFeatures(Shape shape, Json node, @Nullable NodeKind around) {
        if (!(node instanceof Json.Arr list)) {
            return node;
        }
        List<Json> gone = shape.children(list).stream()
                .filter(item -> pack.references.isGone(item.shape(), item.value()))
                .map(Shape.Child::value)
                .toList();
        if (gone.isEmpty() || (gone.size() == list.items().size() && around != NodeKind.BIOME)) {
            return node;
        }
        gone.forEach(item -> pack.references.reportGone(item, key));
        return new Json.Arr(
                list.at(),
                list.items().stream()
                        .filter(item -> gone.stream().noneMatch(each -> Nodes.untouched(each, item)))
                        .toList());
    }

    /** Before 26.2 a feature took the default for an optional number that it could not read. Now it is refused. */
    private Json withoutIgnoredOptions(Shape shape, Json node, @Nullable NodeKind around) {
        boolean inFeature = around == NodeKind.FEATURE || around == NodeKind.FEATURE_SIZE;
        if (!inFeature || !(node instanceof Json.Obj) || !source().isBefore(Release.V26_2)) {
            return node;
        }
        Draft draft = Draft.of(node);
        for (Shape.Child child : shape.children(node)) {
            Json value = child.value();
            boolean isPlain = value instanceof Json.Obj
                    ? ShapeWalk.is(NodeKind.INT_PROVIDER, child.shape(), value)
                            && ShapeWalk.modType(NodeKind.INT_PROVIDER, value).isEmpty()
                    : !(value instanceof Json.Arr || value instanceof Json.Null);
            if (isPlain && !shape.requires(node, child.key()) && !child.shape().accepts(value)) {
                draft.remove(child.key());
                pack.journal.edited(key, "Remove the invalid `" + child.key() + "`.");
                note(
                        value.at(),
                        "This `" + child.key()
                                + "` is invalid. The game used to take the default and now refuses it, so it was removed.",
                        "Write a valid value if the default is not what you want.");
            }
        }
        return draft.json();
    }

    private void reportIgnoredProperties(Json state) {
        if (state.find("properties").orElse(null) instanceof Json.Obj properties) {
            properties.members().values().stream()
                    .filter(property -> !(property.value() instanceof Json.Str))
                    .forEach(property -> note(
                            property.value().at(),
                            "A property's value that is not a string has always been ignored, and was left as it is.",
                            "Put it in quotes to make it count, which changes the block."));
        }
    }

    @Override
    public Release source() {
        return pack.release(key);
    }

    @Override
    public Key document() {
        return key;
    }

    @Override
    public Json ported(NodeKind kind, Json node) {
        return port(ShapeWalk.shape(kind, node), node);
    }

    @Override
    public Json finished(Json node) {
        finished.add(node);
        return node;
    }

    @Override
    public Json vanilla(Registry registry, String path) {
        return pack.vanilla(Key.of(registry, Id.minecraft(path)));
    }

    @Override
    public boolean defines(Key other) {
        return pack.defines(other);
    }

    @Override
    public Id create(Registry registry, String name, Json content) {
        Id wanted = new Id(key.id().namespace(), key.id().path() + "/" + name);
        Key free = pack.freeKey(Key.of(registry, wanted), "ported");
        pack.define(
                free, content, "Part of the " + key.registry().noun() + " " + key + ", which needs an id of its own.");
        return free.id();
    }

    @Override
    public void addToTag(Key tag, Id member) {
        pack.references.addToTag(tag, member);
    }

    @Override
    public void note(Location at, String problem, String remedy) {
        pack.journal.note(at.isChecked() ? at : whole, problem, remedy);
    }

    @Override
    public Json definition(Json function) {
        return function.findId().flatMap(pack.functions::definition).orElse(function);
    }

    @Override
    public HeightDependence dependenceOnY(Json portedFunction) {
        return pack.functions.dependenceOnY(portedFunction);
    }

    @Override
    public boolean reaches(NodeKind kind, Json node, String type) {
        return Reached.from(pack, ShapeWalk.shape(kind, node), node, kind).stream()
                .anyMatch(found -> Nodes.type(found).equals(type));
    }

    @Override
    public Json sampled(NodeKind kind, Json node, FunctionSampling sampling) {
        Json now = ported(kind, node);
        if (kind == NodeKind.DENSITY_FUNCTION && sampling.interpolates()) {
            pack.functions.reportSteps(now);
        }
        return finished(pack.functions.sampled(ShapeWalk.shape(kind, now), now, sampling));
    }
}
