package io.github.worldlint.schema.change;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import java.util.List;
import java.util.function.Predicate;

/** Changes to NeoForge's biome modifiers. */
final class ModifierChanges {
    static final List<Change> BIOME_MODIFIERS =
            List.of(withoutCarvingStep("add_carvers", "step"), withoutCarvingStep("remove_carvers", "steps"));

    private ModifierChanges() {}

    private static Change withoutCarvingStep(String type, String key) {
        Predicate<Json> carves = modifier -> Nodes.holders(modifier.get(key)).stream()
                .anyMatch(step -> Nodes.name(step).equals("air"));
        return Change.in(Release.V1_21_3)
                .untyped()
                .ofType("neoforge:" + type)
                .oldKeys(key)
                .silent("it now applies to the carvers that cut caves, and not to the unused step `liquid`")
                .harmlessWhen(carves)
                .fixWhen(carves)
                .say(
                        "Remove `" + key
                                + "`, since there is now one list of carvers. A modifier for `liquid` alone did nothing, and becomes a `neoforge:none`.")
                .notLowered()
                .edit((modifier, port) -> {
                    if (!carves.test(modifier.json())) {
                        modifier.remove("biomes", "carvers").put("type", "neoforge:none");
                    }
                    modifier.remove(key);
                });
    }
}
