package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.support.Nearest;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An object with the fields that it may have.
 *
 * @param family the schema that chooses among types, or the same as {@code rules} where there are none
 * @param complete false if its type is unknown, so that only the fields that all types share are known
 * @param outer the object that holds it as a member
 */
record Fields(
        Keywords family,
        Keywords rules,
        String type,
        Json.Obj object,
        boolean complete,
        @Nullable Fields outer) {
    /** What mod loaders read at the top level of any file. */
    static final List<String> LOADER_KEYS =
            List.of("fabric:load_conditions", "neoforge:conditions", "forge:conditions");

    boolean knows(String key) {
        return rules.properties.containsKey(key) || key.equals(family.discriminator);
    }

    boolean isStray(String key) {
        return complete && object.members().containsKey(key) && !knows(key) && !passes(key);
    }

    /** Whether a key that the game ignores is written on purpose, by authors, old generators or mod loaders. */
    private boolean passes(String key) {
        return Json.isCommentKey(key)
                || rules.has("x-open")
                || rules.ignored.contains(key)
                || (object.at().path().parent() == null && LOADER_KEYS.contains(key))
                || isModsKey(key);
    }

    /** Mods put their own namespace on the keys that they add. A load condition that is misspelt or nested is a fault. */
    private static boolean isModsKey(String key) {
        return key.contains(":")
                && Id.parse(key)
                        .filter(id -> !id.isMinecraft() && !Nearest.isSlipForMinecraft(id))
                        .isPresent()
                && !LOADER_KEYS.contains(key)
                && Nearest.misspelling(key, LOADER_KEYS).isEmpty();
    }

    /** Whether the key is a field of this object that is not filled in. */
    boolean awaits(String key) {
        return knows(key) && object.find(key).isEmpty();
    }

    /** The object under a key with its fields, if it is of a known form. */
    @Nullable
    Fields inner(String key) {
        Shape shape = rules.properties.get(key);
        if (shape == null || !(object.find(key).orElse(null) instanceof Json.Obj value)) {
            return null;
        }
        Shape form = shape.form(value);
        Shape variant = form == null || form.keywords().discriminator == null ? form : form.variant(value);
        if (form == null
                || variant == null
                || form.keywords().keys != null
                || variant.keywords().properties.isEmpty()) {
            return null;
        }
        return new Fields(form.keywords(), variant.keywords(), form.typeName(value), value, true, this);
    }

    /** What a message calls the object. */
    String noun() {
        if (rules.isType && family.discriminator == null && outer != null) {
            return "the " + Wording.place(object.at()) + " of " + outer.noun();
        }
        if (family.kind == null) {
            return type.isEmpty() ? Wording.place(object.at()) : "this `" + type + "` object";
        }
        String noun = family.kind.noun();
        return type.isEmpty()
                ? "this " + (noun.endsWith("s") ? noun + " object" : noun)
                : "this `" + type + "` " + noun;
    }

    Json.Member member(String key) {
        return Objects.requireNonNull(object.members().get(key));
    }
}
