package io.github.worldlint.rules.terrain;

import io.github.worldlint.rules.JsonContent;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.VanillaModels;
import io.github.worldlint.schema.model.BiomeSpawns;
import io.github.worldlint.schema.model.Lookup;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.feature.BiomeFeatures;
import io.github.worldlint.schema.model.mob.MobType;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An entry of a biome's lists that is meant to spawn.
 *
 * @param isAdded whether a modifier adds it. It is then one entry for all its biomes, and need only spawn in one of them.
 */
record ListedMob(Id biome, BiomeSpawns.Spawn spawn, MobType mob, boolean isAdded) {
    private static final List<String> FARM_ANIMALS = List.of("sheep", "pig", "chicken", "cow");

    /** The mobs that have next to no ground in vanilla itself, or only where features lay it. */
    private static final Map<String, List<String>> ODDITIES = Map.of(
            "badlands",
            FARM_ANIMALS,
            "eroded_badlands",
            FARM_ANIMALS,
            "ice_spikes",
            List.of("polar_bear"),
            "frozen_ocean",
            List.of("polar_bear"),
            "deep_frozen_ocean",
            List.of("polar_bear"),
            "lush_caves",
            List.of("axolotl"));

    private static final Set<Registry> TERRAIN = EnumSet.of(
            Registry.WORLD_PRESET,
            Registry.DIMENSION,
            Registry.DIMENSION_TYPE,
            Registry.NOISE_SETTINGS,
            Registry.DENSITY_FUNCTION,
            Registry.NOISE,
            Registry.MATERIAL_RULE,
            Registry.MATERIAL_CONDITION);

    /**
     * Those that {@code mob-category} reports as never spawning are left out, and so are slimes, glow squid and bats, which nearly
     * every biome lists.
     *
     * @throws UnusableException if it needs game data that is not at hand
     */
    static List<ListedMob> in(LoadedStack stack, Id biome) {
        List<ListedMob> listed = new ArrayList<>();

        listsOf(stack, biome).forEach((category, spawns) -> {
            for (BiomeSpawns.Spawn spawn : spawns) {
                MobType mob =
                        stack.worldgen().mobFacts().mobs().get(spawn.entity().id());
                if (mob != null
                        && spawn.weight() > 0
                        && !category.equals("misc")
                        && !mob.is("slime", "glow_squid", "bat")) {
                    listed.add(new ListedMob(
                            biome,
                            spawn,
                            mob,
                            stack.modifiers().holding(spawn.entity().at()).isPresent()));
                }
            }
        });
        return listed;
    }

    /** Whether a checked pack has the biome's file, or a modifier that adds to its lists. */
    static boolean isListedByChecked(LoadedStack stack, Id biome) {
        return isChecked(stack, biome) || stack.modifiers().addsSpawnsTo().contains(Key.of(Registry.BIOME, biome));
    }

    private static boolean isChecked(LoadedStack stack, Id biome) {
        return stack.packs().owner(Key.of(Registry.BIOME, biome)).equals(Optional.of(SourceFile.Owner.CHECKED));
    }

    /** Those of a dimension whose fate the packs decide, and only its chunks tell. */
    static List<ListedMob> toSample(LoadedStack stack, StackDimension dimension, List<ListedMob> listed) {
        List<ListedMob> wanted = listed.stream()
                .filter(each -> each.at().isChecked()
                        && each.needsTerrain()
                        && !each.isOddity(stack)
                        && !each.hasDroppedTag(stack))
                .toList();
        boolean changesTerrain = !wanted.isEmpty()
                && dimension.keys().stream()
                        .anyMatch(key ->
                                !key.isTag() && TERRAIN.contains(key.registry()) && JsonContent.isChanged(stack, key));
        Set<ListedMob> open = new LinkedHashSet<>(wanted);
        open.removeIf(each -> !changesTerrain
                && vanillaLists(stack)
                        .getOrDefault(each.biome(), Set.of())
                        .contains(each.mob().id()));
        Set<Location> settled = listed.stream()
                .filter(each -> each.isAdded() && !open.contains(each))
                .map(ListedMob::at)
                .collect(Collectors.toSet());
        open.removeIf(each -> settled.contains(each.at()));
        return own(stack, List.copyOf(open)).stream().flatMap(List::stream).toList();
    }

