package io.github.worldlint.schema.model.mob;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.model.Heightmap;
import java.util.List;

/**
 * What the game's code asks of the place where a mob spawns.
 *
 * @param category whose cap it counts against, such as {@code monster}
 * @param boxScale by which its box grows for the test against collisions
 * @param immuneTo the tag of the blocks that do not harm it
 * @param anyOf one of them must hold
 * @param comfortableGround blocks and tags on which it needs no {@code comfort}
 */
public record MobType(
        Id id,
        String category,
        Medium medium,
        Heightmap heightmap,
        float width,
        float height,
        int boxScale,
        boolean isFireImmune,
        boolean mayBeWet,
        Id immuneTo,
        List<SpawnCondition> anyOf,
        Comfort comfort,
        List<Key> comfortableGround) {
    public enum Medium {
        ON_GROUND,
        IN_WATER,
        IN_LAVA,
        NO_RESTRICTIONS
    }

    /** The brightness that it needs: at least one half, at most that, or any. */
    public enum Comfort {
        BRIGHT,
        DIM,
        ANY
    }

    /** Whether it is one of vanilla's mobs of these names. */
    public boolean is(String... names) {
        return List.of(names).contains(id.path());
    }
}
