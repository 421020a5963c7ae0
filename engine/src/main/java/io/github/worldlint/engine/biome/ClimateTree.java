package io.github.worldlint.engine.biome;

import java.util.Arrays;
import java.util.List;

/**
 * The game's search tree over climate boxes. Its shape matters, since of equally near boxes the first in depth-first
 * order wins.
 */
public final class ClimateTree {
    /** Six climate axes and the offset. */
    static final int AXES = 7;

    private static final long SANE_TARGET = 100_000_000;

    /** A leaf has no children and the index of its box; {@code bounds} holds min and max for each axis in turn. */
    static final class Branch {
        private static final Branch[] NONE = {};
        private static final int[] NO_BOUNDS = {};

        /** A box has one offset, so only the least one of a branch counts. */
        private static final int STRIDE = 2 * AXES - 1;

        final int[] bounds;
        final Branch[] children;
        final int box;

        /** The children's bounds side by side, so that a search touches only the children that it enters. */
        private final int[] childBounds;

        Branch(int[] bounds, int box) {
            this.bounds = bounds;
            this.children = NONE;
            this.childBounds = NO_BOUNDS;
            this.box = box;
        }

        Branch(Branch[] children) {
            this.bounds = children[0].bounds.clone();
            this.childBounds = new int[children.length * STRIDE];
            for (int i = 0; i < children.length; i++) {
                widen(bounds, children[i].bounds, 0);
                System.arraycopy(children[i].bounds, 0, childBounds, i * STRIDE, STRIDE);
            }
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

        /** A child's distance from a sane target, or any number from {@code limit} up if it is no nearer than that. */
        long distanceOf(int child, long[] target, long limit) {
            int at = child * STRIDE;
            long sum = (long) childBounds[at + 12] * childBounds[at + 12];
            for (int axis = 0; axis < AXES - 1 && sum < limit; axis++, at += 2) {
                long above = target[axis] - childBounds[at + 1];
                long below = childBounds[at] - target[axis];
                // Without branches, which would be mispredicted half the time.
                long gap = (above & ~(above >> 63)) + (below & ~(below >> 63));
                sum += gap * gap;
            }
            return sum;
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
     * @param isHalfOpen whether a climate range leaves out its maximum
     */
    ClimateTree(List<int[]> boxes, int width, boolean isHalfOpen) {
        leaves = new Branch[boxes.size()];
        Arrays.setAll(leaves, i -> new Branch(boxes.get(i), i));
        Branch built = TreeBuilder.build(leaves, width);
        root = isHalfOpen ? withoutMaxima(built) : built;
    }

    /** The same tree with each climate maximum one less. Its shape comes from the ranges as written. */
    private Branch withoutMaxima(Branch branch) {
        if (branch.box < 0) {
            return new Branch(
                    Arrays.stream(branch.children).map(this::withoutMaxima).toArray(Branch[]::new));
        }
        int[] bounds = branch.bounds.clone();
        for (int axis = 0; axis < AXES - 1; axis++) {
            bounds[2 * axis + 1]--;
        }
        leaves[branch.box] = new Branch(bounds, branch.box);
        return leaves[branch.box];
    }

    /** Widens a hull to hold the box whose bounds start at an offset. */
    static void widen(int[] hull, int[] bounds, int offset) {
        for (int end = 0; end < 2 * AXES; end += 2) {
            hull[end] = Math.min(hull[end], bounds[offset + end]);
            hull[end + 1] = Math.max(hull[end + 1], bounds[offset + end + 1]);
        }
    }

    /** Whether no distance from a target can overflow. Otherwise only the game's own walk gives the game's answer. */
    static boolean isSane(long[] target) {
        for (long value : target) {
            if (value > SANE_TARGET || value < -SANE_TARGET) {
                return false;
            }
        }
        return true;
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
        if (candidate < 0 && isSane(target)) {
            return nearestBelow(root, target, -1);
        }
        long[] best = {candidate < 0 ? Long.MAX_VALUE : leaves[candidate].distance(target), Math.max(candidate, 0)};
        walk(root, target, best);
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
        long[] best = {(guess < 0 ? descend(branch, target) : leaves[guess]).distance(target) + 1, 0};
        search(branch, target, best);
        return (int) best[1];
    }

    /** A box that is likely to be near: the nearest child's nearest child, and so on. */
    private static Branch descend(Branch top, long[] target) {
        Branch branch = top;
        while (branch.box < 0) {
            int nearest = 0;
            long least = Long.MAX_VALUE;
            for (int i = 0; i < branch.children.length; i++) {
                long distance = branch.distanceOf(i, target, least);
                if (distance < least) {
                    least = distance;
                    nearest = i;
                }
            }
            branch = branch.children[nearest];
        }
        return branch;
    }

    /** As {@link #walk}, for a sane target. */
    private static void search(Branch branch, long[] target, long[] best) {
        for (int i = 0; i < branch.children.length; i++) {
            long distance = branch.distanceOf(i, target, best[0]);
            if (distance < best[0]) {
                Branch child = branch.children[i];
                if (child.box < 0) {
                    search(child, target, best);
                } else {
                    best[0] = distance;
                    best[1] = child.box;
                }
            }
        }
    }

    /** @param best the least distance so far, and its box */
    private static void walk(Branch branch, long[] target, long[] best) {
        for (Branch child : branch.children) {
            long distance = child.distance(target);
            if (distance < best[0]) {
                if (child.box < 0) {
                    walk(child, target, best);
                } else {
                    best[0] = distance;
                    best[1] = child.box;
                }
            }
        }
    }
}
