package io.github.worldlint.schema.change;

import static io.github.worldlint.schema.Registry.BIOME;
import static io.github.worldlint.schema.Registry.BLOCK;
import static io.github.worldlint.schema.Registry.ENTITY_TYPE;
import static io.github.worldlint.schema.Registry.FEATURE;
import static io.github.worldlint.schema.Registry.PLACED_FEATURE;
import static io.github.worldlint.schema.Registry.STRUCTURE;
import static io.github.worldlint.schema.Release.V1_21_10;
import static io.github.worldlint.schema.Release.V1_21_11;
import static io.github.worldlint.schema.Release.V1_21_3;
import static io.github.worldlint.schema.Release.V1_21_4;
import static io.github.worldlint.schema.Release.V1_21_5;
import static io.github.worldlint.schema.Release.V26_1;
import static io.github.worldlint.schema.Release.V26_2;
import static io.github.worldlint.schema.Release.V26_3;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.release.Catalogue;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Vanilla ids and tags that were renamed, removed or given another meaning. */
public final class OldIds {
    /** What became of an id. */
    public enum Fate {
        /** The one successor means the same. */
        RENAMED,
        /** The first successor is the nearest, but not the same. */
        REPLACED,
        /** Nothing succeeds it. For a tag, the successors are the members that it had. */
        REMOVED
    }

    /** @param remedy what to write instead, as a sentence */
    public record OldId(Key key, Release since, Fate fate, List<Key> successors, String remedy) {
        public Evidence evidence() {
            return new Evidence(since, !key.isTag());
        }

        Finding reference(Location at) {
            String problem = "The " + noun() + " " + key + " was " + (fate == Fate.RENAMED ? "renamed" : "removed")
                    + " in " + since.first() + ".";
            Finding hint = hint(at, problem, remedy);
            String written = at.file().text().substring(at.start(), at.end());
            int path = written.lastIndexOf(key.id().path());
            // A patch that was renamed also needs the modifiers that it lost.
            boolean isEnough = fate == Fate.REPLACED || (fate == Fate.RENAMED && key.registry() != FEATURE);
            if (!isEnough || path < 0) {
                return hint;
            }
            Key successor = successors.get(0);
            String text = written.substring(0, path)
                    + successor.id().path()
                    + written.substring(path + key.id().path().length());
            return hint.withFix(Fix.replacing(at, text, "Write `" + successor + "`", fate == Fate.RENAMED));
        }

        Finding file(Location at) {
            String problem = "The game has not looked at the " + noun() + " " + key + " since " + since.first()
                    + ", so this file has no effect on it.";
            String action =
                    fate == Fate.RENAMED ? "Move it to " + successors.get(0).path() + "." : remedy;
            return hint(at, problem, action);
        }

        private Finding hint(Location at, String problem, String action) {
            return LoadRules.OUTDATED_FORMAT
                    .error(at, problem, action)
                    .withSubject(Hints.subject(since.first(), evidence().fatal(), key.toString()));
        }

        private String noun() {
            return key.registry().noun() + (key.isTag() ? " tag" : "");
        }
    }

    /** In 26.1 this tag lost grass blocks, podzol, mycelium, moss and mud. */
    public static final Key DIRT = key(BLOCK, "#dirt");

    /** Holds what {@link #DIRT} used to. */
    public static final Key SUBSTRATE = key(BLOCK, "#substrate_overworld");

    /** In 26.3 this tag lost tuff to {@link #HEIGHT_SPECIFIC_ORES}. */
    public static final Key DEEPSLATE_ORES = key(BLOCK, "#deepslate_ore_replaceables");

    public static final Key HEIGHT_SPECIFIC_ORES = key(BLOCK, "#height_specific_ore_replaceables");
    public static final Key OVERWORLD_CARVABLE = key(BLOCK, "#overworld_carver_replaceables");
    public static final Key NETHER_CARVABLE = key(BLOCK, "#nether_carver_replaceables");

    private static final Set<String> NEW_FUNCTION_NAMES =
            Set.of("final_density", "temperature", "vegetation", "preliminary_surface_level", "chunk_surface_level");

