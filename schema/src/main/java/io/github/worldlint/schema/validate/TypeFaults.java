package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.Nearest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Objects whose type is absent, unknown or a mod's. */
final class TypeFaults {
    private static final int MOST_TYPES_LISTED = 20;

    private TypeFaults() {}

    /**
     * Reports why no type of a family applies to an object.
     *
     * @return the shape to check its fields against all the same, if there is no doubt which one is meant
     */
    static @Nullable Shape resolve(Shape family, Json.Obj object, Report report) {
        Keywords rules = family.keywords();
        String key = Objects.requireNonNull(rules.discriminator);
        Json type = object.find(key).orElse(null);
        if (type == null) {
            report.refuse(object.at(), () -> absent(rules, key, object));
            return null;
        }
        Shape listedElsewhere = rules.properties.get(key);
        Id id = type instanceof Json.Str text ? Id.parse(text.value()).orElse(null) : null;
        boolean slip = id != null && rules.types.containsKey(id.path()) && Nearest.isSlipForMinecraft(id);
        if (id != null && !id.isMinecraft() && !slip && !rules.has("x-plain-types")) {
            report.modContent(type.at());
            report.sayOfMod(id, () -> ofMod(rules, id, type.at()));
            return null;
        }
        if (listedElsewhere != null && id != null && !slip) {
            // The schema lists only the types with fields, and the catalogue has the rest.
            return listedElsewhere
                            .target(type)
                            .filter(Catalogue.of(family.release())::contains)
                            .isPresent()
                    ? family
                    : null;
        }
        if (!(type instanceof Json.Str text)) {
            report.refuse(
                    type.at(),
                    () -> LoadRules.INVALID_VALUE.error(
                            type.at(),
                            "`" + key + "` must be a string, not " + Wording.quote(type) + ".",
                            rules.types.containsKey(Wording.quote(type).replace("`", ""))
                                    ? "Put it in quotes."
                                    : choices(rules, object)));
            return null;
        }
        String name = text.value().substring(text.value().indexOf(':') + 1);
        Optional<String> meant =
                rules.types.containsKey(name) ? Optional.of(name) : Nearest.word(name, rules.types.keySet());
        report.refuse(type.at(), () -> unknown(rules, text, meant, object));
        return meant.filter(fitting(rules, object)::contains)
                .map(rules.types::get)
                .orElse(null);
    }

    private static Finding absent(Keywords rules, String key, Json.Obj object) {
        String problem = Wording.capital(rules.kind == null ? Wording.place(object.at()) : "this " + rules.kind.noun())
                + " lacks the required field `" + key + "`.";
        for (Json.Member member : object.members().values()) {
            boolean resembles = member.key().endsWith("type")
                    || Nearest.word(member.key(), List.of(key)).isPresent();
            if (resembles
                    && member.value() instanceof Json.Str
                    && Shape.typesWith(rules, member.key()).isEmpty()) {
                return KeyFaults.misspeltKey(object, member, problem, "`" + key + "`")
                        .withSubject(key);
            }
        }
        return LoadRules.MISSING_FIELD
                .error(object.at(), problem, choices(rules, object))
                .withSubject(key);
    }

    private static Finding unknown(Keywords rules, Json.Str type, Optional<String> meant, Json.Obj object) {
        boolean plain = rules.has("x-plain-types");
        String what = plain
                ? "a `" + rules.discriminator + "` that this value takes"
                : "a type of " + noun(rules) + "in this release";
        String prefix = !plain && type.value().contains(":") ? "minecraft:" : "";
        return (plain ? LoadRules.INVALID_VALUE : LoadRules.UNKNOWN_TYPE)
                .error(
                        type.at(),
                        Wording.code(type.value()) + " is not " + what + ".",
                        meant.map(name -> "Did you mean `" + prefix + name + "`?")
                                .orElseGet(() -> choices(rules, object)));
    }

    private static String noun(Keywords rules) {
        return (rules.kind == null ? "value" : rules.kind.noun()) + " ";
    }

    private static String choices(Keywords rules, Json.Obj object) {
        List<String> fitting = fitting(rules, object);
        // An object with no fields fits every type that takes none, which tells nothing.
        if (object.members().size() > (object.members().containsKey(rules.discriminator) ? 1 : 0)
                && !fitting.isEmpty()
                && fitting.size() < rules.types.size()
                && fitting.size() <= Wording.LONGEST_LIST) {
            return "Its fields fit " + Wording.either(fitting) + ".";
        }
        return rules.types.size() > MOST_TYPES_LISTED
                ? "Use one of the " + rules.types.size()
                        + " types that this release has; `worldlint schema` lets an editor list them."
                : "Use " + Wording.either(rules.types.keySet()) + ".";
    }

    /** The types that have every key of an object and need no other. */
    private static List<String> fitting(Keywords family, Json.Obj object) {
        Set<String> keys = new HashSet<>(object.members().keySet());
        keys.removeIf(key -> key.equals(family.discriminator) || Json.isCommentKey(key));
        List<String> fitting = new ArrayList<>();
        family.types.forEach((name, type) -> {
            if (keys.containsAll(type.keywords().required)
                    && type.keywords().properties.keySet().containsAll(keys)) {
                fitting.add(name);
            }
        });
        return fitting;
    }

    private static Finding ofMod(Keywords rules, Id type, Location at) {
        return LoadRules.MOD_CONTENT
                .info(
                        at,
                        "The " + noun(rules) + "type `" + type
                                + "` can only come from a mod, so its fields are not checked.",
                        rules.types.containsKey(type.path())
                                ? "If you mean the game's own, write `minecraft:" + type.path() + "`."
                                : "Without that mod the game refuses the pack.")
                .withSubject(type.toString());
    }

    static void unknownAttribute(Keywords attributes, Json.Member member, Id id, Report report) {
        if (!id.isMinecraft()) {
            report.modContent(member.keyAt());
            report.sayOfMod(
                    id,
                    () -> LoadRules.MOD_CONTENT.info(
                            member.keyAt(),
                            "The attribute `" + id + "` can only come from a mod, so its value is not checked.",
                            "Without that mod the game refuses the pack."));
            return;
        }
        report.refuse(
                member.keyAt(),
                () -> LoadRules.INVALID_VALUE.error(
                        member.keyAt(),
                        "`" + id + "` is not an environment attribute in this release.",
                        Nearest.id(
                                        id,
                                        attributes.properties.keySet().stream()
                                                .map(Id::of)
                                                .toList())
                                .map(meant -> "Did you mean `" + meant + "`?")
                                .orElse("Remove it; the game refuses a key here that it does not know.")));
    }
}
