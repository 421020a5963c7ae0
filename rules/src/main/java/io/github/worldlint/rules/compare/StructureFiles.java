package io.github.worldlint.rules.compare;

import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.support.Words;
import io.github.worldlint.schema.validate.Reference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Follows the structures of a dimension to their pools, processors and templates, and through the jigsaws in those. */
final class StructureFiles {
    private static final Set<Registry> PIECES =
            EnumSet.of(Registry.TEMPLATE_POOL, Registry.PROCESSOR_LIST, Registry.TEMPLATE);
    private static final Set<Registry> FEATURES =
            EnumSet.of(Registry.PLACED_FEATURE, Registry.FEATURE, Registry.BLOCK_STATE_PROVIDER);
    private static final Pattern VANILLA_PIECE =
            Pattern.compile("data/minecraft/(structure|worldgen/(template_pool|processor_list))/.*");

    /** The folder of templates that the game's code takes for a type. */
    private static final Map<String, String> FOLDERS = Map.of(
            "igloo",
            "igloo/",
            "shipwreck",
            "shipwreck/",
            "ocean_ruin",
            "underwater_ruin/",
            "ruined_portal",
            "ruined_portal/",
            "nether_fossil",
            "nether_fossils/",
            "end_city",
            "end_city/",
            "woodland_mansion",
            "woodland_mansion/");

    private final LoadedStack stack;
    private final Inventory inventory;
    private final boolean entersVanilla;
    private final Map<Id, Supplier<Set<Key>>> roots = new HashMap<>();
    private final Map<Id, Set<Key>> byStructure = new HashMap<>();
    private final Set<Key> placing = new HashSet<>();

    /** @param changed files that may be gone from this version. Vanilla's pieces are read only if either version replaces one */
    StructureFiles(LoadedStack stack, StackDimension dimension, Inventory inventory, Set<String> changed) {
        this.stack = stack;
        this.inventory = inventory;
        entersVanilla = Stream.concat(inventory.digests().keySet().stream(), changed.stream())
                .anyMatch(VANILLA_PIECE.asMatchPredicate());
        for (StackDimension.Start start : dimension.findStructures().found().orElse(List.of())) {
            Key set = Key.of(Registry.STRUCTURE_SET, start.set());
            Id id = start.holder() instanceof Holder.Named<Structure> named ? named.id() : start.set();
            // The file of a set stands for a structure that is written inside it.
            Key own = start.holder() instanceof Holder.Named ? Key.of(Registry.STRUCTURE, id) : set;

            for (Key key : List.of(set, own)) {
                placing.add(key);
                stack.referencesFrom(key).stream()
                        .map(Reference::target)
                        .filter(Key::isTag)
                        .forEach(placing::add);
            }
            roots.putIfAbsent(id, () -> walk(own, start.structure()));
        }
    }

    /** The files that decide where its structures start. */
    Set<Key> placing() {
        return placing;
    }

    /** The files that each structure is built from. */
    Map<Id, Set<Key>> byStructure() {
        roots.forEach((id, walk) -> byStructure.computeIfAbsent(id, first -> walk.get()));
        return byStructure;
    }

    /** The structures that are built from one of some files. */
    Set<Id> builtFrom(Predicate<String> file) {
        return byStructure().entrySet().stream()
                .filter(entry -> entry.getValue().stream().map(inventory::name).anyMatch(file))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    private Set<Key> walk(Key root, Structure structure) {
        Set<Key> keys = new LinkedHashSet<>(List.of(root));
        Deque<Key> pending = new ArrayDeque<>(keys);
        while (!pending.isEmpty()) {
            next(pending.remove()).filter(this::leadsOn).filter(keys::add).forEach(pending::add);
        }
        String folder = FOLDERS.get(Words.name(structure.type()));
        if (folder != null && entersVanilla) {
            stack.packs().ids(Registry.TEMPLATE).stream()
                    .filter(id -> Words.name(id).startsWith(folder))
                    .forEach(id -> keys.add(Key.of(Registry.TEMPLATE, id)));
        }
        return keys;
    }

    private Stream<Key> next(Key key) {
        if (key.registry() != Registry.TEMPLATE) {
            return stack.referencesFrom(key).stream().map(Reference::target);
        }
        return stack.worldgen().findOutline(key.id()).found().stream()
                .flatMap(outline -> outline.jigsaws().stream())
                .map(jigsaw -> Key.of(Registry.TEMPLATE_POOL, jigsaw.pool()));
    }

    /** Vanilla's features are compared as features, and not again for each village that holds one. */
    private boolean leadsOn(Key key) {
        return !key.isTag()
                && (key.id().isMinecraft()
                        ? entersVanilla && PIECES.contains(key.registry())
                        : PIECES.contains(key.registry()) || FEATURES.contains(key.registry()));
    }
}
