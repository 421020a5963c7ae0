package io.github.worldlint.rules;

import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.Lookup;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.feature.BiomeFeatures;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A placed feature, with the biomes that run it themselves.
 *
 * @param holder as the first of them lists it
 * @param entries where each lists it
 */
public record Listing(Holder<PlacedFeature> holder, Map<Id, Location> entries) {
    /**
     * By their names, in the order of first mention.
     *
     * @param read hears each look-up, since one may lack the game's data
     */
    public static Map<String, Listing> of(Worldgen worldgen, Collection<Id> biomes, Consumer<Lookup<?>> read) {
        Map<String, Listing> listings = new LinkedHashMap<>();
        for (Id biome : biomes) {
            Lookup<BiomeFeatures> features = worldgen.find(BiomeFeatures.class, biome);
            read.accept(features);
            for (HolderSet<PlacedFeature> step :
                    features.found().map(BiomeFeatures::steps).orElse(List.of())) {
                Lookup<List<Holder<PlacedFeature>>> members = step.find(worldgen, Registry.PLACED_FEATURE);
                read.accept(members);
                for (Holder<PlacedFeature> holder : members.found().orElse(List.of())) {
                    listings.computeIfAbsent(
                                    ListedFeature.nameOf(holder), first -> new Listing(holder, new LinkedHashMap<>()))
                            .entries()
                            .putIfAbsent(biome, holder.at());
                }
            }
        }
        return listings;
    }

    public String name() {
        return ListedFeature.nameOf(holder);
    }

    /** Empty if it is written inline. */
    public Optional<Key> key() {
        return holder instanceof Holder.Named<PlacedFeature> named
                ? Optional.of(Key.of(Registry.PLACED_FEATURE, named.id()))
                : Optional.empty();
    }
}
