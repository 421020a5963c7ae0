package io.github.worldlint.engine.biome;

import io.github.worldlint.schema.Id;
import java.util.List;
import java.util.Set;

/**
 * Some of a source's biomes, by index.
 *
 * @param signature bit {@code index % 64} for each member, which rules most other sets out at a glance
 * @param others the same for the biomes that are no members
 */
public record BiomeSet(boolean[] members, long signature, long others) {
    public static BiomeSet of(List<Id> all, Set<Id> chosen) {
        boolean[] members = new boolean[all.size()];
        long signature = 0;
        long others = 0;
        for (int biome = 0; biome < members.length; biome++) {
            members[biome] = chosen.contains(all.get(biome));
            signature |= members[biome] ? 1L << biome : 0;
            others |= members[biome] ? 0 : 1L << biome;
        }
        return new BiomeSet(members, signature, others);
    }
}
