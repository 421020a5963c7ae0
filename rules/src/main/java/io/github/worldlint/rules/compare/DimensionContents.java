package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.Reach;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.support.Words;
import io.github.worldlint.schema.validate.Reference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The features and structures of a dimension, with the files that they are made from. */
final class DimensionContents {
    private static final Set<Registry> PARTS = EnumSet.of(
            Registry.PLACED_FEATURE,
            Registry.FEATURE,
            Registry.BLOCK_STATE_PROVIDER,
            Registry.STRUCTURE,
            Registry.STRUCTURE_SET,
            Registry.TEMPLATE_POOL,
            Registry.PROCESSOR_LIST,
            Registry.TEMPLATE);

    private static final Set<Key> CODE_TAGS = Stream.of(CodeTag.values())
            .map(tag -> Key.tag(Registry.BLOCK, tag.id()))
            .collect(Collectors.toUnmodifiableSet());

    /** The dimension as it is without the checked packs. */
    record Original(LoadedStack stack, StackDimension dimension) {}

    private final LoadedStack stack;
    private final StackDimension dimension;
    private final Inventory inventory;
    private final Supplier<Optional<Original>> original;

    DimensionContents(
            LoadedStack stack, StackDimension dimension, Inventory inventory, Supplier<Optional<Original>> original) {
        this.original = original;
        this.stack = stack;
        this.dimension = dimension;
        this.inventory = inventory;
    }

    /** Told from the names of the packs' files, so that a stack which leaves vanilla's features and pieces alone reads none of them. */
    boolean mayBeOverridden() {
        return !stack.packs().filteredKeys().isEmpty()
                || Stream.concat(stack.packs().keys().stream(), stack.modifiers().targets().stream())
                        .anyMatch(key -> stack.catalogue().contains(key)
                                && ((key.isTag() && key.registry() == Registry.BIOME)
                                        || PARTS.contains(key.registry())
                                        || CODE_TAGS.contains(key)
                                        || (isBlockTag(key) && key.id().path().contains("replaceable"))));
    }

    /** The files that any of its features or structures is made from. */
    Set<String> reads() {
        StructureFiles structures = structures(Set.of());
        Set<String> reads = featureReads();
        reads.addAll(names(structures.placing()));
        if (mayBeOverridden()) {
            // A structure that the packs take away is no longer among the dimension's.
            original.get()
                    .ifPresent(old -> reads.addAll(
                            names(new StructureFiles(old.stack(), old.dimension(), inventory, Set.of()).placing())));
        }
        structures.byStructure().values().forEach(keys -> reads.addAll(names(keys)));
        return reads;
    }

    /** Whether other structures can start in it than without the checked packs, or in other biomes. */
    boolean movesStructures() {
        return original.get()
                .filter(old -> !startsOf(old.stack(), old.dimension()).equals(startsOf(stack, dimension)))
                .isPresent();
    }

    private static Set<List<?>> startsOf(LoadedStack stack, StackDimension dimension) {
        return dimension.findStructures().found().orElse(List.of()).stream()
                .flatMap(
                        start -> start
                                .structure()
                                .biomes()
                                .findRefs(stack.worldgen(), Registry.BIOME)
                                .found()
                                .orElse(List.of())
                                .stream()
                                .map(Ref::id)
                                .filter(dimension.biomes()::contains)
                                .map(biome -> List.of(start.set(), start.name(), biome)))
                .collect(Collectors.toSet());
    }

    StructureFiles structures(Set<String> changed) {
        return new StructureFiles(stack, dimension, inventory, changed);
    }

    Map<String, Omission> unusableStructures() {
        return unusableStructures(stack);
    }

    /** The packs' structures that are faulty or a mod's, or are in such a set. They may belong to any dimension. */
    static Map<String, Omission> unusableStructures(LoadedStack stack) {
        Map<String, Omission> unusable = new HashMap<>();
        for (Document set : stack.documents(Registry.STRUCTURE_SET)) {
            set.flaw()
                    .ifPresent(flaw -> set.references().stream()
                            .map(Reference::target)
                            .filter(key -> key.registry() == Registry.STRUCTURE)
                            .forEach(key -> unusable.put(Words.name(key.id()), Omission.of(flaw))));
        }
        stack.documents(Registry.STRUCTURE)
                .forEach(structure -> structure
                        .flaw()
                        .ifPresent(
                                flaw -> unusable.put(Words.name(structure.key().id()), Omission.of(flaw))));
        return unusable;
    }

