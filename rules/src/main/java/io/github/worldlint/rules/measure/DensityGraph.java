package io.github.worldlint.rules.measure;

import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.NoiseParameters;
import io.github.worldlint.schema.model.Worldgen;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The nodes that density functions reach, through references too. Each counts once, however often it is used. */
public final class DensityGraph {
    private final Worldgen worldgen;
    private final List<DensityFunction> nodes = new ArrayList<>();
    private final IdentityHashMap<DensityFunction, DensityFunction> parents = new IdentityHashMap<>();

    public DensityGraph(Worldgen worldgen) {
        this.worldgen = worldgen;
    }

    public static DensityGraph of(Worldgen worldgen, DensityFunction root) {
        DensityGraph graph = new DensityGraph(worldgen);
        graph.add(root);
        return graph;
    }

    /** Gives the nodes that are new, nearest to the root first. */
    public List<DensityFunction> add(DensityFunction root) {
        int first = nodes.size();
        visit(root, root);
        for (int next = first; next < nodes.size(); next++) {
            DensityFunction parent = nodes.get(next);
            inputs(parent).forEach(input -> visit(input, parent));
        }
        return List.copyOf(nodes.subList(first, nodes.size()));
    }

    public List<DensityFunction> nodes() {
        return nodes;
    }

    public boolean contains(Node node) {
        return node instanceof DensityFunction function && parents.containsKey(function);
    }

    /** A shortest way from the root to a node. */
    public List<DensityFunction> pathTo(DensityFunction node) {
        Deque<DensityFunction> path = new ArrayDeque<>();
        Set<DensityFunction> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (DensityFunction at = node; at != null && seen.add(at); at = parents.get(at)) {
            path.addFirst(at);
        }
        return List.copyOf(path);
    }

    public List<DensityFunction> inputs(DensityFunction node) {
        return node.inputs(worldgen);
    }

    public Optional<NoiseParameters> noiseOf(DensityFunction node) {
        if (node instanceof DensityFunction.Noise noise) {
            return Optional.of(noise.noise().resolve(worldgen::noise));
        }
        return node instanceof DensityFunction.Shift shift
                ? Optional.of(shift.noise().resolve(worldgen::noise))
                : Optional.empty();
    }

    private void visit(DensityFunction node, DensityFunction parent) {
        if (parents.putIfAbsent(node, parent) == null) {
            nodes.add(node);
        }
    }
}
