package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.json.Json;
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
    private static final List<String> NAMES = List.of(
            "raw_generation",
            "lakes",
            "local_modifications",
            "underground_structures",
            "surface_structures",
            "strongholds",
            "underground_ores",
            "underground_decoration",
            "fluid_springs",
            "vegetal_decoration",
            "top_layer_modification");

    /**
     * @param name the id, or for an inline feature a phrase that no other feature of the step has
     * @param inline the definition, if it is written in place
     */
    record Entry(String name, Location at, Optional<Json> inline) {}

    /** The steps with two features or more of the biome that wins in the stack. */
    static List<FeatureStep> of(Analysis analysis, Rule rule, Id biome) {
        return analysis.written(rule, Key.of(Registry.BIOME, biome))
                .map(json -> read(biome, json, (tag, at) -> members(analysis, rule, tag, at)))
                .orElse(List.of());
    }

    /** A member is placed where the biome names the tag, unless only the tag's file is the checked packs'. */
    private static List<Entry> members(Analysis analysis, Rule rule, Key tag, Location named) {
        Map<Id, Location> places = new HashMap<>();
        analysis.stack().referencesFrom(tag).stream()
                .filter(reference ->
                        !reference.target().isTag() && reference.at().isChecked())
                .forEach(reference -> places.putIfAbsent(reference.target().id(), reference.at()));
        return analysis
                .attempt(rule, () -> Optional.of(analysis.worldgen().tag(tag.registry(), tag.id())))
                .orElse(List.of())
                .stream()
                .map(id -> new Entry(
                        id.toString(), named.isChecked() ? named : places.getOrDefault(id, named), Optional.empty()))
                .toList();
    }

    /**
     * Reads what it can of a biome that may be faulty, so that a fault elsewhere in the file hides no cycle.
     *
     * @param members expands a tag
     */
    static List<FeatureStep> read(Id biome, Json json, BiFunction<Key, Location, List<Entry>> members) {
        List<FeatureStep> steps = new ArrayList<>();
        List<Json> written = json.find("features").orElse(null) instanceof Json.Arr list ? list.items() : List.of();
        for (int index = 0; index < written.size(); index++) {
            Json step = written.get(index);
            Optional<Key> tag = step instanceof Json.Str text && text.value().startsWith("#")
                    ? Id.parse(text.value().substring(1)).map(id -> Key.tag(Registry.PLACED_FEATURE, id))
                    : Optional.empty();
            List<Entry> entries = tag.isPresent() ? members.apply(tag.get(), step.at()) : listed(biome, step);
            if (entries.size() > 1) {
                steps.add(new FeatureStep(biome, index, step.at(), tag, entries));
            }
        }
        return steps;
    }

    private static List<Entry> listed(Id biome, Json step) {
        List<Entry> entries = new ArrayList<>();
        for (Json item : step instanceof Json.Arr list ? list.items() : List.<Json>of()) {
            if (item instanceof Json.Str text) {
                Id.parse(text.value())
                        .ifPresent(id -> entries.add(new Entry(id.toString(), item.at(), Optional.empty())));
            } else if (item instanceof Json.Obj) {
                String name = "the inline feature at " + item.at().pointer() + " of " + biome;
                entries.add(new Entry(name, item.at(), Optional.of(item)));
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
        return "step " + index + (index < NAMES.size() ? " (" + NAMES.get(index) + ")" : "");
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
