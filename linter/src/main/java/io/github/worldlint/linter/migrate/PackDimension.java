package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * A dimension that the pack defines, in its ported form.
 *
 * @param document its own file, or its world preset
 */
record PackDimension(Key document, Json json) {
    static List<PackDimension> all(PackPort pack) {
        List<PackDimension> all = new ArrayList<>();
        for (Key key : pack.keys(Registry.DIMENSION)) {
            pack.result(key).ifPresent(json -> all.add(new PackDimension(key, json)));
        }
        for (Key key : pack.keys(Registry.WORLD_PRESET)) {
            if (pack.result(key).flatMap(preset -> preset.find("dimensions")).orElse(null) instanceof Json.Obj listed) {
                listed.members().values().forEach(member -> all.add(new PackDimension(key, member.value())));
            }
        }
        return all;
    }

    /** @param ofPreset the biomes of one of vanilla's presets, by its name */
    Set<Id> biomes(PackPort pack, Function<String, Set<Id>> ofPreset) {
        Json source = Nodes.find(json, "generator.biome_source").orElse(Nodes.list());
        if (source.find("preset").isPresent()) {
            return ofPreset.apply(Nodes.name(source, "preset"));
        }
        List<Json> entries = new ArrayList<>();
        source.find("biome").ifPresent(entries::add);
        source.find("biomes")
                .ifPresent(all -> Nodes.holders(all)
                        .forEach(entry -> entries.add(entry.find("biome").orElse(entry))));
        return TagFiles.members(pack, entries, Registry.BIOME);
    }
}