    /** The {@link #groups} of those that the checked packs wrote, in a modifier or in a biome that is no copy of one of vanilla's. */
    static List<List<ListedMob>> own(LoadedStack stack, List<ListedMob> listed) {
        return groups(listed).stream()
                .filter(group -> group.get(0).isAdded
                        ? group.get(0).at().isChecked()
                        : isChecked(stack, group.get(0).biome) && !isCopy(stack, group.get(0).biome))
                .toList();
    }

    /** Those that may share a finding. */
    static Collection<List<ListedMob>> groups(List<ListedMob> listed) {
        return listed.stream()
                .collect(Collectors.groupingBy(ListedMob::group, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    /** The same for all that one biome's own file lists. */
    Object group() {
        return isAdded ? List.of(biome, at()) : biome;
    }

    private boolean needsTerrain() {
        return (swims() && !mob.is("drowned"))
                || mob.anyOf().stream()
                        .noneMatch(condition -> condition.ground().isEmpty());
    }

    /** That has a finding of its own. */
    private boolean hasDroppedTag(LoadedStack stack) {
        return mob.anyOf().stream()
                .flatMap(condition -> condition.ground().stream())
                .anyMatch(key -> key.isTag() && !stack.tags().exists(key));
    }

    /** In water or in lava. */
    boolean swims() {
        return mob.medium() == MobType.Medium.IN_WATER || mob.medium() == MobType.Medium.IN_LAVA;
    }

    /** Under vanilla's id, or with all the mobs of that biome under another. */
    private boolean isOddity(LoadedStack stack) {
        return ODDITIES.entrySet().stream()
                .filter(odd -> odd.getValue().contains(mob.id().path()))
                .map(odd -> Id.minecraft(odd.getKey()))
                .anyMatch(odd -> odd.equals(biome)
                        || typesOf(stack, biome).equals(vanillaLists(stack).get(odd)));
    }

    /** Whether it has the mobs and the features of one of vanilla's biomes, under any id. */
    private static boolean isCopy(LoadedStack stack, Id biome) {
        Set<Id> types = typesOf(stack, biome);
        List<Id> features = featuresOf(stack, stack.worldgen().find(BiomeFeatures.class, biome));
        return !features.isEmpty()
                && features.stream().allMatch(Id::isMinecraft)
                && vanillaLists(stack).entrySet().stream()
                        .anyMatch(vanilla -> vanilla.getValue().equals(types)
                                && featuresOf(
                                                stack,
                                                new VanillaModels(stack.packs())
                                                        .find(BiomeFeatures.class, vanilla.getKey()))
                                        .equals(features));
    }

    private static List<Id> featuresOf(LoadedStack stack, Lookup<BiomeFeatures> biome) {
        return biome.found().stream()
                .flatMap(features -> features.steps().stream())
                .flatMap(step ->
                        step.findRefs(stack.worldgen(), Registry.PLACED_FEATURE).found().orElse(List.of()).stream())
                .map(Ref::id)
                .toList();
    }

    private static Set<Id> typesOf(LoadedStack stack, Id biome) {
        return listsOf(stack, biome).values().stream()
                .flatMap(List::stream)
                .map(spawn -> spawn.entity().id())
                .collect(Collectors.toSet());
    }

    private static Map<String, List<BiomeSpawns.Spawn>> listsOf(LoadedStack stack, Id biome) {
        return stack.worldgen().find(BiomeSpawns.class, biome).orElseThrow().byCategory();
    }

    private static Map<Id, Set<Id>> vanillaLists(LoadedStack stack) {
        return stack.catalogue().spawning().vanillaLists();
    }

    Location at() {
        return spawn.entity().at();
    }

    /** Such as "`cow` and `pig` never spawn". */
    static String neverSpawn(Stream<MobType> mobs) {
        List<String> names =
                mobs.map(mob -> "`" + Words.name(mob.id()) + "`").distinct().toList();
        return Words.list(names, 20) + (names.size() == 1 ? " never spawns" : " never spawn");
    }
}
