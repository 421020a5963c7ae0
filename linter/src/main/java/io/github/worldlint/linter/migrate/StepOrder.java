package io.github.worldlint.linter.migrate;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The order that the biomes of one dimension impose on the placed features of each generation step. */
final class StepOrder {
    private final Map<Integer, Map<String, Set<String>>> successors = new HashMap<>();

    /** Whether some biomes, each given as the features of each step, form no cycle. */
    static boolean agree(Collection<List<List<String>>> biomes) {
        StepOrder order = new StepOrder();
        return biomes.stream().allMatch(steps -> order.add(steps).equals(steps));
    }

    /** Adds a biome, and gives its steps in the nearest order that agrees with the biomes before it. */
    List<List<String>> add(List<List<String>> steps) {
        List<List<String>> ordered = new ArrayList<>();
        for (List<String> step : steps) {
            ordered.add(add(successors.computeIfAbsent(ordered.size(), index -> new HashMap<>()), step));
        }
        return ordered;
    }

    private static List<String> add(Map<String, Set<String>> graph, List<String> step) {
        Map<String, Set<String>> waiting = new LinkedHashMap<>();
        step.forEach(feature -> waiting.put(feature, reachable(graph, feature)));
        List<String> ordered = new ArrayList<>();
        while (!waiting.isEmpty()) {
            String next = waiting.keySet().stream()
                    .filter(feature -> waiting.values().stream().noneMatch(later -> later.contains(feature)))
                    .findFirst()
                    .orElseThrow();
            if (!ordered.isEmpty()) {
                graph.computeIfAbsent(ordered.get(ordered.size() - 1), feature -> new HashSet<>())
                        .add(next);
            }
            ordered.add(next);
            waiting.remove(next);
        }
        return ordered;
    }

    private static Set<String> reachable(Map<String, Set<String>> graph, String start) {
        Set<String> found = new HashSet<>();
        Deque<String> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            graph.getOrDefault(pending.pop(), Set.of()).stream()
                    .filter(found::add)
                    .forEach(pending::push);
        }
        return found;
    }
}
