package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * The structures of one dimension.
 *
 * @param biomes for each structure that can start, those of the dimension that allow it
 * @param leftOut the structures whose starts could not be sought, by name, or {@link Omission#ALL}
 */
public record StructureRecord(Map<Id, Set<Id>> biomes, List<SampledSet> sets, Map<String, Omission> leftOut) {
    public StructureRecord {
        biomes = Collections.unmodifiableMap(new TreeMap<>(biomes));
        sets = List.copyOf(sets);
        leftOut = Collections.unmodifiableMap(new TreeMap<>(leftOut));
    }

    static StructureRecord none(Omission cause) {
        return new StructureRecord(Map.of(), List.of(), Map.of(Omission.ALL, cause));
    }

    /** How many were not left out. */
    int measured() {
        return (int) biomes.keySet().stream()
                .filter(id -> !leftOut.containsKey(Words.name(id)))
                .count();
    }

    public List<SampledStart> starts() {
        return sets.stream().flatMap(set -> set.starts().stream()).toList();
    }

    Optional<SampledSet> set(String name) {
        return sets.stream().filter(set -> set.name().equals(name)).findFirst();
    }
}
