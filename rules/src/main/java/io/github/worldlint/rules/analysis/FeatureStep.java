package io.github.worldlint.rules.analysis;

import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.load.StackModifiers;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.feature.BiomeFeatures;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;

/**
 * The placed features that one biome lists in one step.
 *
 * @param tag the tag that the step is written as, if it is one
 */
record FeatureStep(Id biome, int index, Location at, Optional<Key> tag, List<Entry> entries) {

    /**
     * @param name the id, or for an inline feature a phrase that no other feature of the step has
     * @param inlineIn the biome that holds its definition, if that is written in place
     * @param addedBy the modifier that appends it, if the biome's own file does not list it
     */
    record Entry(String name, Location at, Optional<Id> inlineIn, Optional<Id> addedBy) {
        Entry(String name, Location at, Optional<Id> inlineIn) {
            this(name, at, inlineIn, Optional.empty());
        }
    }

    /** The steps with two features or more of the biome that wins in the stack, which may be faulty. */
    static List<FeatureStep> of(StackContext context, Id biome) {
        return context
                .find(BiomeFeatures.class, biome)
                .map(features -> read(biome, features, (tag, at) -> members(context, tag, at)))
                .orElse(List.of())
                .stream()
                .map(step -> step.withModifiers(context.stack().modifiers()))
                .toList();
    }

    /** An inline feature that a modifier adds is one and the same in all its biomes. */
    private FeatureStep withModifiers(StackModifiers modifiers) {
        return withEntries(entries.stream()
                .map(entry -> modifiers
                        .holding(entry.at())
                        .map(file -> file.key().id())
                        .map(id -> new Entry(
                                entry.inlineIn().isEmpty()
                                        ? entry.name()
                                        : "the inline feature at " + entry.at().pointer() + " of " + id,
                                entry.at(),
                                entry.inlineIn(),
                                Optional.of(id)))
                        .orElse(entry))
                .toList());
    }

    boolean isModified() {
        return entries.stream().anyMatch(entry -> entry.addedBy().isPresent());
    }

    /** As {@link #of}, for vanilla's own file. It names no tag. */
    static List<FeatureStep> ofVanilla(StackContext context, Id biome) {
        return context.vanilla(BiomeFeatures.class, biome)
                .map(features -> read(biome, features, (tag, at) -> List.of()))
                .orElse(List.of());
    }

    /** A member is placed where the biome names the tag, unless only the tag's file is the checked packs'. */
    private static List<Entry> members(StackContext context, Key tag, Location named) {
        Map<Id, Location> places = new HashMap<>();
        context.stack().referencesFrom(tag).stream()
                .filter(reference ->
                        !reference.target().isTag() && reference.at().isChecked())
                .forEach(reference -> places.putIfAbsent(reference.target().id(), reference.at()));
        return context.get(context.worldgen().findTag(tag.registry(), tag.id())).orElse(List.of()).stream()
                .map(id -> new Entry(
                        id.toString(), named.isChecked() ? named : places.getOrDefault(id, named), Optional.empty()))
                .toList();
    }

    /** @param members expands a tag */
    private static List<FeatureStep> read(
            Id biome, BiomeFeatures features, BiFunction<Key, Location, List<Entry>> members) {
        List<FeatureStep> steps = new ArrayList<>();
        for (int index = 0; index < features.steps().size(); index++) {
            HolderSet<PlacedFeature> step = features.steps().get(index);
            Optional<Key> tag = step instanceof HolderSet.Tag<PlacedFeature> named
                    ? Optional.of(Key.tag(Registry.PLACED_FEATURE, named.id()))
                    : Optional.empty();
            List<Entry> entries = step instanceof HolderSet.Listed<PlacedFeature> list
                    ? listed(biome, list)
                    : members.apply(tag.orElseThrow(), step.at());
            if (entries.size() > 1) {
                steps.add(new FeatureStep(biome, index, step.at(), tag, entries));
            }
        }
        return steps;
    }

    private static List<Entry> listed(Id biome, HolderSet.Listed<PlacedFeature> step) {
        List<Entry> entries = new ArrayList<>();
        for (Holder<PlacedFeature> item : step.holders()) {
            if (item instanceof Holder.Named<PlacedFeature> named) {
                entries.add(new Entry(named.id().toString(), item.at(), Optional.empty()));
            } else if (item instanceof Holder.Inline) {
                entries.add(new Entry(
                        "the inline feature at " + item.at().pointer() + " of " + biome,
                        item.at(),
                        Optional.of(biome)));
            }
        }
        return entries;
    }

    FeatureStep withEntries(List<Entry> changed) {
        return new FeatureStep(biome, index, at, tag, changed);
    }

    List<String> features() {
        return entries.stream().map(Entry::name).toList();
    }

    /** Where a feature is listed last. */
    Location placeOf(String feature) {
        return entries.get(features().lastIndexOf(feature)).at();
    }

    boolean listsBefore(String first, String second) {
        List<String> features = features();
        return features.contains(first) && features.indexOf(first) < features.lastIndexOf(second);
    }

    /** Such as "step 9 (vegetal_decoration)". */
    String title() {
        return ListedFeature.stepTitle(index);
    }

    /** The graph that the game sorts: an edge leads from each feature to the next in its list. */
    static Graph<String, DefaultEdge> graph(Collection<FeatureStep> steps) {
        Graph<String, DefaultEdge> graph = new DefaultDirectedGraph<>(null, DefaultEdge::new, false);
        for (FeatureStep step : steps) {
            List<String> features = step.features();
            for (int i = 1; i < features.size(); i++) {
                Graphs.addEdgeWithVertices(graph, features.get(i - 1), features.get(i));
            }
        }
        return graph;
    }
}
