package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Id;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What the user says about mods. The packs settle the rest.
 *
 * @param loaders none leaves them to the packs
 * @param installed each a mod's id, or {@code ID=VERSION}
 * @param config by mod and then by name; a switch is 1 or 0
 * @param conditions whether a load condition of an unknown type holds
 */
public record ModChoices(
        List<Loader> loaders,
        List<String> installed,
        Map<String, Map<String, Double>> config,
        Function<Id, Optional<Boolean>> conditions,
        StandIns standIns) {
    public static final ModChoices NONE = new ModChoices(List.of(), List.of(), Map.of(), type -> Optional.empty());

    /** What a loader takes for a mod's id. */
    static final String MOD_ID = "[a-z][a-z0-9_-]*";

    public ModChoices(
            List<Loader> loaders,
            List<String> installed,
            Map<String, Map<String, Double>> config,
            Function<Id, Optional<Boolean>> conditions) {
        this(loaders, installed, config, conditions, StandIns.NONE);
    }

    public ModChoices with(StandIns others) {
        return new ModChoices(loaders, installed, config, others::condition, others);
    }

    public static boolean isMod(String text) {
        return text.matches(MOD_ID + "(=[0-9][\\w.+-]*)?");
    }

    /** The id of a mod that is written as {@code ID} or {@code ID=VERSION}. */
    public static String idOf(String mod) {
        return mod.split("=", 2)[0];
    }

    List<String> installedIds() {
        return installed.stream().map(ModChoices::idOf).toList();
    }

    /** The last that the user named. */
    Optional<String> version(String modId) {
        return installed.stream()
                .filter(mod -> mod.startsWith(modId + "="))
                .map(mod -> mod.substring(modId.length() + 1))
                .reduce((earlier, later) -> later);
    }

    /** Loaders take the place of these, and mods are added. */
    public ModChoices overridden(List<Loader> otherLoaders, List<String> moreMods) {
        return new ModChoices(
                otherLoaders.isEmpty() ? loaders : otherLoaders,
                Stream.concat(installed.stream(), moreMods.stream()).distinct().toList(),
                config,
                conditions,
                standIns);
    }
}
