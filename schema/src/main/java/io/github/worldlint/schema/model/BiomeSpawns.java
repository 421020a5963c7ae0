package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.mob.FloatAttribute;
import java.util.List;
import java.util.Map;

/**
 * The mobs that a biome or a dimension type itself lists. Entries that are faulty or a mod's are left out.
 *
 * @param byCategory by the category's name, such as {@code monster}, in written order
 * @param costs by entity type
 * @param replaces whether the lists so far are dropped, and not only those of its categories
 * @param probability the chance of each further group of animals in a new chunk
 */
public record BiomeSpawns(
        Location at,
        Map<String, List<Spawn>> byCategory,
        Map<Id, Cost> costs,
        boolean replaces,
        FloatAttribute probability)
        implements Node {
    public record Spawn(Location at, Ref entity, int weight, IntProvider count) implements Node {}

    public record Cost(double energyBudget, double charge) {}
}
