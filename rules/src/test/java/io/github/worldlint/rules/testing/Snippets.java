package io.github.worldlint.rules.testing;

import java.util.Collection;
import java.util.List;

/** Pieces of JSON for {@link TestPack}, which reads single quotes as double ones. */
public final class Snippets {
    /** The example pack's noise, which the game takes to stay within -2 to 2. */
    public static final String NOISE = "{'type': 'noise', 'noise': 'demo:hills', 'xz_scale': 1, 'y_scale': 0}";

    private Snippets() {}

    /** An object of a type, from its keys and values in turn. */
    public static String typed(String type, Object... fields) {
        StringBuilder json = new StringBuilder("{'type': '" + type + "'");
        for (int i = 0; i < fields.length; i += 2) {
            json.append(", '").append(fields[i]).append("': ").append(fields[i + 1]);
        }
        return json + "}";
    }

    public static String clamp(String input, double min, double max) {
        return typed("clamp", "input", input, "min", min, "max", max);
    }

    public static String binary(String type, Object left, Object right) {
        return typed(type, "left", left, "right", right);
    }

    public static String block(String id) {
        return typed("block", "result_state", "'" + id + "'");
    }

    public static String when(String condition, String rule) {
        return typed("condition", "if_true", condition, "then_run", rule);
    }

    public static String sequence(String... rules) {
        return typed("sequence", "sequence", List.of(rules));
    }

    public static String yAbove(int y) {
        return typed(
                "y_above",
                "anchor",
                "{'absolute': " + y + "}",
                "surface_depth_multiplier",
                0,
                "add_stone_depth",
                false);
    }

    public static String not(String condition) {
        return typed("not", "invert", condition);
    }

    public static String ids(Collection<String> ids) {
        return ids.stream().map(id -> "'" + id + "'").toList().toString();
    }

    /** @param features the whole list of steps */
    public static String biome(String features) {
        return "{'has_precipitation': true, 'temperature': 0.5, 'downfall': 0.5, 'effects': {'water_color': 0}, 'carvers': [], 'features': "
                + features + "}";
    }

    public static String placed(String feature, String... modifiers) {
        return "{'feature': " + feature + ", 'placement': " + List.of(modifiers) + "}";
    }

    /** A dimension with the example pack's type and settings. */
    public static String dimension(String... biomes) {
        return dimensionOf("demo:realm", "demo:realm", typed("checkerboard", "biomes", ids(List.of(biomes))));
    }

    public static String dimensionOf(String type, String settings, String biomeSource) {
        return "{'type': '" + type + "', 'generator': "
                + typed("noise", "settings", "'" + settings + "'", "biome_source", biomeSource) + "}";
    }

    public static String dimensionType(int minY, int height) {
        return """
                {'min_y': %d, 'height': %d, 'logical_height': 16, 'coordinate_scale': 1, 'has_skylight': true,
                 'has_ceiling': false, 'has_ender_dragon_fight': false, 'ambient_light': 0, 'infiniburn': [],
                 'monster_spawn_light_level': 0, 'monster_spawn_block_light_limit': 0}""".formatted(minY, height);
    }

    /** Noise settings with the example pack's terrain and surface. */
    public static String settings(int minY, int height, int seaLevel) {
        return """
                {'noise': {'min_y': %d, 'height': %d}, 'sea_level': %d, 'default_block': 'stone', 'default_fluid': 'water',
                 'legacy_random_source': false, 'disable_mob_generation': false, 'material_rule': 'demo:surface',
                 'spawn_target': [], 'noise_router': {'temperature': 0, 'vegetation': 0, 'continents': 0, 'erosion': 0,
                 'depth': 0, 'ridges': 0, 'chunk_surface_level': 0, 'final_density': 'demo:terrain'}}""".formatted(minY, height, seaLevel);
    }

    public static String preset(String overworld) {
        return "{'dimensions': {'overworld': " + overworld + "}}";
    }

    public static String structure(String biomes, String adaptation) {
        return typed(
                "igloo",
                "biomes",
                biomes,
                "step",
                "'surface_structures'",
                "spawn_overrides",
                "{}",
                "terrain_adaptation",
                "'" + adaptation + "'");
    }

    public static String structureSet(String structure) {
        return "{'structures': [{'structure': " + structure + ", 'weight': 1}], 'placement': "
                + typed("random_spread", "spacing", 20, "separation", 5, "salt", 1) + "}";
    }
}
