package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Listing;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The checked packs' placed features, and what the static rules ask about those that they run in turn. */
final class PlacedFeatures {
    /** @param name its id, or the place where a biome has it inline */
    record Own(String name, PlacedFeature placed, DocumentContext document) {}

    private final StackContext context;
    private @Nullable Map<String, Listing> listings;

    PlacedFeatures(StackContext context) {
        this.context = context;
    }

    /** Those with a file of their own, and those that a biome or a modifier has inline. */
    List<Own> own() {
        List<Own> own = new ArrayList<>();
        for (DocumentContext document : context.checked()) {
            Id id = document.key().id();
            if (document.key().registry() == Registry.PLACED_FEATURE) {
                context.find(PlacedFeature.class, id)
                        .ifPresent(placed -> own.add(new Own(id.toString(), placed, document)));
            } else if ((document.key().registry() == Registry.BIOME
                            || document.key().registry().isModifier())
                    && document.document().nodes().stream()
                            .anyMatch(node -> node.kind() == NodeKind.PLACEMENT_MODIFIER)) {
                for (Listing listing : Listing.of(
                                context.worldgen(),
                                document.key().registry().isModifier() ? modifiedBiomes() : List.of(id),
                                context::get)
                        .values()) {
                    if (listing.holder() instanceof Holder.Inline<PlacedFeature> inline
                            && inline.at().file().equals(document.document().file())) {
                        own.add(new Own(listing.name(), inline.value(), document));
                    }
                }
            }
        }
        return own;
    }

    /** The biomes that run it themselves. Vanilla's are read only if the packs replace one of its placed features. */
    Set<Id> biomesOf(Own feature) {
        if (listings == null) {
            Set<Id> biomes = new LinkedHashSet<>();
            context.stack()
                    .documents(Registry.BIOME)
                    .forEach(document -> biomes.add(document.key().id()));
            biomes.addAll(modifiedBiomes());
            if (context.checked().stream()
                    .anyMatch(document -> document.key().registry() == Registry.PLACED_FEATURE
                            && context.catalogue().contains(document.key()))) {
                context.dimensions()
                        .forEach(dimension -> biomes.addAll(
                                context.get(dimension.findBiomes()).orElse(List.of())));
            }
            listings = Listing.of(context.worldgen(), biomes, context::get);
        }
        Listing listing = listings.get(feature.name());
        return listing == null ? Set.of() : listing.entries().keySet();
    }

    private List<Id> modifiedBiomes() {
        return context.stack().modifiers().targets().stream()
                .filter(key -> key.registry() == Registry.BIOME)
                .map(Key::id)
                .toList();
    }

    /** Unknown if it cannot be read. */
    Feature featureOf(PlacedFeature placed) {
        return context.find(Feature.class, placed.feature())
                .orElseGet(() -> new Feature.Unknown(placed.at(), Obstacle.Cause.MISSING, List.of()));
    }

    /** The placed features that a feature runs. One that cannot be read has an unknown feature. */
    List<PlacedFeature> nestedIn(Feature feature) {
        return feature.nested().stream()
                .flatMap(set -> context
                        .get(set.find(context.worldgen(), Registry.PLACED_FEATURE))
                        .orElse(List.of(new Holder.Unknown<>(set.at(), Obstacle.Cause.MISSING)))
                        .stream())
                .map(holder -> context.find(PlacedFeature.class, holder)
                        .orElseGet(() -> new PlacedFeature(
                                holder.at(), new Holder.Unknown<>(holder.at(), Obstacle.Cause.MISSING), List.of())))
                .toList();
    }

    /** A placed feature, and then all that its selectors run at its position, at any depth. */
    List<PlacedFeature> withChoices(PlacedFeature root) {
        List<PlacedFeature> all = new ArrayList<>(List.of(root));
        Set<Feature> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int i = 0; i < all.size(); i++) {
            Feature feature = featureOf(all.get(i));
            if (feature.isSelector() && seen.add(feature)) {
                all.addAll(nestedIn(feature));
            }
        }
        return all;
    }
}
