package io.github.worldlint.schema.lower;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives the values that a rewrite made a place in the source file. */
final class Places {
    /** The objects and lists in which every value has its place. */
    private final Set<Json> complete = Collections.newSetFromMap(new IdentityHashMap<>());

    Places(Json document) {
        remember(document);
    }

    private Json remember(Json node) {
        if (node instanceof Json.Obj || node instanceof Json.Arr) {
            complete.add(node);
            Nodes.mapChildren(node, this::remember);
        }
        return node;
    }

    /**
     * A made value takes the place of the one that it replaces, and the values made inside it take the same.
     *
     * @param old the value that stood under the same key
     * @param cause the place for a made value under a new key
     */
    Json give(Json node, @Nullable Json old, Location cause) {
        if (complete.contains(node)) {
            return node;
        }
        boolean isMade = Nodes.isMade(node.at());
        Location at = !isMade ? node.at() : old != null ? old.at() : cause;
        if (node instanceof Json.Obj object) {
            boolean isEdited = !isMade && old != null && old.at().start() == at.start();
            return completed(new Json.Obj(at, members(object, isEdited ? old : null, isEdited ? cause : at)));
        }
        if (node instanceof Json.Arr list) {
            return completed(new Json.Arr(
                    at, list.items().stream().map(item -> give(item, null, at)).toList()));
        }
        return isMade ? movedTo(at, node) : node;
    }

    private Map<String, Json.Member> members(Json.Obj object, @Nullable Json old, Location cause) {
        Map<String, Json.Member> members = new LinkedHashMap<>();
        for (Json.Member member : object.members().values()) {
            String key = member.key();
            Json value = give(member.value(), old == null ? null : old.find(key).orElse(null), cause);
            members.put(key, new Json.Member(key, Nodes.isMade(member.keyAt()) ? value.at() : member.keyAt(), value));
        }
        return members;
    }

    private Json completed(Json node) {
        complete.add(node);
        return node;
    }

    private static Json movedTo(Location at, Json scalar) {
        if (scalar instanceof Json.Num number) {
            return new Json.Num(at, number.literal());
        }
        return scalar instanceof Json.Bool flag ? new Json.Bool(at, flag.value()) : new Json.Str(at, scalar.asString());
    }
}