    private static final Map<Key, OldId> ALL = new HashMap<>();

    static {
        renamed(V1_21_10, Registry.ITEM, "chain", "iron_chain");
        renamed(V1_21_10, BLOCK, "chain", "iron_chain");
        replaced(V1_21_3, ENTITY_TYPE, "boat", "oak_boat", "or another wood's");
        replaced(V1_21_3, ENTITY_TYPE, "chest_boat", "oak_chest_boat", "or another wood's");
        replaced(V1_21_5, ENTITY_TYPE, "potion", "splash_potion", "or minecraft:lingering_potion");
        for (Registry registry : List.of(FEATURE, PLACED_FEATURE)) {
            removed(V1_21_3, registry, "seagrass_simple");
            for (String tree : List.of("oak_bees_0002", "fancy_oak_bees_0002", "trees_birch_and_oak")) {
                replaced(V1_21_5, registry, tree, tree + "_leaf_litter", "which adds leaf litter");
            }
        }
        for (String plant :
                List.of("crimson_forest_vegetation", "warped_forest_vegetation", "nether_sprouts", "twisting_vines")) {
            removed(V26_3, FEATURE, plant + "_bonemeal");
        }
        for (MovedModifiers moved : MovedModifiers.ALL) {
            if (!moved.oldId().equals(moved.id())) {
                add(moved.since(), FEATURE, moved.oldId(), Fate.RENAMED, moved.id(), moved.remedy());
            }
        }
        renamed(V1_21_5, BLOCK, "#dead_bush_may_place_on", "#supports_dry_vegetation");
        renamed(V26_1, BLOCK, "#dry_vegetation_may_place_on", "#supports_dry_vegetation");
        renamed(V26_1, BLOCK, "#bamboo_plantable_on", "#supports_bamboo");
        renamed(V26_1, BLOCK, "#small_dripleaf_placeable", "#supports_small_dripleaf");
        renamed(V26_1, BLOCK, "#big_dripleaf_placeable", "#supports_big_dripleaf");
        renamed(V26_1, BLOCK, "#mushroom_grow_block", "#overrides_mushroom_light_requirement");
        renamed(V26_1, BLOCK, "#snow_layer_can_survive_on", "#support_override_snow_layer");
        renamed(V26_1, BLOCK, "#snow_layer_cannot_survive_on", "#cannot_support_snow_layer");
        renamed(V26_2, BLOCK, "#concrete_powder", "#concrete_powders");
        renamed(V26_3, BLOCK, "#convertable_to_mud", "#convertible_to_mud");
        renamed(V26_3, STRUCTURE, "#on_woodland_explorer_maps", "#on_woodland_mansion_maps");
        renamed(V26_3, STRUCTURE, "#on_ocean_explorer_maps", "#on_ocean_monument_maps");
        renamed(V26_3, STRUCTURE, "#on_jungle_explorer_maps", "#on_jungle_pyramid_maps");
        renamed(V26_3, STRUCTURE, "#on_swamp_explorer_maps", "#on_swamp_hut_maps");
        renamed(V26_3, STRUCTURE, "#on_trial_chambers_maps", "#on_buried_trial_chambers_maps");
        String tallFlowers = "sunflower lilac peony rose_bush pitcher_plant";
        add(
                V1_21_4,
                BLOCK,
                "#tall_flowers",
                Fate.REMOVED,
                tallFlowers,
                "List its members in a tag of your own: " + tallFlowers.replace(" ", ", ") + ".");
        String uncarvable = "Carvers now cut every block outside #minecraft:uncarvable. For any other use, list the"
                + " blocks in a tag of your own.";
        add(
                V26_3,
                BLOCK,
                "#" + OVERWORLD_CARVABLE.id().path(),
                Fate.REMOVED,
                "#base_stone_overworld #substrate_overworld #sand #terracotta #iron_ores #copper_ores #snow water gravel"
                        + " suspicious_gravel sandstone red_sandstone calcite packed_ice raw_iron_block raw_copper_block"
                        + " cinnabar sulfur potent_sulfur",
                uncarvable);
        add(
                V26_3,
                BLOCK,
                "#" + NETHER_CARVABLE.id().path(),
                Fate.REMOVED,
                "#base_stone_overworld #base_stone_nether #substrate_overworld #nylium #wart_blocks soul_sand soul_soil",
                uncarvable);
        for (String fluid : List.of("water", "lava")) {
            add(
                    Release.V26_4,
                    Registry.FLUID,
                    "flowing_" + fluid,
                    Fate.REMOVED,
                    "",
                    "Write minecraft:" + fluid + ", which now flows too. Its property `source` tells the two apart.");
        }
        removed(Release.V26_4, Registry.PARTICLE_TYPE, "item_snowball");
        removed(Release.V26_4, Registry.SOUND_EVENT, "intentionally_empty");
        renamed(Release.V26_4, ENTITY_TYPE, "#freeze_immune_entity_types", "#immune_to_freezing");
        replaced(
                Release.V26_4,
                ENTITY_TYPE,
                "#ignores_poison_and_regen",
                "#immune_to_poison",
                "with #minecraft:immune_to_regeneration");
        for (BiomeTag tag : BiomeTag.values()) {
            add(V1_21_11, BIOME, "#" + tag.key().id().path(), Fate.REMOVED, tag.oldMembers(), tag.remedy());
        }
    }

