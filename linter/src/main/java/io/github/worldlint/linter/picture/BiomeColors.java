package io.github.worldlint.linter.picture;

import io.github.worldlint.schema.Id;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;

/** A colour for each of some biomes: the one that its name suggests, moved aside if another biome's is too like it. */
public final class BiomeColors {
    private static final ColorTable TABLE = new ColorTable("biomes.txt");
    private static final int TRIES = 120;

    private final Map<Id, Integer> colors = new HashMap<>();

    /** The same biomes get the same colours in any order. */
    public BiomeColors(Collection<Id> biomes) {
        // The fewer there are, the further apart they can be.
        double apart = Math.min(60, 130 / Math.sqrt(biomes.size()));
        for (Id biome : new TreeSet<>(biomes)) {
            Random random = new Random(biome.hashCode());
            int color = TABLE.of(biome);
            for (int i = 0; i < TRIES && isNearAnother(color, apart); i++) {
                color = Rgb.mix(TABLE.of(biome), random.nextInt(1 << 24), 0.1 + 0.8 * i / TRIES);
            }
            colors.put(biome, color);
        }
    }

    public int of(Id biome) {
        Integer color = colors.get(biome);
        return color == null ? TABLE.of(biome) : color;
    }

    private boolean isNearAnother(int color, double apart) {
        return colors.values().stream().anyMatch(other -> Rgb.distance(color, other) < apart);
    }
}
