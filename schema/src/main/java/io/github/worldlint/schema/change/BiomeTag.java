package io.github.worldlint.schema.change;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.json.Json;
import java.util.Locale;

/** The biome tags that became attributes in 1.21.11. */
public enum BiomeTag {
    SNOW_GOLEM_MELTS(
            "gameplay/snow_golem_melts",
            "true",
            "badlands basalt_deltas crimson_forest desert eroded_badlands nether_wastes savanna savanna_plateau"
                    + " soul_sand_valley warped_forest windswept_savanna wooded_badlands"),
    INCREASED_FIRE_BURNOUT(
            "gameplay/increased_fire_burnout",
            "true",
            "bamboo_jungle mushroom_fields mangrove_swamp snowy_slopes frozen_peaks jagged_peaks swamp jungle"),
    WITHOUT_PATROL_SPAWNS("gameplay/can_pillager_patrol_spawn", "false", "mushroom_fields"),
    HAS_CLOSER_WATER_FOG(
            "visual/water_fog_end_distance", "the modifier `multiply` with the argument 0.85", "swamp mangrove_swamp"),
    PLAYS_UNDERWATER_MUSIC("audio/background_music", "music with an `underwater` entry", "#is_ocean #is_river");

    private final String attribute;
    private final String value;
    private final String oldMembers;

    BiomeTag(String attribute, String value, String oldMembers) {
        this.attribute = attribute;
        this.value = value;
        this.oldMembers = oldMembers;
    }

    public Key key() {
        return Key.tag(Registry.BIOME, Id.minecraft(name().toLowerCase(Locale.ROOT)));
    }

    public String remedy() {
        return "Set the attribute minecraft:" + attribute + " to " + value + " in each member biome.";
    }

    String oldMembers() {
        return oldMembers;
    }

    /** Gives a ported biome what membership used to mean, unless it already says otherwise. */
    public Json grant(Json biome, Port port) {
        Draft node = Draft.of(biome);
        switch (this) {
            case SNOW_GOLEM_MELTS, INCREASED_FIRE_BURNOUT, WITHOUT_PATROL_SPAWNS ->
                AttributeChanges.supply(node, attribute, Boolean.parseBoolean(value));
            case HAS_CLOSER_WATER_FOG ->
                AttributeChanges.supply(node, attribute, AttributeChanges.modified("multiply", Nodes.decimal(0.85)));
            case PLAYS_UNDERWATER_MUSIC -> {
                Json ocean =
                        port.vanilla(Registry.BIOME, "ocean").get("attributes").get("minecraft:" + attribute);
                AttributeChanges.supply(node, attribute, ocean);
                Draft underwater = Draft.object().put("underwater", ocean.get("underwater"));
                node.edit(
                        "attributes",
                        all -> all.edit(AttributeChanges.keyIn(all, attribute), music -> {
                            if (!music.has("modifier")) {
                                music.supply(underwater);
                            }
                        }));
            }
        }
        return node.json();
    }
}
