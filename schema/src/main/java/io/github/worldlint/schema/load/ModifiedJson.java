package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.modifier.Modification;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.pack.Tags;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Makes the lowered JSON of a document as its modifiers leave it. Every value keeps the place where it was written. */
final class ModifiedJson implements Modification.Scope {
    /** Wrappers that each read their target twice double it. */
    private static final int MOST_VALUES = 500_000;

    private final PackStack packs;
    private final Tags tags;
    private final Documents documents;
    private final Markers markers;
    private final Function<Key, List<AppliedModifier>> aimedAt;

    ModifiedJson(
            PackStack packs,
            Tags tags,
            Documents documents,
            Markers markers,
            Function<Key, List<AppliedModifier>> aimedAt) {
        this.packs = packs;
        this.tags = tags;
        this.documents = documents;
        this.markers = markers;
        this.aimedAt = aimedAt;
    }

    @Override
    public List<Json> members(Json set, Registry registry) {
        return members(tags, set, registry);
    }

    /** @throws MissingGameDataException if it is a tag that vanilla has a part in, and the game's data cannot be had */
    static List<Json> members(Tags tags, Json set, Registry registry) {
        if (set instanceof Json.Str text && text.value().startsWith("#")) {
            return Id.parse(text.value().substring(1)).stream()
                    .flatMap(tag -> tags.members(Key.tag(registry, tag)).stream())
                    .<Json>map(id -> new Json.Str(set.at(), id.toString()))
                    .toList();
        }
        return Nodes.holders(set);
    }

    @Override
    public Catalogue catalogue() {
        return packs.game().catalogue();
    }

    /** @throws UnusableException if it grows too large */
    Json of(Key key, Json lowered) {
        if (key.registry() == Registry.WORLD_PRESET) {
            return Draft.of(lowered)
                    .edit(
                            "dimensions",
                            all -> all.json()
                                    .asMap()
                                    .forEach((name, member) -> Id.parse(name)
                                            .ifPresent(id -> all.put(name, dimension(id, member.value())))))
                    .json();
        } else if (key.registry() == Registry.DIMENSION) {
            return dimension(key.id(), lowered);
        }
        // Of a faulty record nothing is left to amend.
        return lowered instanceof Json.Unknown
                        && key.registry() != Registry.DENSITY_FUNCTION
                        && key.registry() != Registry.MATERIAL_RULE
                ? lowered
                : run(key, aimedAt.apply(key), lowered);
    }

    private Json run(Key target, List<AppliedModifier> modifiers, Json original) {
        Json now = original;
        for (AppliedModifier modifier : modifiers) {
            if (modifier.runs()) {
                now = modifier.wraps()
                        ? markers.resolve(modifier, now, original)
                        : modifier.what().edit().apply(now, this);
            }
            if (modifier.wraps() && size(now, new IdentityHashMap<>()) > MOST_VALUES) {
                throw new UnusableException(new Obstacle(
                        target,
                        Obstacle.Cause.FAULTY,
                        modifier.document().at(),
                        "With the wrapper at " + modifier.document().at() + ", the " + StackNames.describe(target)
                                + " has more than " + Words.grouped(MOST_VALUES)
                                + " values, which is too large to check. Each marker makes one more copy of what it wraps.",
                        false));
            }
        }
        return now;
    }

    private static long size(Json value, IdentityHashMap<Json, Long> known) {
        Long size = known.get(value);
        if (size == null) {
            size = 1
                    + Document.inner(value).mapToLong(each -> size(each, known)).sum();
            known.put(value, size);
        }
        return Math.min(size, MOST_VALUES + 1);
    }

    /** Other dimensions may share its noise settings, so it gets a copy of them, written in place. */
    private Json dimension(Id id, Json lowered) {
        Key key = Key.of(Registry.DIMENSION, id);
        Json settings = Nodes.find(lowered, "generator.settings").orElse(null);
        if (aimedAt.apply(key).isEmpty()
                || settings == null
                || !Nodes.name(lowered.get("generator"), "type").equals("noise")) {
            return lowered;
        }
        Document holder = settings instanceof Json.Str
                ? settings.findId()
                        .flatMap(named -> documents.find(Key.of(Registry.NOISE_SETTINGS, named)))
                        .orElse(null)
                : documents.holding(settings.at()).orElse(null);
        if (holder == null || holder.json().isEmpty() || !holder.faults().isEmpty()) {
            return lowered;
        }
        Json written = settings instanceof Json.Str
                ? holder.json().get()
                : holder.valueAt(settings.at()).orElse(settings);
        Json modified =
                settings(key, written, new FaultMask(holder, packs.game().release()));
        return Draft.of(lowered)
                .edit("generator", generator -> generator.put("settings", modified))
                .json();
    }

    /** Lowering moves, copies and wraps the slots. So each new value goes in before it, inside a box that it leaves alone. */
    private Json settings(Key dimension, Json written, FaultMask mask) {
        Map<String, List<AppliedModifier>> bySlot = new LinkedHashMap<>();
        for (AppliedModifier modifier : aimedAt.apply(dimension)) {
            modifier.what().slots().stream()
                    .filter(slot -> Nodes.find(written, slot).isPresent())
                    .findFirst()
                    .ifPresent(slot -> bySlot.computeIfAbsent(slot, first -> new ArrayList<>())
                            .add(modifier));
        }
        IdentityHashMap<Json, Json> boxes = new IdentityHashMap<>();
        Draft boxed = Draft.of(written);
        bySlot.forEach((slot, modifiers) -> {
            Json old = Nodes.find(written, slot).orElseThrow();
            Json box = new Json.Unknown(Location.of(old.at().file()), false, List.of());
            NodeKind kind = modifiers.get(0).wraps() ? NodeKind.DENSITY_FUNCTION : NodeKind.MATERIAL_RULE;
            boxes.put(box, run(dimension, modifiers, mask.value(kind, old)));
            put(boxed, slot, box);
        });
        return unboxed(mask.value(NodeKind.NOISE_SETTINGS, boxed.json()), boxes);
    }

    private static void put(Draft owner, String path, Json value) {
        int dot = path.indexOf('.');
        if (dot < 0) {
            owner.put(path, value);
        } else {
            owner.edit(path.substring(0, dot), inner -> put(inner, path.substring(dot + 1), value));
        }
    }

    private static Json unboxed(Json value, IdentityHashMap<Json, Json> boxes) {
        Json content = boxes.get(value);
        return content != null ? content : Nodes.mapChildren(value, child -> unboxed(child, boxes));
    }
}
