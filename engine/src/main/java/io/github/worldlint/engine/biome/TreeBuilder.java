package io.github.worldlint.engine.biome;

import static io.github.worldlint.engine.biome.ClimateTree.AXES;

import io.github.worldlint.engine.biome.ClimateTree.Branch;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;

/**
 * Builds the game's search tree over climate boxes. The game sorts every branch's boxes seven ways. Here the whole list
 * is sorted once in each way, and a branch hands each child its part of the seven orders.
 */
final class TreeBuilder {
    private static final int ENDS = 2 * AXES;

    private final Branch[] leaves;
    private final int width;

    /** The leaves' bounds in one array, which is faster to read out of order. */
    private final int[] bounds;

    /** For each axis d, the boxes by their middles on d, then d + 1 and so on. A branch has the same part of each. */
    private final int[][] orders = new int[AXES][];

    private final int[] groupOfBox;

    private TreeBuilder(Branch[] leaves, int width) {
        this.leaves = leaves;
        this.width = width;
        this.bounds = new int[leaves.length * ENDS];
        this.groupOfBox = new int[leaves.length];
        for (int box = 0; box < leaves.length; box++) {
            System.arraycopy(leaves[box].bounds, 0, bounds, box * ENDS, ENDS);
        }
    }

    /** @param width the most children of a branch */
    static Branch build(Branch[] leaves, int width) {
        if (leaves.length <= width) {
            return lowest(leaves);
        }
        TreeBuilder builder = new TreeBuilder(leaves, width);
        builder.sortAll();
        return builder.split(0, leaves.length);
    }

    private void sortAll() {
        int[] order = new int[leaves.length];
        Arrays.setAll(order, box -> box);
        // A stable sort by axis d turns the order that starts from d + 1 into the one that starts from d.
        for (int step = 2 * AXES - 2; step >= 0; step--) {
            int axis = step % AXES;
            order = sorted(order, box -> (bounds[box * ENDS + 2 * axis] + bounds[box * ENDS + 2 * axis + 1]) / 2);
            orders[axis] = order;
        }
    }

    /** The branch of more boxes than the width. */
    private Branch split(int from, int to) {
        int size = width;
        while ((long) size * width < to - from) {
            size *= width;
        }
        int cheapest = 0;
        long cheapestCost = Long.MAX_VALUE;
        for (int axis = 0; axis < AXES; axis++) {
            long cost = cost(orders[axis], from, to, size);
            if (cost < cheapestCost) {
                cheapest = axis;
                cheapestCost = cost;
            }
        }
        if (size > width) {
            regroup(cheapest, from, to, size);
        }
        Branch[] groups = new Branch[(to - from + size - 1) / size];
        for (int i = 0; i < groups.length; i++) {
            int start = from + i * size;
            int end = Math.min(start + size, to);
            groups[i] = end - start > width
                    ? split(start, end)
                    : lowest(pick(leaves, Arrays.copyOfRange(orders[cheapest], start, end)));
        }
        for (int step = AXES - 1; step >= 0; step--) {
            int axis = (cheapest + step) % AXES;
            groups = sorted(groups, group -> Math.abs(group.middle(axis)));
        }
        return new Branch(groups);
    }

    private static Branch lowest(Branch[] entries) {
        if (entries.length == 1) {
            return entries[0];
        }
        return new Branch(sorted(entries, entry -> {
            int sum = 0;
            for (int axis = 0; axis < AXES; axis++) {
                sum += Math.abs(entry.middle(axis));
            }
            return sum;
        }));
    }

    /** The sum of the extents of the groups that an order is cut into. */
    private long cost(int[] order, int from, int to, int size) {
        long cost = 0;
        int[] hull = new int[ENDS];
        for (int start = from; start < to; start += size) {
            System.arraycopy(bounds, order[start] * ENDS, hull, 0, ENDS);
            for (int i = Math.min(start + size, to) - 1; i > start; i--) {
                ClimateTree.widen(hull, bounds, order[i] * ENDS);
            }
            for (int end = 0; end < ENDS; end += 2) {
                cost += hull[end + 1] - hull[end];
            }
        }
        return cost;
    }

    /** Moves the boxes of every order into the groups of one axis's order, and keeps their order within a group. */
    private void regroup(int axis, int from, int to, int size) {
        for (int i = from; i < to; i++) {
            groupOfBox[orders[axis][i]] = (i - from) / size;
        }
        for (int[] order : orders) {
            int[] filled = new int[width];
            for (int box : Arrays.copyOfRange(order, from, to)) {
                int group = groupOfBox[box];
                order[from + group * size + filled[group]++] = box;
            }
        }
    }

    private static Branch[] sorted(Branch[] branches, ToIntFunction<Branch> key) {
        int[] indices = new int[branches.length];
        Arrays.setAll(indices, i -> i);
        return pick(branches, sorted(indices, i -> key.applyAsInt(branches[i])));
    }

    private static Branch[] pick(Branch[] branches, int[] indices) {
        Branch[] picked = new Branch[indices.length];
        Arrays.setAll(picked, i -> branches[indices[i]]);
        return picked;
    }

    /** A stable sort of packed keys, which is several times faster than a comparator before the JIT has warmed up. */
    private static int[] sorted(int[] items, IntUnaryOperator key) {
        long[] packed = new long[items.length];
        for (int i = 0; i < packed.length; i++) {
            packed[i] = (long) key.applyAsInt(items[i]) << 32 | i;
        }
        Arrays.sort(packed);
        int[] sorted = new int[items.length];
        for (int i = 0; i < packed.length; i++) {
            sorted[i] = items[(int) packed[i]];
        }
        return sorted;
    }
}
