package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads the holder sets that NeoForge adds, such as {@code neoforge:and}, as the list of what they hold. */
final class ComposedSet {
    private static final String PREFIX = "neoforge:";
    private static final List<String> TYPES = List.of("any", "not", "and", "or");

    private final Walk walk;
    private final Ids ids;
    private final Shape place;
    private final Registry registry;

    /** Counts the tags whose members are not known. */
    private int unknown;

    private ComposedSet(Walk walk, Ids ids, Shape place, Registry registry) {
        this.walk = walk;
        this.ids = ids;
        this.place = place;
        this.registry = registry;
    }

    static boolean mayBe(Json value) {
        return value.find("type").orElse(null) instanceof Json.Str type
                && type.value().startsWith(PREFIX);
    }

    /** Empty if the place takes no set. */
    static Optional<Json> read(Walk walk, Ids ids, Shape place, Json value) {
        return place.target(new Json.Str(value.at(), "#any"))
                .filter(tag -> tag.isTag()
                        && place.item(new Json.Arr(value.at(), List.of())).isPresent())
                .map(tag ->
                        new Json.Arr(value.at(), new ComposedSet(walk, ids, place, tag.registry()).composed(value)));
    }

    private List<Json> composed(Json set) {
        Json type = set.get("type");
        String name = type.asString().substring(PREFIX.length());
        if (!ids.names().isNeoForge()) {
            return refuse(
                    set,
                    LoadRules.INVALID_VALUE.error(
                            type.at(),
                            "Only NeoForge reads a set of the type `" + type.asString() + "`.",
                            "Write a list or a tag, or check the pack for NeoForge alone, with `--loader neoforge`."));
        } else if (!TYPES.contains(name)) {
            return refuse(
                    set,
                    LoadRules.UNKNOWN_TYPE.error(
                            type.at(),
                            Wording.code(type.asString()) + " is not a type of set.",
                            "Use "
                                    + Wording.either(
                                            TYPES.stream().map(PREFIX::concat).toList()) + "."));
        } else if (name.equals("any")) {
            return entries(ids.names().entries(registry), set);
        }
        String key = name.equals("not") ? "value" : "values";
        Json operand = set.find(key).orElse(null);
        if (operand == null) {
            return refuse(
                    set,
                    LoadRules.MISSING_FIELD
                            .error(set.at(), "This set lacks the required field `" + key + "`.", "Add it.")
                            .withSubject(key));
        } else if (name.equals("not")) {
            int before = unknown;
            Set<Object> excluded = byIdentity(members(operand)).keySet();
            // Nothing is known to lie outside a set that is not known.
            return unknown > before
                    ? List.of()
                    : entries(ids.names().entries(registry), set).stream()
                            .filter(entry -> !excluded.contains(entry.asId()))
                            .toList();
        }
        return operand instanceof Json.Arr list
                ? combined(list.items(), name.equals("or"))
                : refuse(
                        set,
                        LoadRules.INVALID_VALUE.error(
                                operand.at(), "`values` must be a list of sets.", "Put it in square brackets."));
    }

    private List<Json> combined(List<Json> sets, boolean isUnion) {
        Map<Object, Json> result = new LinkedHashMap<>();
        for (int i = 0; i < sets.size(); i++) {
            Map<Object, Json> next = byIdentity(members(sets.get(i)));
            if (isUnion || i == 0) {
                next.forEach(result::putIfAbsent);
            } else {
                result.keySet().retainAll(next.keySet());
            }
        }
        return List.copyOf(result.values());
    }

    private static Map<Object, Json> byIdentity(List<Json> entries) {
        Map<Object, Json> map = new LinkedHashMap<>();
        entries.forEach(entry -> map.putIfAbsent(entry.findId().isPresent() ? entry.asId() : entry.at(), entry));
        return map;
    }

    private List<Json> members(Json set) {
        if (mayBe(set)) {
            return composed(set);
        }
        int faults = ids.report().faults();
        Json asRead = walk.root(place, set);
        if (ids.report().faults() > faults) {
            return List.of();
        }
        Key tag = place.target(asRead).filter(Key::isTag).orElse(null);
        if (tag == null) {
            return Nodes.holders(asRead);
        }
        Optional<List<Id>> members = ids.names().members(tag);
        unknown += members.isEmpty() ? 1 : 0;
        return entries(members.orElse(List.of()), set);
    }

    private static List<Json> entries(List<Id> members, Json set) {
        return members.stream()
                .<Json>map(id -> new Json.Str(set.at(), id.toString()))
                .toList();
    }

    private List<Json> refuse(Json set, Finding finding) {
        ids.report().refuse(finding.at(), () -> finding);
        ids.report().skip(set);
        unknown++;
        return List.of();
    }
}
