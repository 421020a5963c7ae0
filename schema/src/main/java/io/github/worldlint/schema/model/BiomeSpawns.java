package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import java.util.List;
import java.util.Map;

/**
 * The mobs that a biome itself lists. Entries that are faulty or a mod's are left out.
 *
 * @param byCategory by the category's name, such as {@code monster}, in written order
 * @param costs by entity type
 */
public record BiomeSpawns(Location at, Map<String, List<Spawn>> byCategory, Map<Id, Cost> costs) implements Node {
    public record Spawn(Location at, Ref entity, int weight, IntProvider count) implements Node {}

    public record Cost(double energyBudget, double charge) {}
}
