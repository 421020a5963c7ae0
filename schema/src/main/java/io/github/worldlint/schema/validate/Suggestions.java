package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.ModLibrary;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.Catalogue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What an editor can offer and explain at a place of a document. The values need not be valid. */
public final class Suggestions {
    /**
     * @param text a key or a string without its quotes, or else a literal
     * @param label a word on what it is, such as "required"; may be empty
     */
    public record Suggestion(String text, boolean isString, String label, String description) {}

    public static final String REQUIRED = "required";

    private Suggestions() {}

    /** The keys of an object, those that it has already included. */
    public static List<Suggestion> keys(Shape place, Json.Obj object, PackStack stack) {
        Shape chosen = place.form(object);
        boolean isDecided = chosen != null && chosen.knownKeys(object) > 0;
        List<Suggestion> keys = new ArrayList<>();
        for (Shape form :
                isDecided || (chosen != null && chosen.variant(object) != null) ? List.of(chosen) : leaves(place)) {
            String discriminator = form.keywords().discriminator;
            if (discriminator != null) {
                keys.add(new Suggestion(discriminator, true, REQUIRED, "Decides which other fields there are."));
            }
            Keywords rules = Objects.requireNonNullElse(form.variantOrLibrarys(object), form)
                    .keywords();
            rules.properties.forEach((key, field) ->
                    keys.add(new Suggestion(key, true, rules.required.contains(key) ? REQUIRED : "", describe(field))));
            if (rules.keys != null) {
                keys.addAll(values(rules.keys, stack));
            }
        }
        return keys;
    }

    /** The types that an object's member can name; none unless that member is its discriminator. */
    public static List<Suggestion> types(Shape place, String key, PackStack stack) {
        List<Suggestion> types = new ArrayList<>();
        for (Shape form : leaves(place)) {
            Keywords family = form.keywords();
            if (!key.equals(family.discriminator)) {
                continue;
            }
            family.types.forEach((name, type) -> types.add(new Suggestion(
                    family.has("x-plain-types") ? name : Id.of(name).toString(), true, "type", describe(type))));
            NodeKind kind = family.kind;
            for (ModLibrary library :
                    kind == null ? List.<ModLibrary>of() : stack.mods().libraries()) {
                for (String section : LibraryTypes.sections(library)) {
                    LibraryTypes.table(library, section, Objects.requireNonNull(kind))
                            .forEach((path, type) -> types.add(new Suggestion(
                                    library.namespace() + ":" + path,
                                    true,
                                    "type",
                                    type.find("description").map(Json::asString).orElse(""))));
                }
            }
        }
        return types;
    }

    /** The ids, tags and fixed words that a place takes. */
    public static List<Suggestion> values(Shape place, PackStack stack) {
        List<Suggestion> values = new ArrayList<>();
        for (Shape form : leaves(place)) {
            Keywords rules = form.keywords();
            if (rules.type == ValueType.BOOLEAN) {
                Stream.of("true", "false").forEach(word -> values.add(new Suggestion(word, false, "", "")));
            } else if (rules.has("enum") && rules.type == ValueType.STRING) {
                rules.list("enum").forEach(word -> values.add(new Suggestion(word, true, "", "")));
            } else if (rules.registry != null) {
                values.addAll(names(rules.registry, rules.idForm, stack));
            }
        }
        return values;
    }

    /** What a tag of a registry can list. */
    public static List<Suggestion> members(Registry registry, PackStack stack) {
        return names(registry, IdForm.ID_OR_TAG, stack);
    }

    /** The properties of the block or fluid that an object is a state of; none for any other value. */
    public static Map<String, Catalogue.Property> properties(Shape place, Json state, Catalogue catalogue) {
        Shape form = place.form(state);
        if (form == null || !form.keywords().has("x-state")) {
            return Map.of();
        }
        return place.children(state).stream()
                .flatMap(child -> child.shape().target(child.value()).stream())
                .findFirst()
                .<Map<String, Catalogue.Property>>map(key -> key.registry() == Registry.FLUID
                        ? catalogue.fluidProperties(key.id())
                        : catalogue.properties(key.id()))
                .orElse(Map.of());
    }

    /** The meaning of a place, with its default. Empty if the schema states none. */
    public static String describe(Shape place) {
        Keywords rules = place.keywords();
        Location absent = rules.has("default") ? rules.get("default").at() : null;
        return rules.text("description")
                + (absent == null
                        ? ""
                        : " Default: `" + absent.file().text().substring(absent.start(), absent.end()) + "`.");
    }

    /** The meaning of an object's type, if a key is the one that names it. */
    public static Optional<String> describeType(Shape place, Json object, String key) {
        return Optional.ofNullable(place.form(object))
                .filter(form -> key.equals(form.keywords().discriminator))
                .map(form -> form.variantOrLibrarys(object))
                .map(Suggestions::describe);
    }

    private static List<Suggestion> names(Registry registry, IdForm form, PackStack stack) {
        List<Suggestion> names = new ArrayList<>();
        if (form != IdForm.TAG && form != IdForm.TAG_KEY) {
            stack.ids(registry).forEach(id -> names.add(new Suggestion(id.toString(), true, registry.noun(), "")));
        }
        if (form == IdForm.TAG || form == IdForm.TAG_KEY || form == IdForm.ID_OR_TAG) {
            String prefix = form == IdForm.TAG_KEY ? "" : "#";
            stack.names(registry, true)
                    .forEach(id -> names.add(new Suggestion(prefix + id, true, registry.noun() + " tag", "")));
        }
        return names;
    }

    /** Every form without {@code anyOf} that a place takes. */
    private static List<Shape> leaves(Shape place) {
        List<Shape> forms = place.keywords().forms;
        return forms.isEmpty()
                ? List.of(place)
                : forms.stream().flatMap(form -> leaves(form).stream()).toList();
    }
}
