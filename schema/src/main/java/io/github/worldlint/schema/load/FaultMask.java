package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.lower.Lowering;
import io.github.worldlint.schema.validate.DocumentNode;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Makes what the decoders are given: a document's JSON, lowered, with a {@link Json.Unknown} in place of each faulty
 * part and each mod's. It goes by place, which lowering keeps.
 */
final class FaultMask {
    /** A fault in one of these costs only the field. In any other kind it costs the node. */
    private static final Set<NodeKind> RECORDS = EnumSet.of(
            NodeKind.ATTRIBUTES,
            NodeKind.BIOME,
            NodeKind.BIOME_MODIFIER,
            NodeKind.DIMENSION,
            NodeKind.DIMENSION_TYPE,
            NodeKind.GENERATOR,
            NodeKind.NOISE_SETTINGS,
            NodeKind.PLACED_FEATURE,
            NodeKind.PROCESSOR_LIST,
            NodeKind.STRUCTURE,
            NodeKind.STRUCTURE_SET,
            NodeKind.TEMPLATE_POOL,
            NodeKind.WORLD_PRESET,
            NodeKind.WORLDGEN_MODIFIER);

    /** These have no {@code Unknown}, so the node around them is unknown too. */
    private static final Set<NodeKind> PLAIN = EnumSet.of(
            NodeKind.BLOCK_ENTITY_MODIFIER,
            NodeKind.BLOCK_STATE,
            NodeKind.FEATURE_SIZE,
            NodeKind.FLUID_STATE,
            NodeKind.FOLIAGE_PLACER,
            NodeKind.MULTI_NOISE_BIOME_SOURCE_PARAMETER_LIST,
            NodeKind.NOISE,
            NodeKind.POSITION_TEST,
            NodeKind.ROOT_PLACER,
            NodeKind.TREE_DECORATOR,
            NodeKind.TRUNK_PLACER,
            NodeKind.VERTICAL_ANCHOR);

    /** @param parts the nearest nodes inside it */
    private record Hole(boolean isMods, List<DocumentNode> parts) {}

    private final Document document;
    private final Release release;
    private final NavigableMap<Integer, DocumentNode> nodesByStart = new TreeMap<>();
    private final Map<DocumentNode, List<DocumentNode>> children = new HashMap<>();
    private final NavigableSet<Integer> validatedStarts = new TreeSet<>();
    private final Map<Long, Hole> holes = new HashMap<>();

    FaultMask(Document document, Release release) {
        this.document = document;
        this.release = release;
        if (document.faults().isEmpty() && document.mods().isEmpty()) {
            return;
        }
        for (DocumentNode node : document.nodes()) {
            nodesByStart.put(node.at().start(), node);
            node.parent()
                    .ifPresent(parent -> children.computeIfAbsent(parent, first -> new ArrayList<>())
                            .add(node));
        }
        validatedStarts.addAll(nodesByStart.keySet());
        document.references()
                .forEach(reference -> validatedStarts.add(reference.at().start()));
        document.faults().forEach(at -> cover(at, false));
        document.mods().forEach(at -> cover(at, true));
    }

    /** For a document that is JSON. */
    Json whole() {
        return prepared(document.json().orElseThrow(), json -> Lowering.document(release, document.key(), json));
    }

    /** One node on its own, and so without what lowering adds around it. */
    Json node(DocumentNode node) {
        return value(node.kind(), node.json());
    }

    Json value(NodeKind kind, Json written) {
        return prepared(written, json -> Lowering.node(release, kind, json));
    }

    private Json prepared(Json written, UnaryOperator<Json> lowering) {
        return holes.isEmpty() ? lowering.apply(written) : masked(lowering.apply(withoutFaultyKeys(written)));
    }

    private void cover(Location fault, boolean isMods) {
        Optional<DocumentNode> owner =
                Optional.ofNullable(nodesByStart.floorEntry(fault.start())).map(Map.Entry::getValue);
        while (owner.isPresent() && owner.get().at().end() < fault.end()) {
            owner = owner.get().parent();
        }
        if (owner.isEmpty()) {
            holes.putIfAbsent(span(document.at()), new Hole(isMods, List.of()));
        } else if (!RECORDS.contains(owner.get().kind())) {
            cover(owner.get(), isMods);
        } else if (!isWorthKeeping(fault, owner.get())) {
            holes.putIfAbsent(span(fault), new Hole(isMods, List.of()));
        }
    }

    private void cover(DocumentNode node, boolean isMods) {
        holes.putIfAbsent(span(node.at()), new Hole(isMods, children.getOrDefault(node, List.of())));
        if (PLAIN.contains(node.kind())) {
            node.parent().filter(parent -> !RECORDS.contains(parent.kind())).ifPresent(parent -> cover(parent, isMods));
        }
    }

    /** An object that only lacks a field, such as a router, has others that were validated. A value of the wrong sort has none. */
    private boolean isWorthKeeping(Location fault, DocumentNode record) {
        Integer next = validatedStarts.higher(fault.start());
        return (next != null && next < fault.end())
                || (span(fault) == span(record.at()) && record.json() instanceof Json.Obj);
    }

    /** Nothing under a faulty key was validated. It goes before lowering, which tells old forms by their keys. */
    private Json withoutFaultyKeys(Json json) {
        return rebuilt(json, member -> !holes.containsKey(span(member.keyAt())), this::withoutFaultyKeys);
    }

    private Json masked(Json json) {
        Hole hole = holes.get(span(json.at()));
        if (hole == null) {
            return rebuilt(json, member -> true, this::masked);
        }
        return new Json.Unknown(
                json.at(),
                hole.isMods(),
                hole.parts().stream()
                        .map(part -> new Json.Part(part.kind(), node(part)))
                        .toList());
    }

    private static Json rebuilt(Json json, Predicate<Json.Member> kept, UnaryOperator<Json> change) {
        if (json instanceof Json.Obj object) {
            Map<String, Json.Member> members = new LinkedHashMap<>();
            for (Json.Member member : object.members().values()) {
                if (kept.test(member)) {
                    members.put(
                            member.key(), new Json.Member(member.key(), member.keyAt(), change.apply(member.value())));
                }
            }
            return new Json.Obj(object.at(), members);
        }
        return json instanceof Json.Arr list
                ? new Json.Arr(list.at(), list.items().stream().map(change).toList())
                : json;
    }

    private static long span(Location at) {
        return (long) at.start() << Integer.SIZE | at.end();
    }
}
