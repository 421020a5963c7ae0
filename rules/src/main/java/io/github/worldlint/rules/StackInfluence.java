package io.github.worldlint.rules;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.pack.PackFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which parts of vanilla the packs of a stack can have a bearing on, told from their own files alone. */
final class StackInfluence {
    private static final Set<Registry> STRUCTURES = EnumSet.of(Registry.STRUCTURE, Registry.STRUCTURE_SET);
    private static final Set<Registry> TERRAIN = EnumSet.of(
            Registry.WORLD_PRESET,
            Registry.DIMENSION_TYPE,
            Registry.NOISE_SETTINGS,
            Registry.DENSITY_FUNCTION,
            Registry.NOISE,
            Registry.MATERIAL_RULE,
            Registry.MATERIAL_CONDITION,
            Registry.BIOME,
            Registry.CARVER,
            Registry.MULTI_NOISE_BIOME_SOURCE_PARAMETER_LIST);

    private final LoadedStack stack;
    private final Set<Key> terrainBlockTags = new LinkedHashSet<>();
    private @Nullable List<Key> overrides;
    private @Nullable Boolean changesStructures;

    StackInfluence(LoadedStack stack) {
        this.stack = stack;
        for (Id tag : stack.catalogue().terrainTags()) {
            terrainBlockTags.add(Key.tag(Registry.BLOCK, tag));
            stack.catalogue().blockTag(tag).orElseThrow().nestedTags().stream()
                    .sorted()
                    .forEach(nested -> terrainBlockTags.add(Key.tag(Registry.BLOCK, nested)));
        }
    }

    /** The packs' keys that replace, modify or add to one of vanilla's which bears on chunks. */
    private synchronized List<Key> overrides() {
        if (overrides == null) {
            // Tags of presets only fill the menu.
            overrides = stack.packs().keys().stream()
                    .filter(key -> key.registry().kind() == Registry.Kind.DOCUMENT
                            ? stack.catalogue().contains(key)
                            : terrainBlockTags.contains(key))
                    .filter(key -> !key.isTag()
                            || EnumSet.of(Registry.BLOCK, Registry.BIOME).contains(key.registry()))
                    .collect(Collectors.toCollection(ArrayList::new));
            for (Key target : stack.modifiers().targets()) {
                Key key = target.registry() == Registry.DIMENSION && target.id().isMinecraft()
                        ? Key.of(Registry.WORLD_PRESET, StackDimensions.NORMAL)
                        : target;
                if (stack.catalogue().contains(key)) {
                    overrides.add(key);
                }
            }
        }
        return overrides;
    }

    synchronized boolean changesStructures() {
        if (changesStructures == null) {
            changesStructures = Stream.concat(stack.packs().keys().stream(), stack.modifiers().targets().stream())
                    .anyMatch(key ->
                            (STRUCTURES.contains(key.registry()) ? !key.isTag() : isBiomeTag(key)) && isChecked(key));
        }
        return changesStructures;
    }

    /** Whether a checked pack has the winning file of an entry or a modifier of it, or any file of a tag. */
    boolean isChecked(Key key) {
        List<PackFile> layers = stack.packs().layers(key);
        return layers.stream()
                        .skip(key.isTag() ? 0 : Math.max(0, layers.size() - 1))
                        .anyMatch(file -> file.owner() == SourceFile.Owner.CHECKED)
                || stack.modifiers().of(key).stream().anyMatch(Document::isChecked);
    }

    /** The block tags that the game's code reads for heightmaps and carving, with the tags inside them. */
    Set<Key> terrainBlockTags() {
        return terrainBlockTags;
    }

    /** If not, vanilla's dimensions need not be read at all. */
    boolean reachesVanilla() {
        return !overrides().isEmpty()
                || stack.modifiers().addsSpawnsTo().stream().anyMatch(stack.catalogue()::contains)
                || (changesStructures()
                        && stack.documents().stream()
                                .filter(document ->
                                        STRUCTURES.contains(document.key().registry()))
                                .anyMatch(this::namesVanillaBiome));
    }

    boolean overridesVanillaTerrain() {
        return overrides().stream()
                .anyMatch(key -> TERRAIN.contains(key.registry()) || key.registry() == Registry.BLOCK);
    }

    private static boolean isBiomeTag(Key key) {
        return key.registry() == Registry.BIOME && key.isTag();
    }

    /** Directly, through the packs' tags, or through one of vanilla's structures. */
    private boolean namesVanillaBiome(Document document) {
        Set<Key> seen = new HashSet<>();
        Deque<Key> pending = new ArrayDeque<>(List.of(document.key()));
        while (!pending.isEmpty()) {
            for (Key target : stack.referencesFrom(pending.remove()).stream()
                    .map(reference -> reference.target())
                    .toList()) {
                if ((target.registry() == Registry.BIOME || target.registry() == Registry.STRUCTURE)
                        && stack.catalogue().contains(target)) {
                    return true;
                } else if (isBiomeTag(target) && seen.add(target)) {
                    pending.add(target);
                }
            }
        }
        return false;
    }
}
