package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.ModLibrary;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One type of a mod library, as one release and one version of the library read it.
 *
 * @param version empty if every version has it alike
 */
record LibraryType(ModLibrary library, Id id, String version, Shape shape) {
    /** False for a type that is only known by name. */
    boolean isChecked(Json node) {
        Keywords rules = shape.keywords();
        return !rules.has("x-unchecked")
                && (!rules.has("x-checked-if")
                        || rules.get("x-checked-if").asMap().values().stream()
                                .allMatch(test -> Nodes.find(node, test.key())
                                        .flatMap(Json::findId)
                                        .filter(other ->
                                                !other.equals(test.value().asId()))
                                        .isEmpty()));
    }

    boolean isRetired() {
        return !Versioned.exists(shape.source(), shape.release());
    }

    /** The old keys that a node has, each with its new name. */
    Map<String, String> renamed(Json node) {
        Map<String, String> keys = new LinkedHashMap<>();
        if (shape.keywords().has("x-renamed")) {
            shape.keywords().get("x-renamed").asMap().forEach((old, now) -> {
                if (node.find(old).isPresent()
                        && node.find(now.value().asString()).isEmpty()) {
                    keys.put(old, now.value().asString());
                }
            });
        }
        return keys;
    }

    /** The fields that a node lacks, and the keys that it has in vain. */
    long misfits(Json node) {
        Keywords rules = shape.keywords();
        return rules.required.stream().filter(key -> node.find(key).isEmpty()).count()
                + node.asMap().keySet().stream()
                        .filter(key -> !rules.properties.containsKey(key))
                        .count();
    }

    /** The library's settings that its {@code x-setting} chooses among. */
    Map<String, Json.Member> settings() {
        return LibraryTypes.file(library)
                .get("settings")
                .get(shape.keywords().get("x-setting").get("table").asString())
                .asMap();
    }
}