    private OldIds() {}

    /** What had become of an id by 26.3. */
    public static Optional<OldId> find(Key key) {
        return Optional.ofNullable(ALL.get(key)).filter(old -> !old.since().isPreview());
    }

    /** What had become of an id by a release. One that was renamed twice then has the name in between. */
    public static Optional<OldId> find(Key key, Release release) {
        return Optional.ofNullable(ALL.get(key))
                .filter(old -> !release.isBefore(old.since()))
                .map(old -> ALL.values().stream()
                        .filter(later -> later.key().isTag()
                                && later.fate() == Fate.RENAMED
                                && release.isBefore(later.since())
                                && later.successors().equals(old.successors()))
                        .findFirst()
                        .map(later -> new OldId(
                                key, old.since(), Fate.RENAMED, List.of(later.key()), "Write " + later.key() + "."))
                        .orElse(old));
    }

    /** The release in which vanilla began to use an id that an older pack may have chosen for a file of its own. */
    public static Optional<Release> takenIn(Key key) {
        String path = key.id().path();
        if (key.isTag() || !Catalogue.of(Release.newest()).contains(key)) {
            return Optional.empty();
        }
        if (key.registry() == Registry.DENSITY_FUNCTION) {
            boolean isNew = path.equals("end/islands")
                    || path.startsWith("overworld/ore_vein/")
                    || NEW_FUNCTION_NAMES.contains(path.substring(path.indexOf('/') + 1));
            return isNew ? Optional.of(V26_3) : Optional.empty();
        }
        return MovedModifiers.ALL.stream()
                .filter(moved -> key.registry() == FEATURE
                        && moved.id().equals(path)
                        && !moved.oldId().equals(path))
                .map(MovedModifiers::since)
                .findFirst();
    }

    private static void renamed(Release since, Registry registry, String from, String to) {
        add(since, registry, from, Fate.RENAMED, to, "Write " + key(registry, to) + ".");
    }

    private static void replaced(Release since, Registry registry, String from, String to, String caveat) {
        add(since, registry, from, Fate.REPLACED, to, "The nearest is " + key(registry, to) + ", " + caveat + ".");
    }

    private static void removed(Release since, Registry registry, String name) {
        add(since, registry, name, Fate.REMOVED, "", "Nothing succeeds it: take it out, or define one of your own.");
    }

    private static void add(
            Release since, Registry registry, String name, Fate fate, String successors, String remedy) {
        List<Key> keys = Arrays.stream(successors.split(" "))
                .filter(word -> !word.isEmpty())
                .map(word -> key(registry, word))
                .toList();
        ALL.put(key(registry, name), new OldId(key(registry, name), since, fate, keys, remedy));
    }

    private static Key key(Registry registry, String name) {
        return new Key(registry, Id.minecraft(name.replace("#", "")), name.startsWith("#"));
    }
}
