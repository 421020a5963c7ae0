package io.github.worldlint.engine.biome;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the nearest boxes for a whole column of quarts, where only some climate axes change with y. Boxes that agree on
 * those axes form a <em>storey</em>, whose nearest box is the same at every height and so is searched for once.
 */
final class ColumnSearch {
    /** With more storeys than this, a search per quart is faster. */
    private static final int MAX_STOREYS = 24;

    private final ClimateTree tree;
    private final int[] varying;
    private final ClimateTree.Branch[] storeys;

    /** Each box's place in the tree's depth-first order, which decides ties. */
    private final int[] order;

    /** @param varying the axes that depend on y */
    ColumnSearch(ClimateTree tree, int[] varying) {
        this.tree = tree;
        this.varying = varying;
        this.order = new int[tree.leaves.length];
        number(tree.root, 0);
        Map<List<Integer>, Integer> numbers = new HashMap<>();
        int[] storeyOf = new int[order.length];
        for (int box = 0; box < order.length && numbers.size() <= MAX_STOREYS; box++) {
            List<Integer> ranges = new ArrayList<>();
            for (int axis : varying) {
                Collections.addAll(ranges, tree.leaves[box].bounds[2 * axis], tree.leaves[box].bounds[2 * axis + 1]);
            }
            storeyOf[box] = numbers.computeIfAbsent(ranges, key -> numbers.size());
        }
        this.storeys = new ClimateTree.Branch[numbers.size() > MAX_STOREYS ? 0 : numbers.size()];
        Arrays.setAll(storeys, storey -> Objects.requireNonNull(prune(tree.root, storeyOf, storey)));
    }

    private int number(ClimateTree.Branch branch, int first) {
        if (branch.box >= 0) {
            order[branch.box] = first;
            return first + 1;
        }
        int next = first;
        for (ClimateTree.Branch child : branch.children) {
            next = number(child, next);
        }
        return next;
    }

    /** The tree of one storey's boxes, in the same order. */
    private static ClimateTree.@Nullable Branch prune(ClimateTree.Branch branch, int[] storeyOf, int storey) {
        if (branch.box >= 0) {
            return storeyOf[branch.box] == storey ? branch : null;
        }
        List<ClimateTree.Branch> kept = new ArrayList<>();
        for (ClimateTree.Branch child : branch.children) {
            ClimateTree.Branch pruned = prune(child, storeyOf, storey);
            if (pruned != null) {
                kept.add(pruned);
            }
        }
        if (kept.size() <= 1) {
            return kept.isEmpty() ? null : kept.get(0);
        }
        return new ClimateTree.Branch(kept.toArray(new ClimateTree.Branch[0]));
    }

    private int lowest(ClimateTree.Branch branch) {
        return branch.bounds[2 * varying[0]];
    }

    /** One column, which remembers each storey's nearest box and how far that is on the constant axes. */
    final class Column {
        private final int[] boxes;
        private final long[] distances = new long[storeys.length];
        private int last = -1;

        /** Up to this value of the one axis that varies, {@link #last} is nearest. */
        private long settledUpTo = Long.MIN_VALUE;

        /** @param neighbour a column nearby, whose answers are good first guesses */
        Column(@Nullable Column neighbour) {
            boxes = neighbour == null ? new int[storeys.length] : neighbour.boxes.clone();
            if (neighbour == null) {
                Arrays.fill(boxes, -1);
            }
            Arrays.fill(distances, -1);
        }

        int nearest(long[] target) {
            if (!ClimateTree.isSane(target)) {
                return tree.nearest(target, -1);
            }
            if (storeys.length == 0) {
                last = tree.nearestBelow(tree.root, target, last);
                return last;
            }
            if (varying.length == 1 && target[varying[0]] <= settledUpTo) {
                return last;
            }
            long best = Long.MAX_VALUE;
            int box = 0;
            for (int storey = 0; storey < storeys.length; storey++) {
                long vertical = 0;
                for (int axis : varying) {
                    long gap = storeys[storey].gap(target, axis);
                    vertical += gap * gap;
                }
                if (vertical > best) {
                    continue;
                }
                if (distances[storey] < 0) {
                    boxes[storey] = tree.nearestBelow(storeys[storey], target, boxes[storey]);
                    distances[storey] = tree.leaves[boxes[storey]].distance(target) - vertical;
                }
                long distance = vertical + distances[storey];
                if (distance < best || (distance == best && order[boxes[storey]] < order[box])) {
                    best = distance;
                    box = boxes[storey];
                }
            }
            // Below every storey, as in the sky, one that begins lowest only gains on the others.
            if (varying.length == 1
                    && target[varying[0]] < lowest(tree.root)
                    && lowest(tree.leaves[box]) == lowest(tree.root)) {
                settledUpTo = target[varying[0]];
                last = box;
            }
            return box;
        }
    }
}
