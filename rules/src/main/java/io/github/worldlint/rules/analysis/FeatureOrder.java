package io.github.worldlint.rules.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DirectedAcyclicGraph;
import org.jgrapht.graph.GraphCycleProhibitedException;

/** What some biomes agree on about the order of one step's features. */
final class FeatureOrder {
    private final DirectedAcyclicGraph<String, DefaultEdge> graph =
            new DirectedAcyclicGraph<>(null, DefaultEdge::new, false);

    /** Takes in a biome's list, after the move that it needs to agree, if it needs one. */
    Optional<FeatureMove> fit(FeatureStep step) {
        List<String> features = List.copyOf(new LinkedHashSet<>(step.features()));
        features.forEach(graph::addVertex);
        List<String> order = features;
        if (!add(features)) {
            order = nearestOrder(features, graph::getAncestors);
            add(order);
        }
        return order.equals(step.features()) ? Optional.empty() : Optional.of(new FeatureMove(step, order));
    }

    /** The features that must come before one. */
    Set<String> before(String feature) {
        return graph.containsVertex(feature) ? graph.getAncestors(feature) : Set.of();
    }

    private boolean add(List<String> features) {
        List<DefaultEdge> added = new ArrayList<>();
        try {
            for (int i = 1; i < features.size(); i++) {
                Optional.ofNullable(graph.addEdge(features.get(i - 1), features.get(i)))
                        .ifPresent(added::add);
            }
            return true;
        } catch (GraphCycleProhibitedException disagreement) {
            graph.removeAllEdges(added);
            return false;
        }
    }

    /**
     * An order that puts each feature after those that must come before it, and otherwise changes little. Holding back
     * what comes too early and pulling forward what comes too late both give one; the one that a single move reaches is
     * the better.
     */
    static List<String> nearestOrder(List<String> features, Function<String, Set<String>> before) {
        Map<String, Set<String>> earlier = new HashMap<>();
        features.forEach(feature -> earlier.put(feature, before.apply(feature)));
        BiPredicate<String, String> precedes =
                (first, second) -> earlier.getOrDefault(second, Set.of()).contains(first);
        List<String> heldBack = holdBack(features, precedes);
        List<String> pulledForward =
                reversed(holdBack(reversed(features), (first, second) -> precedes.test(second, first)));
        return FeatureMove.movedAlone(features, heldBack).isEmpty()
                        && FeatureMove.movedAlone(features, pulledForward).isPresent()
                ? pulledForward
                : heldBack;
    }

    private static List<String> holdBack(List<String> features, BiPredicate<String, String> precedes) {
        List<String> waiting = new ArrayList<>(features);
        List<String> order = new ArrayList<>();
        while (!waiting.isEmpty()) {
            String next = waiting.stream()
                    .filter(feature -> waiting.stream().noneMatch(other -> precedes.test(other, feature)))
                    .findFirst()
                    .orElse(waiting.get(0));
            waiting.remove(next);
            order.add(next);
        }
        return order;
    }

    private static List<String> reversed(List<String> features) {
        List<String> copy = new ArrayList<>(features);
        Collections.reverse(copy);
        return copy;
    }
}
