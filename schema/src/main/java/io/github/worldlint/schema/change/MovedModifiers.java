package io.github.worldlint.schema.change;

import static io.github.worldlint.schema.Release.V26_1;
import static io.github.worldlint.schema.Release.V26_3;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A vanilla feature that lost part of its work to the placed features that use it.
 *
 * @param model a vanilla placed feature that ends in that work
 * @param count how many of the model's last modifiers do it, {@code biome} aside
 */
public record MovedModifiers(Release since, String oldId, String id, String model, int count) {
    /** The features that bone meal grows, which used to be those of the type {@code flower}. */
    public static final Key BONE_MEAL = Key.tag(Registry.FEATURE, Id.minecraft("can_spawn_from_bone_meal"));

    private static final int PATCH = 3;

    public static final List<MovedModifiers> ALL = table();

    private static List<MovedModifiers> table() {
        List<MovedModifiers> all = new ArrayList<>();
        for (String plant : List.of(
                "berry_bush",
                "crimson_roots",
                "large_fern",
                "tall_grass",
                "pumpkin",
                "sunflower",
                "melon",
                "grass_jungle",
                "taiga_grass",
                "leaf_litter",
                "cactus",
                "waterlily",
                "dead_bush",
                "bush",
                "sugar_cane")) {
            all.add(patch("patch_" + plant, plant, "patch_" + plant));
        }
        for (String same : List.of(
                "patch_fire",
                "patch_soul_fire",
                "flower_cherry",
                "flower_flower_forest",
                "flower_meadow",
                "flower_plain",
                "flower_swamp",
                "flower_default")) {
            all.add(patch(same, same, same));
        }
        all.add(patch("patch_brown_mushroom", "brown_mushroom", "brown_mushroom_normal"));
        all.add(patch("patch_red_mushroom", "red_mushroom", "red_mushroom_normal"));
        all.add(patch("patch_dry_grass", "dry_grass", "patch_dry_grass_desert"));
        all.add(patch("patch_grass", "grass", "patch_grass_normal"));
        all.add(patch("patch_grass_meadow", "grass", "patch_grass_meadow"));
        all.add(patch("patch_firefly_bush", "firefly_bush", "patch_firefly_bush_swamp"));
        all.add(patch("wildflowers_birch_forest", "wildflower", "wildflowers_birch_forest"));
        all.add(patch("wildflowers_meadow", "wildflower", "wildflowers_meadow"));
        all.add(patch("pale_forest_flowers", "pale_forest_flower", "pale_garden_flowers"));
        all.add(new MovedModifiers(V26_1, "single_piece_of_grass", "grass", "grass_bonemeal", 0));
        all.add(composed("basalt_pillar", "basalt_pillar", 1));
        all.add(composed("glowstone_extra", "glowstone_extra", 1));
        all.add(composed("desert_well", "desert_well", 2));
        all.add(composed("kelp", "kelp_cold", 2));
        for (String seagrass : List.of("short", "slightly_less_short", "mid", "tall")) {
            all.add(composed("seagrass_" + seagrass, "seagrass_cold", 3));
        }
        all.add(composed("sea_pickle", "sea_pickle", 4));
        for (String plants : List.of("crimson_forest_vegetation", "warped_forest_vegetation", "nether_sprouts")) {
            all.add(composed(plants, plants, 4));
        }
        all.add(composed("twisting_vines", "twisting_vines", 7));
        all.add(composed("weeping_vines", "weeping_vines", 1));
        return List.copyOf(all);
    }

    private static MovedModifiers patch(String oldId, String id, String model) {
        return new MovedModifiers(V26_1, oldId, id, model, PATCH);
    }

    private static MovedModifiers composed(String id, String model, int count) {
        return new MovedModifiers(V26_3, id, id, model, count);
    }

    static Optional<MovedModifiers> of(String oldId) {
        return ALL.stream().filter(moved -> moved.oldId.equals(oldId)).findFirst();
    }

    public Key oldKey() {
        return Key.of(Registry.FEATURE, Id.minecraft(oldId));
    }

    String remedy() {
        return count == 0
                ? "Write minecraft:" + id + "."
                : "Write minecraft:" + id + ", which places one plant, and end the placement with the last three"
                        + " modifiers of the placed feature minecraft:" + model + ", which make a patch of it.";
    }

    /** The modifiers that do the moved work, read from the game's data. */
    List<Json> modifiers(Port port) {
        return tail(port.vanilla(Registry.PLACED_FEATURE, model));
    }

    private List<Json> tail(Json placed) {
        List<Json> working = Nodes.items(placed, "placement").stream()
                .filter(modifier -> !Nodes.type(modifier).equals("biome"))
                .toList();
        return working.subList(Math.max(0, working.size() - count), working.size());
    }

    /**
     * A vanilla placed feature as it must be for a pack's own version of the old feature, which still does all the work.
     *
     * @return nothing if it did not use that feature
     */
    public Optional<Json> undo(Json placed, Port port) {
        if (!Nodes.name(placed, "feature").equals(id) || !usedOldFeature(placed, port)) {
            return Optional.empty();
        }
        List<Json> kept = new ArrayList<>(Nodes.items(placed, "placement"));
        for (Json moved : tail(placed)) {
            // The old placement found the ground too, and its biome filter needs that.
            kept.removeIf(modifier ->
                    Nodes.untouched(modifier, moved) && !Nodes.type(moved).equals("heightmap"));
        }
        return Optional.of(Draft.of(placed)
                .put("feature", Nodes.vanillaId(oldId))
                .put("placement", Nodes.list(kept))
                .json());
    }

    /** Several old features now share an id, and differ only in the modifiers. */
    private boolean usedOldFeature(Json placed, Port port) {
        return count == 0
                ? !PlacementChanges.hasOffset(placed)
                : Nodes.same(Nodes.list(tail(placed)), Nodes.list(modifiers(port)));
    }
}
