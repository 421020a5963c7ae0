package io.github.worldlint.rules.terrain;

import io.github.worldlint.rules.JsonContent;
import io.github.worldlint.rules.Listing;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.load.FieldsOnly;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.Reach;
import io.github.worldlint.schema.load.VanillaModels;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Lookup;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.model.feature.BiomeFeatures;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A placed feature of a dimension that the checked packs answer for.
 *
 * @param biomes those in which it is judged
 * @param files the documents that it is made from
 * @param isBorrowed whether it is vanilla's, in a biome of the packs' where vanilla does not have it
 * @param isOwn whether the packs wrote or changed any part of it
 */
record JudgedFeature(Listing listing, Set<Id> biomes, Set<Key> files, boolean isBorrowed, boolean isOwn) {
    private static final Set<Registry> PARTS =
            EnumSet.of(Registry.PLACED_FEATURE, Registry.FEATURE, Registry.BLOCK_STATE_PROVIDER);

    /** Told from the names of the packs' files, so that a stack without features reads nothing more. */
    static boolean mayExist(LoadedStack stack) {
        return Stream.concat(stack.packs().keys().stream(), stack.modifiers().targets().stream())
                .anyMatch(key -> PARTS.contains(key.registry()) || (key.registry() == Registry.BIOME && !key.isTag()));
    }

    /**
     * Faulty ones and a mod's are left out, and so are vanilla's stock features, which find no place in many of its own biomes.
     *
     * @throws UnusableException if it needs game data that is not at hand
     */
    static List<JudgedFeature> in(LoadedStack stack, StackDimension dimension) {
        if (dimension.findDefinition().found().map(Dimension::generator).orElse(null) instanceof Generator.Flat flat
                && !flat.features()) {
            return List.of();
        }
        Map<Key, Boolean> changed = new HashMap<>();
        Predicate<Key> isChanged = key -> PARTS.contains(key.registry())
                && !key.isTag()
                && changed.computeIfAbsent(key, first -> JsonContent.isChanged(stack, key));
        boolean changesVanilla =
                stack.packs().keys().stream().anyMatch(key -> stack.catalogue().contains(key) && isChanged.test(key));
        List<Id> biomes = dimension.biomes().stream()
                .filter(biome -> changesVanilla
                        || stack.packs().packFile(Key.of(Registry.BIOME, biome)).isPresent()
                        || !stack.modifiers().of(Key.of(Registry.BIOME, biome)).isEmpty())
                .toList();
        Map<Id, Set<Id>> inVanilla = new HashMap<>();
        List<JudgedFeature> judged = new ArrayList<>();
        for (Listing listing :
                Listing.of(stack.worldgen(), biomes, JudgedFeature::requireData).values()) {
            Key key = listing.key().orElse(null);
            boolean isVanillas = key != null && stack.catalogue().contains(key);
            Set<Id> borrowers = new LinkedHashSet<>();
            if (key != null && !stack.catalogue().stockFeatures().contains(key.id())) {
                listing.entries().forEach((biome, at) -> {
                    if (at.isChecked()
                            && !inVanilla
                                    .computeIfAbsent(biome, first -> vanillaList(stack, biome))
                                    .contains(key.id())) {
                        borrowers.add(biome);
                    }
                });
            }
            if (!isVanillas || changesVanilla || !borrowers.isEmpty()) {
                Reach reach = reachOf(stack, listing);
                reach.obstacles().forEach(obstacle -> requireData(new Lookup.Blocked<>(obstacle)));
                boolean isOwn = (key == null && listing.holder().at().isChecked())
                        || reach.keys().stream().anyMatch(isChanged);
                if (reach.obstacle().isEmpty()
                        && !(listing.holder() instanceof Holder.Unknown)
                        && !FieldsOnly.isIn(stack, listing.holder(), Registry.PLACED_FEATURE)
                        && (isOwn || !borrowers.isEmpty())) {
                    judged.add(new JudgedFeature(
                            listing,
                            isOwn ? listing.entries().keySet() : borrowers,
                            reach.keys(),
                            !borrowers.isEmpty(),
                            isOwn));
                }
            }
        }
        return judged;
    }

    private static Reach reachOf(LoadedStack stack, Listing listing) {
        Key biome = Key.of(Registry.BIOME, listing.entries().keySet().iterator().next());
        return listing.key()
                .map(key -> stack.reach(List.of(key), Reach.Scope.FEATURES))
                .orElseGet(() -> stack.reachFrom(
                        stack.referencesWithin(biome, listing.holder().at()), Reach.Scope.FEATURES));
    }

    private static Set<Id> vanillaList(LoadedStack stack, Id biome) {
        Set<Id> listed = new HashSet<>();
        if (stack.catalogue().contains(Key.of(Registry.BIOME, biome))) {
            new VanillaModels(stack.packs())
                    .find(BiomeFeatures.class, biome)
                    .orElseThrow()
                    .steps()
                    .forEach(step ->
                            step.refs(stack.worldgen(), Registry.PLACED_FEATURE).forEach(ref -> listed.add(ref.id())));
        }
        return listed;
    }

    private static void requireData(Lookup<?> lookup) {
        lookup.missingGameData().ifPresent(obstacle -> {
            throw new UnusableException(obstacle);
        });
    }

    String name() {
        return listing.name();
    }

    /** Where one of the packs' biomes lists it. */
    Optional<Location> entry() {
        return biomes.stream()
                .map(listing.entries()::get)
                .filter(Location::isChecked)
                .findFirst();
    }

    /** Whether a place lies in its inline definition or in one of its files. */
    boolean holds(LoadedStack stack, Location place) {
        Location own = listing.holder().at();
        return (listing.key().isEmpty()
                        && own.file().name().equals(place.file().name())
                        && own.start() <= place.start()
                        && place.end() <= own.end())
                || files.stream()
                        .flatMap(key -> stack.packs().packFile(key).stream())
                        .anyMatch(
                                file -> file.source().name().equals(place.file().name()));
    }
}
