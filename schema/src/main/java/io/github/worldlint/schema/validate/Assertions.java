package io.github.worldlint.schema.validate;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import com.networknt.schema.dialect.Dialect;
import com.networknt.schema.keyword.KeywordType;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.json.Json;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The standard keywords of one schema, enforced by networknt on one value without its children. The value is handed
 * over as the game reads it: an int cut to 32 bits, a float rounded, an id with its namespace, a null member left out.
 */
final class Assertions {
    /** @param key the missing key, if the keyword is {@code required} */
    record Violation(String keyword, String key) {}

    /** networknt prints the values of an enum up front, for which a plain node would build a whole ObjectMapper. */
    private static final class Word extends TextNode {
        private static final long serialVersionUID = 1L;

        Word(String text) {
            super(text);
        }

        @Override
        public String toString() {
            return textValue();
        }
    }

    static final List<KeywordType> KEYWORDS = List.of(
            KeywordType.TYPE,
            KeywordType.ENUM,
            KeywordType.PATTERN,
            KeywordType.MINIMUM,
            KeywordType.EXCLUSIVE_MINIMUM,
            KeywordType.MAXIMUM,
            KeywordType.MULTIPLE_OF,
            KeywordType.MIN_ITEMS,
            KeywordType.MAX_ITEMS,
            KeywordType.REQUIRED);

    private static final int MOST_SOUND_NUMBERS = 64;
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    // A dialect of just these keywords spares every start the loading of all the others and of the formats.
    private static final SchemaRegistry COMPILER = SchemaRegistry.withDialect(Dialect.builder("urn:worldlint:node")
            .specificationVersion(SpecificationVersion.DRAFT_7)
            .keywords(KEYWORDS)
            .build());

    private static final Map<JsonNode, Schema> COMPILED = new ConcurrentHashMap<>();

    private final Limits limits;
    private final Schema schema;
    private final boolean signedZero;

    /** A field has few distinct numbers in a pack, and networknt compares each as a decimal. */
    private final Set<String> soundNumbers = ConcurrentHashMap.newKeySet();

    Assertions(Limits limits) {
        this.limits = limits;
        signedZero = !limits.owner.has("x-signed-zero")
                || limits.owner.get("x-signed-zero").asBoolean();
        ObjectNode local = NODES.objectNode();
        for (KeywordType keyword : KEYWORDS) {
            Json value = limits.find(keyword.getValue());
            if (value instanceof Json.Num number) {
                local.set(keyword.getValue(), number(number));
            } else if (value instanceof Json.Str text) {
                local.put(keyword.getValue(), text.value());
            } else if (value != null && keyword != KeywordType.REQUIRED) {
                local.set(keyword.getValue(), strings(Keywords.strings(value)));
            }
        }
        if (!limits.required.isEmpty()) {
            local.set("required", strings(limits.required));
        }
        schema = COMPILED.computeIfAbsent(local, COMPILER::getSchema);
    }

    List<Violation> check(Json value) {
        String literal = value instanceof Json.Num number ? number.literal() : null;
        if (literal != null && soundNumbers.contains(literal)) {
            return List.of();
        }
        List<com.networknt.schema.Error> errors = schema.validate(asRead(value));
        if (errors.isEmpty()) {
            if (literal != null && soundNumbers.size() < MOST_SOUND_NUMBERS) {
                soundNumbers.add(literal);
            }
            return List.of();
        }
        return errors.stream()
                .map(error -> new Violation(error.getKeyword(), Objects.toString(error.getProperty(), "")))
                .toList();
    }

    private JsonNode asRead(Json value) {
        if (value instanceof Json.Num number) {
            return limits.owner.type.admits(number) ? number(number) : NODES.numberNode(0);
        }
        if (value instanceof Json.Str text) {
            Id id = limits.owner.idForm != IdForm.NONE && limits.find("enum") != null
                    ? Id.parse(text.value()).orElse(null)
                    : null;
            return NODES.textNode(id == null ? text.value() : id.toString());
        }
        if (value instanceof Json.Obj object) {
            ObjectNode present = NODES.objectNode();
            for (String key : limits.required) {
                if (object.find(key).isPresent()) {
                    present.putNull(key);
                }
            }
            return present;
        }
        if (value instanceof Json.Arr list) {
            ArrayNode slots = NODES.arrayNode(list.items().size());
            while (slots.size() < list.items().size()) {
                slots.addNull();
            }
            return slots;
        }
        return value instanceof Json.Bool flag ? NODES.booleanNode(flag.value()) : NODES.nullNode();
    }

    private JsonNode number(Json.Num number) {
        ValueType type = limits.owner.type;
        if (type != ValueType.FLOAT && type != ValueType.DOUBLE) {
            return NODES.numberNode((int) Numbers.whole(number));
        }
        double value = type == ValueType.FLOAT ? number.asFloat() : number.asDouble();
        // The game's ranges put -0 below 0, and networknt compares decimals, which have no infinity.
        if (signedZero && Numbers.isNegativeZero(value)) {
            return NODES.numberNode(-Double.MIN_NORMAL);
        }
        return NODES.numberNode(Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, value)));
    }

    private static ArrayNode strings(Collection<String> strings) {
        ArrayNode list = NODES.arrayNode();
        for (String each : strings) {
            list.add(new Word(each));
        }
        return list;
    }
}
