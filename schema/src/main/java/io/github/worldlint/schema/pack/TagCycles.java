package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.KosarajuStrongConnectivityInspector;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.MaskSubgraph;

/** Finds tags that require each other. */
final class TagCycles {
    private static final int LONGEST_PATH_SHOWN = 30;
    private static final int USUAL_DEPTH = 8;

    /** A knot of tags, each of which leads back to itself. */
    record Cycle(SortedSet<Key> tags, Finding finding) {}

    private TagCycles() {}

    static List<Cycle> find(Map<Key, List<TagEntry>> tags) {
        // Nearly every stack nests its tags only a few deep, which is shown sooner than the graph library loads.
        Set<Key> unsettled = new HashSet<>(tags.keySet());
        for (int round = 0; round < USUAL_DEPTH; round++) {
            unsettled.removeIf(tag -> requiredAmong(unsettled, tag, tags).isEmpty());
        }
        if (unsettled.isEmpty()) {
            return List.of();
        }
        Graph<Key, DefaultEdge> graph = new DefaultDirectedGraph<>(DefaultEdge.class);
        for (Key tag : new TreeSet<>(unsettled)) {
            for (TagEntry entry : requiredAmong(unsettled, tag, tags)) {
                Graphs.addEdgeWithVertices(graph, tag, entry.target());
            }
        }
        return knots(graph, tags);
    }

    private static List<TagEntry> requiredAmong(Set<Key> among, Key tag, Map<Key, List<TagEntry>> tags) {
        List<TagEntry> required = new ArrayList<>();
        for (TagEntry entry : Objects.requireNonNull(tags.get(tag))) {
            if (entry.required() && entry.target().isTag() && among.contains(entry.target())) {
                required.add(entry);
            }
        }
        return required;
    }

    private static List<Cycle> knots(Graph<Key, DefaultEdge> graph, Map<Key, List<TagEntry>> tags) {
        List<Cycle> cycles = new ArrayList<>();
        for (Set<Key> knot : new KosarajuStrongConnectivityInspector<>(graph).stronglyConnectedSets()) {
            Key any = knot.iterator().next();
            if (knot.size() > 1 || graph.containsEdge(any, any)) {
                SortedSet<Key> sorted = new TreeSet<>(knot);
                cycles.add(new Cycle(
                        sorted,
                        describe(new MaskSubgraph<>(graph, tag -> !knot.contains(tag), edge -> false), sorted, tags)));
            }
        }
        return cycles;
    }

    private static Finding describe(Graph<Key, DefaultEdge> graph, SortedSet<Key> knot, Map<Key, List<TagEntry>> tags) {
        Map.Entry<Key, TagEntry> blamed = knot.stream()
                .flatMap(tag -> requiredAmong(knot, tag, tags).stream().map(entry -> Map.entry(tag, entry)))
                .min(Comparator.comparing(edge -> edge.getValue().at().file().owner()))
                .orElseThrow();
        List<Key> back = BFSShortestPath.findPathBetween(
                        graph, blamed.getValue().target(), blamed.getKey())
                .getVertexList();
        String path = blamed.getKey() + " -> "
                + back.stream().limit(LONGEST_PATH_SHOWN).map(Key::toString).collect(Collectors.joining(" -> "));
        if (back.size() > LONGEST_PATH_SHOWN) {
            path += " -> ... (" + back.size() + " tags in all)";
        }
        return LoadRules.REFERENCE_CYCLE.warning(
                blamed.getValue().at(),
                "The tag `" + blamed.getKey() + "` requires itself (" + path
                        + "), so the game drops every tag on that path.",
                back.size() == 1
                        ? "Remove this entry; a tag file adds to the same tag of the packs below without naming it."
                        : "Remove one of the entries on the path.");
    }
}
