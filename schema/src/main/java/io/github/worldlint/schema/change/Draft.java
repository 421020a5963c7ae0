package io.github.worldlint.schema.change;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** A JSON object under edit. Members keep their order, and the object keeps its location. */
public final class Draft {
    private final Json.Obj original;
    private Map<String, Json.Member> members;
    private boolean edited;

    private Draft(Json.Obj original) {
        this.original = original;
        this.members = new LinkedHashMap<>(original.members());
    }

    /** A draft of an object; an empty one for any other value. */
    public static Draft of(Json node) {
        return node instanceof Json.Obj object ? new Draft(object) : object();
    }

    public static Draft object() {
        return at(Nodes.NOWHERE);
    }

    /** A new object that stands for what is written at a place. */
    public static Draft at(Location place) {
        return new Draft(new Json.Obj(place, Map.of()));
    }

    /** A new node of one of the game's types. */
    public static Draft typed(String type) {
        return object().retype(type);
    }

    /** The object as it now stands: the original itself if nothing was edited. */
    public Json json() {
        return edited ? new Json.Obj(original.at(), new LinkedHashMap<>(members)) : original;
    }

    public Location at() {
        return original.at();
    }

    public Optional<Json> find(String key) {
        return Optional.ofNullable(members.get(key)).map(Json.Member::value).filter(v -> !(v instanceof Json.Null));
    }

    public boolean has(String key) {
        return find(key).isPresent();
    }

    /** Removes a member and gives its value. */
    public Optional<Json> take(String key) {
        Optional<Json> value = find(key);
        edited |= members.remove(key) != null;
        return value;
    }

    public Draft remove(String... keys) {
        for (String key : keys) {
            take(key);
        }
        return this;
    }

    public Draft put(String key, Json value) {
        Json.Member old = members.get(key);
        if (old == null || !Nodes.untouched(old.value(), value)) {
            members.put(key, new Json.Member(key, old == null ? Nodes.NOWHERE : old.keyAt(), value));
            edited = true;
        }
        return this;
    }

    public Draft put(String key, Draft value) {
        return put(key, value.json());
    }

    public Draft put(String key, String value) {
        return put(key, Nodes.text(value));
    }

    public Draft put(String key, long value) {
        return put(key, Nodes.whole(value));
    }

    public Draft put(String key, boolean value) {
        return put(key, new Json.Bool(Nodes.NOWHERE, value));
    }

    /** Adds the members of another object that this one lacks. */
    public Draft supply(Draft defaults) {
        for (Json.Member member : defaults.members.values()) {
            if (!has(member.key())) {
                put(member.key(), member.value());
            }
        }
        return this;
    }

    /** Puts members where an old one stood. A new key that is already there keeps its value. */
    public Draft splice(String old, Draft replacement) {
        if (!members.containsKey(old)) {
            return supply(replacement);
        }
        Map<String, Json.Member> spliced = new LinkedHashMap<>();
        members.forEach((key, member) -> {
            if (!key.equals(old)) {
                spliced.putIfAbsent(key, member);
                return;
            }
            for (Json.Member added : replacement.members.values()) {
                if (added.key().equals(old) || !has(added.key())) {
                    spliced.put(added.key(), added);
                }
            }
        });
        members = spliced;
        edited = true;
        return this;
    }

    public Draft rename(String old, String key) {
        return find(old).map(value -> splice(old, object().put(key, value))).orElseGet(() -> remove(old));
    }

    /** Sets the type, written with or without {@code minecraft:} as the old one was. */
    public Draft retype(String type) {
        boolean bare = find("type").orElse(original) instanceof Json.Str old
                && !old.value().contains(":");
        return put("type", bare ? Nodes.text(type) : Nodes.vanillaId(type));
    }

    /** Edits the object that a member holds, which is made if something is put into it. */
    public Draft edit(String key, Consumer<Draft> edit) {
        Draft child = find(key).map(Draft::of).orElseGet(Draft::object);
        edit.accept(child);
        return child.edited ? put(key, child) : this;
    }

    /** Becomes another object, keeping those members, such as comments, that are not named. */
    public Draft become(Json model, List<String> consumed) {
        consumed.forEach(this::take);
        model.asMap().forEach((key, member) -> put(key, member.value()));
        return this;
    }
}
