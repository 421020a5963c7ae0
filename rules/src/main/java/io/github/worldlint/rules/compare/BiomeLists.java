package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Words for the biomes of a feature or a structure. */
final class BiomeLists {
    private static final int LISTED = 3;

    private BiomeLists() {}

    static String names(Collection<Id> biomes) {
        return biomes.size() > LISTED
                ? Words.count(biomes.size(), "biome")
                : Words.list(biomes.stream().sorted().map(Words::name).toList(), LISTED);
    }

    /** @param shared the biomes that both versions of the dimension have, since another is a change of terrain */
    static List<String> changes(Set<Id> before, Set<Id> after, Set<Id> shared) {
        return Stream.concat(
                        onlyIn(before, after, shared).map(names -> "no longer in " + names),
                        onlyIn(after, before, shared).map(names -> "now also in " + names))
                .toList();
    }

    private static Stream<String> onlyIn(Set<Id> one, Set<Id> other, Set<Id> shared) {
        List<Id> own = one.stream()
                .filter(biome -> shared.contains(biome) && !other.contains(biome))
                .toList();
        return own.isEmpty() ? Stream.empty() : Stream.of(names(own));
    }
}
