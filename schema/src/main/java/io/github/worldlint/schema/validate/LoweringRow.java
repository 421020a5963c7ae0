package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.ModLibrary;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Applies a library type's {@code x-lower} to one node, which need not be valid. Settings, defaults and ranges become
 * numbers. The node's own fields stay {@code $path}, since lowering and masking have yet to change them.
 *
 * @param place for the values that it makes
 */
record LoweringRow(LibraryType type, Json node, Map<String, Double> config, Location place) {
    /** What {@code $item} and {@code $rest} stand for within a {@code $fold}. */
    private record Step(String item, @Nullable Json rest) {}

    Json apply(String keyword) {
        Keywords rules = type.shape().keywords();
        Step none = new Step("", null);
        if (rules.has(keyword)) {
            return value(rules.get(keyword), none).orElse(node);
        }
        List<Json> children = rules.properties.keySet().stream()
                .flatMap(key -> word("$" + key, none).stream())
                .toList();
        return object(new TreeMap<>(
                Map.of("type", new Json.Str(place, type.id().toString()), "children", new Json.Arr(place, children))));
    }

    private Json object(Map<String, Json> values) {
        Map<String, Json.Member> members = new LinkedHashMap<>();
        values.forEach((key, value) -> members.put(key, new Json.Member(key, place, value)));
        return new Json.Obj(place, members);
    }

    /** Empty if it stands for a field that is absent, or for an object of nothing else. */
    private Optional<Json> value(Json row, Step step) {
        if (row instanceof Json.Str text) {
            return word(text.value(), step);
        } else if (row instanceof Json.Num number) {
            return Optional.of(new Json.Num(place, number.literal()));
        } else if (row instanceof Json.Arr list) {
            return Optional.of(new Json.Arr(
                    place,
                    list.items().stream()
                            .flatMap(item -> value(item, step).stream())
                            .toList()));
        } else if (row.find("$switch").isPresent()) {
            return value(
                    row.find(Nodes.name(node, row.get("$switch").asString())).orElse(row.get("$else")), step);
        } else if (row.find("$fold").isPresent()) {
            String list = row.get("$fold").asString();
            Optional<Json> rest = value(row.get("$else"), step);
            for (int i = Nodes.items(node, list).size() - 1; i >= 0; i--) {
                rest = value(row.get("$each"), new Step(list + "." + i, rest.orElse(null)));
            }
            return rest;
        }
        Map<String, Json> members = new LinkedHashMap<>();
        row.asMap().forEach((key, member) -> value(member.value(), step).ifPresent(made -> members.put(key, made)));
        return members.isEmpty() ? Optional.empty() : Optional.of(object(members));
    }

    private Optional<Json> word(String word, Step step) {
        if (word.equals("$rest")) {
            return Optional.ofNullable(step.rest());
        } else if (!word.startsWith("$") && !word.startsWith("@")) {
            return Optional.of(new Json.Str(place, word));
        }
        return Arrays.stream(word.split("\\|"))
                .flatMap(choice -> (choice.startsWith("$")
                                ? field(choice.substring(1).replaceFirst("^item(?=\\.)", step.item()))
                                : choice.startsWith("@")
                                        ? setting(choice.substring(1))
                                        : Optional.<Json>of(new Json.Num(place, choice)))
                        .stream())
                .findFirst();
    }

    private Optional<Json> field(String name) {
        String[] parts = name.split(":", 2);
        Optional<Json> given = at(node, parts[0]);
        Optional<Json> value = given.or(() -> Optional.ofNullable(type.shape().member(parts[0]))
                .flatMap(field -> field.schema().find("default")));
        if (name.endsWith(":list")) {
            Json own = new Json.Str(place, "$" + parts[0]);
            return given.map(found -> found instanceof Json.Arr ? own : new Json.Arr(place, List.of(own)));
        } else if (parts.length == 2) {
            return value.flatMap(range -> end(range, parts[1]));
        }
        return given.isPresent()
                ? Optional.of(new Json.Str(place, "$" + name))
                : value.flatMap(fallback -> value(fallback, new Step("", null)));
    }

    /** @param which {@code min}, {@code max}, or {@code above} for the next float after that */
    private Optional<Json> end(Json range, String which) {
        boolean isLower = which.equals("min");
        return (range instanceof Json.Num
                        ? Optional.of(range)
                        : at(range, isLower ? "0" : "1")
                                .or(() -> range.find(isLower ? "min_inclusive" : "max_inclusive")))
                .filter(Json.Num.class::isInstance)
                .map(end -> new Json.Num(
                        place,
                        which.equals("above")
                                ? Float.toString(Math.min(Math.nextUp(end.asFloat()), Float.MAX_VALUE))
                                : ((Json.Num) end).literal()));
    }

    /** With a suffix, the user's value of a further setting of the same name. */
    private Optional<Json> setting(String suffix) {
        Json choice = type.shape().keywords().get("x-setting");
        String key =
                node.find(choice.get("field").asString()).orElse(node) instanceof Json.Str text ? text.value() : "";
        Json.Member rule = type.settings().get(key);
        Optional<Double> value = suffix.isEmpty()
                ? Optional.of(
                        rule == null ? 0 : ModLibrary.setting(key + Nodes.name(choice, "suffix"), rule.value(), config))
                : Optional.ofNullable(config.get(key + suffix));
        return value.map(number -> new Json.Num(place, number.toString()));
    }

    /** The value at a dotted path of keys and indices. */
    static Optional<Json> at(Json root, String path) {
        Optional<Json> value = Optional.of(root);
        for (String key : path.split("\\.", -1)) {
            value = value.flatMap(owner -> owner instanceof Json.Arr list && key.matches("[0-9]{1,9}")
                    ? list.items().stream().skip(Integer.parseInt(key)).findFirst()
                    : owner.find(key));
        }
        return value;
    }
}
