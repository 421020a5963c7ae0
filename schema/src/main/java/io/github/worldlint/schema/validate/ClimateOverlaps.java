package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.ClimateBox;
import io.github.worldlint.schema.model.ClimateRange;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the entries of a multi-noise list that claim the same climate for different biomes, which 26.4 refuses. */
public final class ClimateOverlaps {
    /** @param ends the quantised minimum and maximum of each axis in turn */
    private record Entry(Location at, Id biome, long offset, long[] ends) {}

    private ClimateOverlaps() {}

    /** One finding for each pair of biomes, at the later entry. The list must be valid otherwise. */
    public static List<Finding> in(Json biomes) {
        List<Entry> entries =
                biomes.asList().stream().map(ClimateOverlaps::entry).toList();
        Map<Set<Id>, Finding> found = new LinkedHashMap<>();
        for (int i = 0; i < entries.size(); i++) {
            Entry later = entries.get(i);
            for (int j = 0; j < i; j++) {
                Entry earlier = entries.get(j);
                if (overlap(earlier, later) && !earlier.biome().equals(later.biome())) {
                    found.computeIfAbsent(
                            Set.of(earlier.biome(), later.biome()),
                            pair -> LoadRules.INVALID_VALUE
                                    .error(
                                            later.at(),
                                            "The climate of `" + later.biome() + "` overlaps that of `"
                                                    + earlier.biome()
                                                    + "` on all six axes, and the game refuses that from 26.4 on.",
                                            "Narrow one of them on any axis until the two only touch, or give them different offsets.")
                                    .withNote("the earlier entry", earlier.at())
                                    .withSubject(earlier.biome() + " " + later.biome()));
                }
            }
        }
        return List.copyOf(found.values());
    }

    private static boolean overlap(Entry one, Entry other) {
        long[] a = one.ends();
        long[] b = other.ends();
        for (int min = 0; min < a.length; min += 2) {
            if (Math.max(a[min], b[min]) >= Math.min(a[min + 1], b[min + 1])
                    && (a[min] != b[min] || a[min + 1] != b[min + 1])) {
                return false;
            }
        }
        return one.offset() == other.offset();
    }

    private static Entry entry(Json json) {
        Json parameters = json.get("parameters");
        long[] ends = new long[2 * ClimateBox.AXES.size()];
        for (int i = 0; i < ends.length; i++) {
            Json range = parameters.get(ClimateBox.AXES.get(i / 2));
            Json end = range instanceof Json.Arr pair
                    ? pair.items().get(i % 2)
                    : range.find(i % 2 == 0 ? "min" : "max").orElse(range);
            ends[i] = ClimateRange.quantise(end.asFloat());
        }
        return new Entry(
                json.at(),
                json.get("biome").asId(),
                ClimateRange.quantise(parameters.get("offset").asFloat()),
                ends);
    }
}
