package io.github.worldlint.engine.biome;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * The game's search tree over climate boxes. Its shape matters, since of equally near boxes the first in depth-first
 * order wins.
 */
public final class ClimateTree {
    /** Six climate axes and the offset. */
    static final int AXES = 7;

    /** A leaf has no children and the index of its box; {@code bounds} holds min and max for each axis in turn. */
    static final class Branch {
        private static final Branch[] NONE = {};

        final int[] bounds;
        final Branch[] children;
        final int box;

        Branch(int[] bounds, int box) {
            this.bounds = bounds;
            this.children = NONE;
            this.box = box;
        }

        Branch(Branch[] children) {
            this.bounds = hull(children, 0, children.length);
            this.children = children;
            this.box = -1;
        }

        int middle(int axis) {
            return (bounds[2 * axis] + bounds[2 * axis + 1]) / 2;
        }

        long gap(long[] target, int axis) {
            long above = target[axis] - bounds[2 * axis + 1];
            return above > 0 ? above : Math.max(bounds[2 * axis] - target[axis], 0);
        }

        /** In wrapping arithmetic, as the game's. */
        long distance(long[] target) {
            long sum = (long) bounds[12] * bounds[12];
            for (int axis = 0; axis < AXES - 1; axis++) {
                long gap = gap(target, axis);
                sum += gap * gap;
            }
            return sum;
        }
    }

    final Branch root;
    final Branch[] leaves;

    /**
     * @param boxes min and max for each of the seven axes, per box
     * @param width the most children of a branch
     */
    ClimateTree(List<int[]> boxes, int width) {
        leaves = new Branch[boxes.size()];
        Arrays.setAll(leaves, i -> new Branch(boxes.get(i), i));
        root = build(leaves.clone(), width);
    }

    private static int[] hull(Branch[] branches, int from, int to) {
        int[] hull = branches[from].bounds.clone();
        for (int i = from + 1; i < to; i++) {
            int[] bounds = branches[i].bounds;
            for (int end = 0; end < hull.length; end += 2) {
                hull[end] = Math.min(hull[end], bounds[end]);
                hull[end + 1] = Math.max(hull[end + 1], bounds[end + 1]);
            }
        }
        return hull;
    }

    private static Branch build(Branch[] entries, int width) {
        if (entries.length == 1) {
            return entries[0];
        }
        if (entries.length <= width) {
            return new Branch(sorted(entries, entry -> {
                int sum = 0;
                for (int axis = 0; axis < AXES; axis++) {
                    sum += Math.abs(entry.middle(axis));
                }
                return sum;
            }));
        }
        int size = width;
        while ((long) size * width < entries.length) {
            size *= width;
        }
        // A stable sort by axis d turns the order that starts from d + 1 into the one that starts from d.
        Branch[] order = entries;
        for (int axis = AXES - 1; axis >= 0; axis--) {
            order = byMiddle(order, axis, false);
        }
        Branch[] cheapest = order;
        int cheapestAxis = 0;
        long cheapestCost = Long.MAX_VALUE;
        for (int axis = AXES - 1; axis >= 0; axis--) {
            order = byMiddle(order, axis, false);
            long cost = cost(order, size);
            if (cost <= cheapestCost) {
                cheapest = order;
                cheapestAxis = axis;
                cheapestCost = cost;
            }
        }
        Branch[] groups = new Branch[(entries.length + size - 1) / size];
        for (int i = 0; i < groups.length; i++) {
            groups[i] = build(Arrays.copyOfRange(cheapest, i * size, Math.min((i + 1) * size, entries.length)), width);
        }
        for (int step = AXES - 1; step >= 0; step--) {
            groups = byMiddle(groups, (cheapestAxis + step) % AXES, true);
        }
        return new Branch(groups);
    }

    private static long cost(Branch[] order, int size) {
        long cost = 0;
        for (int from = 0; from < order.length; from += size) {
            int[] hull = hull(order, from, Math.min(from + size, order.length));
            for (int end = 0; end < hull.length; end += 2) {
                cost += hull[end + 1] - hull[end];
            }
        }
        return cost;
    }

    private static Branch[] byMiddle(Branch[] branches, int axis, boolean absolute) {
        return sorted(branches, branch -> absolute ? Math.abs(branch.middle(axis)) : branch.middle(axis));
    }

    /** A stable sort of packed keys, which is several times faster than a comparator before the JIT has warmed up. */
    private static Branch[] sorted(Branch[] branches, ToIntFunction<Branch> key) {
        long[] packed = new long[branches.length];
        for (int i = 0; i < packed.length; i++) {
            packed[i] = (long) key.applyAsInt(branches[i]) << 32 | i;
        }
        Arrays.sort(packed);
        Branch[] sorted = new Branch[branches.length];
        for (int i = 0; i < packed.length; i++) {
            sorted[i] = branches[(int) packed[i]];
        }
        return sorted;
    }

    /**
     * The index of a nearest box.
     *
     * @param target the six quantised climate values
     * @param candidate the box that wins a tie, or -1
     */
    public int nearest(long[] target, int candidate) {
        if (root.box >= 0) {
            return root.box;
        }
        long[] best = {candidate < 0 ? Long.MAX_VALUE : leaves[candidate].distance(target), Math.max(candidate, 0)};
        search(root, target, best);
        return (int) best[1];
    }

    /**
     * The first of the nearest boxes below a branch, for a target whose distances cannot overflow.
     *
     * @param guess one of those boxes, or -1. It speeds the search up but wins no tie.
     */
    int nearestBelow(Branch branch, long[] target, int guess) {
        if (branch.box >= 0) {
            return branch.box;
        }
        long[] best = {guess < 0 ? Long.MAX_VALUE : leaves[guess].distance(target) + 1, 0};
        search(branch, target, best);
        return (int) best[1];
    }

    /** @param best the least distance so far, and its box */
    private static void search(Branch branch, long[] target, long[] best) {
        for (Branch child : branch.children) {
            long distance = child.distance(target);
            if (distance < best[0]) {
                if (child.box < 0) {
                    search(child, target, best);
                } else {
                    best[0] = distance;
                    best[1] = child.box;
                }
            }
        }
    }
}
