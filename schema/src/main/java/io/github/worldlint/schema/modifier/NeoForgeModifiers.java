package io.github.worldlint.schema.modifier;

import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import java.util.Optional;

/** Reads the files of {@code neoforge/biome_modifier}. */
public final class NeoForgeModifiers {
    /** All additions run before all removals. The ranks are those that libraries give the same changes by default. */
    private static final int ADDING = 1000;

    private static final int REMOVING = 2000;

    private NeoForgeModifiers() {}

    /** Empty for one that does nothing, and for a mod's type. */
    public static Optional<Modification> read(Json json) {
        String type = Nodes.type(json);
        ModifierFile file = new ModifierFile(json, type.startsWith("neoforge:remove_") ? REMOVING : ADDING);
        BiomeEdits biomes = new BiomeEdits(file);
        return switch (type) {
            case "neoforge:add_features" -> biomes.addFeatures();
            case "neoforge:remove_features" -> biomes.removeFeatures("steps");
            case "neoforge:add_carvers" -> carves(file, "step") ? biomes.addCarvers() : Optional.empty();
            case "neoforge:remove_carvers" -> carves(file, "steps") ? biomes.removeCarvers() : Optional.empty();
            case "neoforge:add_spawns" -> biomes.addSpawns();
            case "neoforge:remove_spawns" -> biomes.removeSpawns();
            case "neoforge:add_spawn_costs" -> biomes.setSpawnCosts(json.find("spawn_cost"));
            case "neoforge:remove_spawn_costs" -> biomes.setSpawnCosts(Optional.empty());
            default -> Optional.empty();
        };
    }

    /** The game never ran the carvers of the step {@code liquid}. */
    private static boolean carves(ModifierFile file, String steps) {
        return file.json().find(steps).isEmpty() || file.words(steps).contains("air");
    }
}