    Set<String> featureReads() {
        List<Reference> listed = new ArrayList<>();
        dimension.biomes().forEach(biome -> listed.addAll(stack.referencesFrom(Key.of(Registry.BIOME, biome))));
        listed.removeIf(reference -> reference.target().registry() != Registry.PLACED_FEATURE);
        Set<String> reads = names(stack.reachFrom(listed, Reach.Scope.FEATURES).keys());
        reads.addAll(commonReads());
        return reads;
    }

    /** What bears on all its features: the biomes' lists, and the tags that the game's code reads. */
    private Set<String> commonReads() {
        Set<Key> keys = new HashSet<>(CODE_TAGS);
        for (Id biome : dimension.biomes()) {
            stack.referencesFrom(Key.of(Registry.BIOME, biome)).stream()
                    .map(Reference::target)
                    .filter(key -> key.isTag()
                            ? key.registry() == Registry.PLACED_FEATURE
                            : key.registry().isModifier())
                    .forEach(keys::add);
        }
        Set<String> reads = names(keys);
        dimension.biomes().forEach(biome -> reads.add(featuresOf(biome)));
        return reads;
    }

    /** In the order of placing, by names of one word. One that is listed in several steps has the step after its name in the later ones. */
    Map<String, ListedFeature> features(World world) {
        Map<String, ListedFeature> features = new LinkedHashMap<>();
        for (ListedFeature feature : world.decorator().features()) {
            Location at = feature.holder().at();
            String name = feature.holder() instanceof Holder.Named<PlacedFeature> named
                    ? Words.name(named.id())
                    : Words.name(firstBiome(world, feature)) + "#" + at.pointer();
            features.put(features.containsKey(name) ? name + "@" + feature.step() : name, feature);
        }
        return features;
    }

    Optional<PlacedFeature> placed(Holder<PlacedFeature> holder) {
        return holder.find(
                id -> stack.worldgen().find(PlacedFeature.class, id).sound().found());
    }

    Reach reach(World world, ListedFeature feature) {
        if (feature.holder() instanceof Holder.Named<PlacedFeature> named) {
            return stack.reach(List.of(Key.of(Registry.PLACED_FEATURE, named.id())), Reach.Scope.FEATURES);
        }
        return stack.reachFrom(
                stack.referencesWithin(
                        Key.of(Registry.BIOME, firstBiome(world, feature)),
                        feature.holder().at()),
                Reach.Scope.FEATURES);
    }

    /** The files that each feature is made from, by its name. */
    Map<String, Set<String>> readsByFeature(World world) {
        Map<String, Set<String>> reads = new HashMap<>();
        features(world).forEach((name, feature) -> {
            Set<String> own = names(reach(world, feature).keys());
            if (feature.holder() instanceof Holder.Inline) {
                own.add(featuresOf(firstBiome(world, feature)));
            }
            reads.put(name, own);
        });
        return reads;
    }

    private String featuresOf(Id biome) {
        return inventory.name(Key.of(Registry.BIOME, biome)) + Inventory.FEATURES;
    }

    private static Id firstBiome(World world, ListedFeature feature) {
        return world.possibleBiomes().get(feature.biomes().nextSetBit(0));
    }

    /** By their {@link Inventory} names, with the tags inside those among them. */
    private Set<String> names(Set<Key> keys) {
        Set<Key> all = new HashSet<>(keys);
        Deque<Key> pending = new ArrayDeque<>(keys.stream().filter(Key::isTag).toList());
        while (!pending.isEmpty() && inventory.hasTags()) {
            stack.referencesFrom(pending.remove()).stream()
                    .map(Reference::target)
                    .filter(key -> key.isTag() && all.add(key))
                    .forEach(pending::add);
        }
        return all.stream().map(inventory::name).collect(Collectors.toCollection(HashSet::new));
    }

    private static boolean isBlockTag(Key key) {
        return key.isTag() && key.registry() == Registry.BLOCK;
    }
}
