package io.github.worldlint.schema.model.mob;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tests that must all hold at a mob's feet. Those that are only a matter of luck are left out.
 *
 * @param ground blocks and tags, one of which must lie below; none for any ground
 * @param biome a tag that must hold the biome
 * @param aboveSea y less the sea level
 * @param rawLight the greater of sky light and block light
 */
public record SpawnCondition(
        List<Key> ground,
        List<Key> notGround,
        @Nullable Id biome,
        @Nullable Id notBiome,
        Limits y,
        Limits aboveSea,
        Limits rawLight,
        int maxBlockLight,
        Set<Need> needs) {
    /** Both ends are included. */
    public record Limits(int min, int max) {
        /** Stands for no limit, and its negative for none below. */
        public static final int OPEN = 1 << 20;

        public boolean holds(long value) {
            return (min == -OPEN || value >= min) && (max == OPEN || value <= max);
        }
    }

    public enum Need {
        /** The ground is a floor for the mob. */
        FLOOR,
        /** Within the dimension type's limits for monsters. */
        DARK,
        SEES_SKY,
        BELOW_SURFACE,
        WATER_HERE,
        WATER_ABOVE,
        WATER_BELOW,
        AIR_OVER_LAVA
    }

    public boolean allowsHeight(int height, int seaLevel) {
        return y.holds(height) && aboveSea.holds((long) height - seaLevel);
    }
}
