package io.github.worldlint.schema.validate;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.keyword.KeywordType;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.release.Catalogue;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rewrites a shape, and all that it leads to, as one draft-07 schema that needs no keyword of ours. */
final class StandardSchema {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final String ID = "([a-z0-9_.-]*:)?[a-z0-9_./-]*$";
    private static final String MOD_ID = "^(?!minecraft:)[a-z0-9_.-]+:[a-z0-9_./-]+$";
    private static final String PREFIX = Id.MINECRAFT + ":";
    private static final List<String> REFINEMENTS = List.of("properties", "x-types", "enum", "x-registry");

    private final ObjectNode definitions = NODES.objectNode();

    private final Shapes shapes;

    StandardSchema(Shapes shapes) {
        this.shapes = shapes;
    }

    /**
     * @param orTag whether to take a tag file too, for editors whose patterns cannot tell its folder from this one's
     * @param definitionsFile the file that will hold {@link #definitions}, or empty for a self-contained schema
     */
    ObjectNode root(String address, String title, boolean orTag, String definitionsFile) {
        ObjectNode root = header(title);
        if (orTag) {
            ObjectNode isTag = root.putObject("if").put("type", "object");
            isTag.putArray("required").add("values");
            isTag.putObject("properties").putObject("values").put("type", "array");
            root.set("then", reference("tag.json", definitionsFile));
            root.set("else", reference(address, definitionsFile));
        } else {
            root.putArray("allOf").add(reference(address, definitionsFile));
        }
        return definitionsFile.isEmpty() ? root.set("definitions", definitions) : root;
    }

    /** All that the roots so far lead to. */
    ObjectNode definitions(String title) {
        return header(title).set("definitions", definitions);
    }

    private static ObjectNode header(String title) {
        return NODES.objectNode()
                .put("$schema", "http://json-schema.org/draft-07/schema#")
                .put("title", title);
    }

    private ObjectNode reference(String address, String file) {
        return NODES.objectNode()
                .put("$ref", file + reference(address).get("$ref").asText());
    }

    private ObjectNode reference(String address) {
        String name = address.replace(".json#/$defs/", ".").replace(".json", "");
        if (!definitions.has(name)) {
            // The name is taken first, since a definition may lead back to itself.
            definitions.putObject(name);
            definitions.set(name, schema(shapes.named(address)));
        }
        return pointer(name);
    }

    private static ObjectNode pointer(String name) {
        return NODES.objectNode().put("$ref", "#/definitions/" + name);
    }

    private ObjectNode schema(Shape shape) {
        Json written = shape.schema();
        Keywords rules = shape.keywords();
        ObjectNode out = NODES.objectNode();
        for (String annotation : List.of("description", "default")) {
            written.find(annotation).ifPresent(value -> out.set(annotation, tree(value)));
        }
        Optional<Json> ref = written.find("$ref");
        if (ref.isPresent() && !rules.isType && REFINEMENTS.stream().noneMatch(written.asMap()::containsKey)) {
            out.putArray("allOf").add(reference(Shapes.address(ref.get())));
        } else if (!rules.forms.isEmpty()) {
            ArrayNode forms = out.putArray("anyOf");
            rules.forms.forEach(form -> forms.add(schema(form)));
        } else {
            plain(rules, out);
        }
        for (Limits limits :
                rules.unconfirmed == null ? List.of(rules.confirmed) : List.of(rules.confirmed, rules.unconfirmed)) {
            // Of a provider's bounds, an editor can check those of a bare number.
            if (limits.bounds != null) {
                out.setAll((ObjectNode) tree(limits.bounds));
            }
        }
        return out;
    }

    private void plain(Keywords rules, ObjectNode out) {
        assertions(rules.confirmed, out);
        if (rules.unconfirmed != null) {
            assertions(rules.unconfirmed, out);
        }
        if (rules.items != null) {
            out.set("items", schema(rules.items));
        }
        if (rules.idForm != IdForm.NONE) {
            id(rules, out);
        } else if (rules.discriminator != null) {
            family(rules, rules.discriminator, out);
        } else if (rules.keys != null) {
            map(rules, rules.keys, out);
        } else if (!rules.properties.isEmpty() || rules.isType) {
            fields(rules, out);
        }
    }

    private static void assertions(Limits limits, ObjectNode out) {
        for (KeywordType keyword : Assertions.KEYWORDS) {
            Json value = limits.find(keyword.getValue());
            if (value != null && keyword != KeywordType.REQUIRED) {
                out.set(keyword.getValue(), tree(value));
            }
        }
        limits.required.forEach(key -> out.withArrayProperty("required").add(key));
    }

    private void id(Keywords rules, ObjectNode out) {
        Registry registry = rules.registry;
        if (rules.has("enum")) {
            out.remove("enum");
            ArrayNode forms = out.putArray("anyOf");
            forms.addObject().set("enum", tree(rules.get("enum")));
            forms.addObject().put("pattern", withoutNamespace(rules.list("enum")));
            if (registry != null) {
                forms.addObject().put("pattern", MOD_ID);
            }
        } else if (registry == null) {
            out.put("pattern", "^" + ID);
        } else {
            out.putArray("allOf").add(names(registry, rules.idForm));
        }
    }

