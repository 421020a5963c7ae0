package io.github.worldlint.schema.validate;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.release.Catalogue;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Makes documents that follow the schemas, and breaks documents in the ways that people do. */
public final class RandomDocuments {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    static final List<String> ODD_VALUES = List.of(
            "null",
            "true",
            "0",
            "-0.0",
            "-1",
            "0.5",
            "4294967296",
            "2147483647",
            "-2147483648",
            "1e999",
            "-1e999",
            "1e-99999999999",
            "\"\"",
            "\"1\"",
            "\":\"",
            "\"#\"",
            "\"Bad Id\"",
            "\"stone\"",
            "\"#logs\"",
            "\"mod:thing\"",
            "\"uniform\"",
            "[]",
            "[null]",
            "[[]]",
            "[0, 1]",
            "{}",
            "{\"type\": \"mod:thing\"}",
            "{\"type\": \"constant\", \"value\": 1}",
            "{\"absolute\": 1e99999}",
            "{\"id\": \"stone\"}",
            "{\"Name\": 3}",
            "{\"\": {}}");
    private static final List<String> ODD_KEYS = List.of(
            "", "_note", "type", "id", "absolute", "preset", "biomes", "config", "argument", "value", "0", "mod:key");

    private final Random random;
    private final Release release;

    RandomDocuments(Random random, Release release) {
        this.release = release;
        this.random = random;
    }

    private <T> T any(Collection<T> choices) {
        return List.copyOf(choices).get(random.nextInt(choices.size()));
    }

    /** It may break a limit that spans fields. */
    JsonNode make(Shape shape, int depth) {
        Keywords rules = shape.keywords();
        if (!rules.forms.isEmpty()) {
            return make(depth > 4 ? rules.forms.get(0) : any(rules.forms), depth);
        }
        return switch (rules.type) {
            case OBJECT -> object(rules, depth);
            case ARRAY -> {
                ArrayNode list = NODES.arrayNode();
                int size = rules.has("minItems") ? rules.get("minItems").asInt() : random.nextInt(depth > 5 ? 1 : 3);
                while (list.size() < size) {
                    list.add(rules.items == null ? NODES.textNode("text") : make(rules.items, depth + 1));
                }
                yield list;
            }
            case STRING -> NODES.textNode(string(rules));
            case ANY, BOOLEAN -> NODES.booleanNode(random.nextBoolean());
            case INT, LONG, FLOAT, DOUBLE ->
                NODES.numberNode(
                        rules.has("multipleOf")
                                ? 16
                                : rules.has("minimum")
                                        ? Math.max(1, rules.get("minimum").asInt())
                                        : 1);
        };
    }

    private JsonNode object(Keywords family, int depth) {
        ObjectNode object = NODES.objectNode();
        Keywords rules = family;
        if (family.discriminator != null) {
            String type = depth > 8 ? family.types.keySet().iterator().next() : any(family.types.keySet());
            object.put(family.discriminator, type);
            rules = Objects.requireNonNull(family.types.get(type)).keywords();
        }
        if (rules.keys != null && rules.values != null) {
            object.set(
                    rules.keys.keywords().has("x-id") ? "overworld" : string(rules.keys.keywords()),
                    make(rules.values, depth + 1));
        }
        String only = rules.has("x-one-key") || rules.keys != null
                ? rules.properties.keySet().stream()
                        .skip(random.nextInt(Math.max(1, rules.properties.size())))
                        .findFirst()
                        .orElse("")
                : null;
        for (Map.Entry<String, Shape> field : rules.properties.entrySet()) {
            boolean wanted = only == null
                    ? rules.required.contains(field.getKey()) || random.nextBoolean()
                    : only.equals(field.getKey());
            if (wanted && !object.has(field.getKey())) {
                object.set(field.getKey(), make(field.getValue(), depth + 1));
            }
        }
        return object;
    }

