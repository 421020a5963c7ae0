package io.github.worldlint.schema.load;

import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.GameChanges;
import io.github.worldlint.schema.pack.ModLibrary;
import io.github.worldlint.schema.pack.ModSetup;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gathers what the installed libraries change in the game's code. */
final class LibraryChanges {
    private LibraryChanges() {}

    static GameChanges of(ModSetup mods) {
        Map<String, String> noiseSeeds = new TreeMap<>();
        Map<String, Integer> numbers = new HashMap<>();
        for (ModLibrary library : mods.libraries()) {
            library.changes().map(Json::asMap).orElse(Map.of()).forEach((name, change) -> {
                if (name.equals("noise_seeds")) {
                    change.value()
                            .asMap()
                            .forEach((prefix, other) ->
                                    noiseSeeds.put(prefix, other.value().asString()));
                } else {
                    numbers.put(name, (int) ModLibrary.setting(name, change.value(), mods.config(library.modId())));
                }
            });
        }
        return new GameChanges(
                noiseSeeds,
                numbers.getOrDefault("snow_offset", 0),
                numbers.getOrDefault("monument_offset", 0),
                optional(numbers.get("steep_drop")),
                optional(numbers.get("lava_above_floor")),
                numbers.getOrDefault("most_caves", GameChanges.NONE.mostCaves()));
    }

    private static OptionalInt optional(@Nullable Integer number) {
        return number == null ? OptionalInt.empty() : OptionalInt.of(number);
    }
}