    /** Any well-formed id passes, since packs add their own. Vanilla's are listed for completion. */
    private ObjectNode names(Registry registry, IdForm form) {
        String name = "names." + registry.name().toLowerCase(Locale.ROOT) + "."
                + form.name().toLowerCase(Locale.ROOT);
        if (!definitions.has(name)) {
            boolean hash = form == IdForm.TAG || form == IdForm.ID_OR_TAG;
            ArrayNode known = NODES.arrayNode();
            if (form != IdForm.TAG && form != IdForm.TAG_KEY) {
                Catalogue.of(shapes.release()).ids(registry).stream().sorted().forEach(id -> known.add(id.toString()));
            }
            if (hash || form == IdForm.TAG_KEY) {
                Catalogue.of(shapes.release()).tags(registry).stream()
                        .sorted()
                        .forEach(id -> known.add((hash ? "#" : "") + id));
            }
            ArrayNode forms = definitions.putObject(name).putArray("anyOf");
            forms.addObject().put("pattern", "^" + (form == IdForm.TAG ? "#" : hash ? "#?" : "") + ID);
            if (!known.isEmpty()) {
                forms.addObject().set("enum", known);
            }
        }
        return pointer(name);
    }

    private void family(Keywords rules, String key, ObjectNode out) {
        boolean isOfMod = rules.types.keySet().stream().anyMatch(name -> name.contains(":"));
        String prefix = rules.has("x-plain-types") || isOfMod ? "" : PREFIX;
        ObjectNode shared = out.putObject("properties");
        Map<String, Shape> common = rules.has("x-wrapper") ? Map.of() : rules.properties;
        common.forEach((name, field) -> shared.set(name, schema(field)));
        if (rules.has("x-wrapper")) {
            out.remove("required");
        }
        if (!rules.properties.containsKey(key)) {
            out.withArrayProperty("required").add(key);
            ArrayNode choices = shared.putObject(key)
                    .put("description", "Decides which other fields there are.")
                    .put("type", "string")
                    .putArray("anyOf");
            rules.types.forEach((name, type) -> choices.addObject()
                    .put("const", prefix + name)
                    .put("description", type.keywords().text("description")));
            if (!prefix.isEmpty()) {
                choices.addObject().put("pattern", withoutNamespace(rules.types.keySet()));
            }
            if (!rules.has("x-plain-types")) {
                choices.addObject().put("pattern", MOD_ID);
            }
        }
        ArrayNode cases = out.putArray("allOf");
        rules.types.forEach((name, type) -> {
            ObjectNode branch = cases.addObject();
            ObjectNode test = branch.putObject("if").put("type", "object");
            test.putArray("required").add(key);
            ArrayNode spellings = test.putObject("properties").putObject(key).putArray("enum");
            new TreeSet<>(List.of(name, prefix + name)).forEach(spellings::add);
            ObjectNode then = branch.putObject("then");
            plain(type.keywords(), then);

            // The shared fields are checked once, above, or nested values would be checked twice at every level.
            Stream.concat(Stream.of(key), common.keySet().stream())
                    .forEach(field -> then.withObjectProperty("properties").putObject(field));
        });
    }

    private void fields(Keywords rules, ObjectNode out) {
        ObjectNode properties = out.putObject("properties");
        rules.properties.forEach((name, field) -> properties.set(name, schema(field)));
        if (!rules.has("additionalProperties") && !rules.has("x-open")) {
            close(rules, out);
        }
        if (rules.has("x-one-key")) {
            rules.properties
                    .keySet()
                    .forEach(key -> out.withArrayProperty("oneOf")
                            .addObject()
                            .putArray("required")
                            .add(key));
        }
        rules.list("x-first-of")
                .forEach(key -> out.withArrayProperty("anyOf")
                        .addObject()
                        .putArray("required")
                        .add(key));
    }

    private static void close(Keywords rules, ObjectNode object) {
        ObjectNode passing = object.putObject("patternProperties");
        passing.putObject(KeyFaults.COMMENT_PATTERN);
        passing.putObject(MOD_ID);
        passing.putObject(Stream.concat(rules.ignored.stream(), Fields.LOADER_KEYS.stream())
                .collect(Collectors.joining("|", "^(", ")$")));
        object.put("additionalProperties", false);
    }

    private void map(Keywords rules, Shape keys, ObjectNode out) {
        out.set("propertyNames", schema(keys));
        if (rules.values != null) {
            out.set("additionalProperties", schema(rules.values));
            return;
        }
        ObjectNode properties = out.putObject("properties");
        ObjectNode patterns = out.putObject("patternProperties");
        rules.properties.forEach((id, field) -> {
            properties.set(id, schema(field));
            patterns.set(withoutNamespace(List.of(id)), schema(field));
        });
        patterns.putObject(MOD_ID);
        out.put("additionalProperties", false);
    }

    private static String withoutNamespace(Collection<String> ids) {
        return ids.stream().map(id -> Id.of(id).path()).collect(Collectors.joining("|", "^(", ")$"));
    }

    private static JsonNode tree(Json value) {
        if (value instanceof Json.Obj object) {
            ObjectNode members = NODES.objectNode();
            object.members().forEach((key, member) -> members.set(key, tree(member.value())));
            return members;
        }
        if (value instanceof Json.Arr list) {
            return NODES.arrayNode()
                    .addAll(list.items().stream().map(StandardSchema::tree).toList());
        }
        if (value instanceof Json.Num number) {
            return NODES.numberNode(new BigDecimal(number.literal()));
        }
        return value instanceof Json.Str text ? NODES.textNode(text.value()) : NODES.booleanNode(value.asBoolean());
    }
}