    private String string(Keywords rules) {
        if (rules.has("enum")) {
            return any(rules.list("enum"));
        }
        if (rules.registry == null || rules.idForm == IdForm.TAG || rules.idForm == IdForm.TAG_KEY) {
            return rules.has("pattern") ? "#112233" : rules.idForm == IdForm.TAG ? "#demo:some" : "logs";
        }
        return any(Catalogue.of(release).ids(rules.registry).stream().limit(50).toList())
                .toString();
    }

    /** Changes one place of a document that is an object or a list. */
    void mutate(JsonNode document) {
        change(document, any(ODD_VALUES), 5);
    }

    /** Drops or misspells one key, or puts a wrong scalar in one place. */
    void slip(JsonNode document) {
        change(
                document,
                any(ODD_VALUES.stream()
                        .filter(value -> !value.startsWith("{") && !value.startsWith("["))
                        .toList()),
                3);
    }

    private void change(JsonNode document, String value, int ways) {
        List<JsonNode> containers = new ArrayList<>(List.of(document));
        for (int i = 0; i < containers.size(); i++) {
            containers.get(i).valueStream().filter(child -> !child.isEmpty()).forEach(containers::add);
        }
        JsonNode container = any(containers);
        JsonNode odd = NODES.rawValueNode(new RawValue(value));
        if (container instanceof ArrayNode list && !list.isEmpty()) {
            list.set(random.nextInt(list.size()), odd);
        } else if (container instanceof ObjectNode object && !object.isEmpty()) {
            String key = any(object.propertyStream().map(Map.Entry::getKey).toList());
            switch (random.nextInt(ways)) {
                case 0 -> object.remove(key);
                case 1 -> object.set(key + "x", object.remove(key));
                case 2 -> object.set(key, odd);
                case 3 -> object.set(any(ODD_KEYS), odd);
                default -> object.set(key, any(containers).deepCopy());
            }
        }
    }

    /** A placed feature of any type, which may hold odd values. */
    public static String placedFeature(Random random, Release release, int mutations) {
        RandomDocuments documents = new RandomDocuments(random, release);
        JsonNode feature = documents.make(Shapes.of(release).node(NodeKind.FEATURE), 1);
        ObjectNode placed = NODES.objectNode().set("feature", feature);
        placed.putArray("placement").add(documents.make(Shapes.of(release).node(NodeKind.PLACEMENT_MODIFIER), 3));
        for (int i = 0; i < mutations; i++) {
            documents.changeNumber(placed);
        }
        return placed.toString();
    }

    /** A document of a registry, with some numbers at their extremes. */
    public static String document(Random random, Release release, Registry registry, int mutations) {
        RandomDocuments documents = new RandomDocuments(random, release);
        JsonNode document = documents.make(Shapes.of(release).document(registry), 1);
        IntStream.range(0, mutations).forEach(i -> documents.changeNumber(document));
        return document.toString();
    }

    /** Most changes are to numbers, after which a document often still loads. */
    public static String mutated(Random random, Release release, String text) throws IOException {
        RandomDocuments documents = new RandomDocuments(random, release);
        JsonNode document = new ObjectMapper().readTree(text);
        if (random.nextInt(5) == 0) {
            documents.mutate(document);
        } else {
            IntStream.rangeClosed(0, random.nextInt(2)).forEach(i -> documents.changeNumber(document));
        }
        return document.toString();
    }

    private void changeNumber(JsonNode document) {
        List<JsonNode> containers = new ArrayList<>(List.of(document));
        List<Consumer<Integer>> numbers = new ArrayList<>();
        for (int i = 0; i < containers.size(); i++) {
            containers.get(i).valueStream().filter(child -> !child.isEmpty()).forEach(containers::add);
            if (containers.get(i) instanceof ObjectNode object) {
                object.propertyStream()
                        .filter(field -> field.getValue().isNumber())
                        .forEach(field -> numbers.add(value -> object.put(field.getKey(), value)));
            }
        }
        if (!numbers.isEmpty()) {
            any(numbers).accept(any(List.of(0, 0, -1, 2, 3, 7, 16, Integer.MAX_VALUE, Integer.MIN_VALUE)));
        }
    }
}
