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
import io.github.worldlint.schema.lower.FormWalk;
import io.github.worldlint.schema.lower.ShapeWalk;
import io.github.worldlint.schema.validate.Shape;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Ports one document: changes each node's form as lowering does, and retargets it at the ids and limits of 26.3. */
final class DocumentPort extends FormWalk implements Port {
    private final PackPort pack;
    private final Key key;
    private final Location whole;

    /** @param whole where to report what has no place of its own in the source */
    DocumentPort(PackPort pack, Key key, Location whole) {
        this.pack = pack;
        this.key = key;
        this.whole = whole;
    }

    @Override
    protected Optional<Json> substitute(NodeKind kind, Json node) {
        return kind == NodeKind.PLACED_FEATURE && pack.references.isGone(node)
                ? Optional.of(pack.references.placeholder(node, key))
                : Optional.empty();
    }

    @Override
    protected Json retarget(Shape shape, Json node, @Nullable NodeKind around) {
        if (node instanceof Json.Str) {
            return shape.target(node)
                    .map(target -> pack.references.port(node, target, key))
                    .orElse(node);
        }
        return withoutIgnoredOptions(shape, withoutGoneFeatures(shape, node, around), around);
    }

    @Override
    protected Json rewrite(NodeKind kind, Json node) {
        if (kind == NodeKind.BANDLANDS) {
            // The form of its bands is not known.
            return portForeign(node, null);
        }
        Json now = node;
        for (Change change : FormatChanges.of(kind)) {
            change.evidence(now).ifPresent(sign -> pack.journal.saw(key, sign));
            Json next = change.port(now, this);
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
        return kind == NodeKind.MATERIAL_CONDITION ? pack.missing.condition(now, key) : now;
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
    public Release target() {
        return Release.newest();
    }

    @Override
    public Key document() {
        return key;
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
    public Optional<Id> ruleFileOf(Id dimension) {
        return ModifierTargets.ruleFileOf(pack, dimension);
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
