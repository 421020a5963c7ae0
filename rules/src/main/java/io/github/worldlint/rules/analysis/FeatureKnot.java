package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.GraphPath;
import org.jgrapht.alg.connectivity.GabowStrongConnectivityInspector;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.DefaultEdge;

/**
 * Features of one step that all lie on cycles with each other, and the way to untie them.
 *
 * <p>Whatever a biome lists between two features of a knot is in the knot too. So each biome's part is one stretch of
 * its list, and reordering that stretch cannot tie a new knot with the features around it.
 *
 * @param stretches each biome's part, in the order of the biome source
 */
record FeatureKnot(List<FeatureStep> stretches) {
    /** How many biomes are tried as the only one at fault. Each try takes a pass over the knot. */
    private static final int SUSPECTS = 16;

    /** The knots among the lists of one step of one dimension. */
    static List<FeatureKnot> find(List<FeatureStep> steps) {
        Map<String, Integer> component = new HashMap<>();
        List<Set<String>> sets =
                new GabowStrongConnectivityInspector<>(FeatureStep.graph(steps)).stronglyConnectedSets();
        for (int i = 0; i < sets.size(); i++) {
            for (String feature : sets.get(i)) {
                component.put(feature, i);
            }
        }
        Map<Integer, List<FeatureStep>> knots = new LinkedHashMap<>();
        for (FeatureStep step : steps) {
            Map<Integer, List<FeatureStep.Entry>> parts = new LinkedHashMap<>();
            for (FeatureStep.Entry entry : step.entries()) {
                parts.computeIfAbsent(component.get(entry.name()), set -> new ArrayList<>())
                        .add(entry);
            }
            parts.forEach((set, part) -> {
                if (part.size() > 1) {
                    knots.computeIfAbsent(set, unused -> new ArrayList<>()).add(step.withEntries(part));
                }
            });
        }
        return knots.values().stream().map(FeatureKnot::new).toList();
    }

    /** The same knot as another dimension has it, where more biomes or other ones may take part. */
    FeatureKnot with(FeatureKnot other) {
        Map<Id, FeatureStep> merged = new LinkedHashMap<>();
        for (FeatureStep stretch :
                Stream.concat(stretches.stream(), other.stretches.stream()).toList()) {
            merged.merge(stretch.biome(), stretch, FeatureKnot::joined);
        }
        return new FeatureKnot(List.copyOf(merged.values()));
    }

    private static FeatureStep joined(FeatureStep one, FeatureStep other) {
        // Only within one file do places tell the order.
        if (one.isModified() || other.isModified()) {
            return one.entries().size() < other.entries().size() ? other : one;
        }
        boolean oneFirst =
                one.entries().get(0).at().start() <= other.entries().get(0).at().start();
        Set<FeatureStep.Entry> entries = new LinkedHashSet<>((oneFirst ? one : other).entries());
        entries.addAll((oneFirst ? other : one).entries());
        return one.withEntries(List.copyOf(entries));
    }

    /** Edits that together leave no cycle: as few biomes as can be found, and the checked packs' before any other. */
    List<FeatureMove> moves() {
        FeatureOrder agreed = new FeatureOrder();
        List<FeatureMove> moves = new ArrayList<>();
        for (FeatureStep stretch : mostTrustedFirst()) {
            agreed.fit(stretch).ifPresent(moves::add);
        }
        return moves;
    }

    private List<FeatureStep> mostTrustedFirst() {
        Map<List<String>, Integer> votes = new HashMap<>();
        stretches.forEach(stretch -> pairs(stretch).forEach(pair -> votes.merge(pair, 1, Integer::sum)));
        Map<Id, Integer> support = new HashMap<>();
        for (FeatureStep stretch : stretches) {
            pairs(stretch).forEach(pair -> support.merge(stretch.biome(), votes.getOrDefault(pair, 0), Math::min));
        }
        List<FeatureStep> ranked = new ArrayList<>(stretches);
        ranked.sort(Comparator.comparing(FeatureKnot::owner)
                .thenComparing(stretch -> !stretch.isModified())
                .thenComparing(stretch -> support.getOrDefault(stretch.biome(), 0))
                .reversed());
        int last = ranked.size() - 1;
        for (int i = last; i >= 0 && i > last - SUSPECTS && owner(ranked.get(i)) == owner(ranked.get(last)); i--) {
            List<FeatureStep> others = new ArrayList<>(ranked);
            FeatureStep suspect = others.remove(i);
            if (find(others).isEmpty()) {
                others.add(suspect);
                return others;
            }
        }
        return ranked;
    }

    private static SourceFile.Owner owner(FeatureStep stretch) {
        return stretch.entries().stream()
                .map(entry -> entry.at().file().owner())
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    /** Each feature with the next. */
    static List<List<String>> pairs(FeatureStep stretch) {
        List<String> features = stretch.features();
        return IntStream.range(1, features.size())
                .mapToObj(i -> features.subList(i - 1, i + 1))
                .toList();
    }

    /** One link of a cycle, with the biomes that list its two features in this order. */
    record Link(String first, String second, List<FeatureStep> biomes) {}

    /** A short cycle that a move breaks, starting with a link of the moved biome's. */
    List<Link> cycleOf(FeatureMove move) {
        FeatureStep own = move.step();
        List<String> pair = move.undonePair();
        if (pair.get(0).equals(pair.get(1))) {
            // One modifier may repeat it in many biomes.
            return List.of(
                    own.isModified()
                            ? link(pair.get(0), pair.get(1))
                            : new Link(pair.get(0), pair.get(1), List.of(own)));
        }
        Graph<String, DefaultEdge> graph = FeatureStep.graph(stretches);
        GraphPath<String, DefaultEdge> back = BFSShortestPath.findPathBetween(graph, pair.get(1), pair.get(0));
        List<Link> links = new ArrayList<>(List.of(link(pair.get(0), pair.get(1))));
        List<String> path = back.getVertexList();
        int from = 0;
        while (from < path.size() - 1) {
            // A run of links that one biome lists is told as one.
            int to = from + 1;
            while (to + 1 < path.size()
                    && !link(path.get(from), path.get(to + 1)).biomes().isEmpty()) {
                to++;
            }
            links.add(link(path.get(from), path.get(to)));
            from = to;
        }
        return links;
    }

    private Link link(String first, String second) {
        return new Link(
                first,
                second,
                stretches.stream()
                        .filter(stretch -> stretch.listsBefore(first, second))
                        .toList());
    }
}
