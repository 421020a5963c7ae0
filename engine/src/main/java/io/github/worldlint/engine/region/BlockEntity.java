package io.github.worldlint.engine.region;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.nbt.Nbt;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What generation puts into a block's entity, beyond its defaults. */
public sealed interface BlockEntity {
    /** Made real, and not left as a placeholder. */
    record Loaded() implements BlockEntity {}

    record Loot(Id table, long seed) implements BlockEntity {}

    /**
     * From a template.
     *
     * @param data null if a processor cleared it, or the block had none
     * @param lootTable one that a processor added
     * @param lootSeed 0 if none was drawn
     */
    record Saved(@Nullable Nbt data, @Nullable Id lootTable, long lootSeed) implements BlockEntity {
        public static final Saved EMPTY = new Saved(null, null, 0);
    }

    /** @param bees how long each has been in the hive, in ticks */
    record Beehive(List<Integer> bees) implements BlockEntity {}

    record Spawner(Id mob) implements BlockEntity {}

    record Gateway(Coordinates exit, boolean isExact) implements BlockEntity {}
}
