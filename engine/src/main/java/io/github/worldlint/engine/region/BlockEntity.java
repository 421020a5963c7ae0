package io.github.worldlint.engine.region;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.feature.Coordinates;
import java.util.List;

/** What generation puts into a block's entity, beyond its defaults. */
public sealed interface BlockEntity {
    /** Made real, and not left as a placeholder. */
    record Loaded() implements BlockEntity {}

    record Loot(Id table, long seed) implements BlockEntity {}

    /** @param bees how long each has been in the hive, in ticks */
    record Beehive(List<Integer> bees) implements BlockEntity {}

    record Spawner(Id mob) implements BlockEntity {}

    record Gateway(Coordinates exit, boolean isExact) implements BlockEntity {}
}
