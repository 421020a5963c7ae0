package io.github.worldlint.rules.measure;

import java.util.Arrays;

/** Joins the solid runs of a chunk's columns into bodies that share faces. Runs are added column by column, upward. */
final class SolidBodies {
    private static final int ANCHOR = 0;

    private int[] columns = new int[1024];
    private int[] froms = new int[1024];
    private int[] tos = new int[1024];
    private int[] parents = new int[1024];
    private boolean[] inTheOpen = new boolean[1024];
    private final int[] firstOfColumn = new int[256];
    private int size = 1;

    /** Hears of a fragment's top block. */
    interface Sighting {
        void at(int column, int y);
    }

    /**
     * @param isAnchored whether it touches the bottom or the top of the terrain
     * @param isInTheOpen whether it has only air above it
     */
    void add(int column, int from, int to, boolean isAnchored, boolean isInTheOpen) {
        if (size == columns.length) {
            columns = Arrays.copyOf(columns, 2 * size);
            froms = Arrays.copyOf(froms, 2 * size);
            tos = Arrays.copyOf(tos, 2 * size);
            parents = Arrays.copyOf(parents, 2 * size);
            inTheOpen = Arrays.copyOf(inTheOpen, 2 * size);
        }
        int run = size++;
        int x = column & 15;
        int z = column >> 4;
        columns[run] = column;
        froms[run] = from;
        tos[run] = to;
        inTheOpen[run] = isInTheOpen;
        // What touches a side may rest on something in the next chunk.
        parents[run] = isAnchored || x == 0 || x == 15 || z == 0 || z == 15 ? ANCHOR : run;
        if (firstOfColumn[column] == 0) {
            firstOfColumn[column] = run;
        }
        if (x > 0) {
            joinWith(run, column - 1);
        }
        if (z > 0) {
            joinWith(run, column - 16);
        }
    }

    /** Counts the loose bodies that can be seen from the sky. Call it once. */
    int countFragments(Sighting sighting) {
        int count = 0;
        for (int run = 1; run < size; run++) {
            if (inTheOpen[run] && root(run) != ANCHOR) {
                count++;
                sighting.at(columns[run], tos[run] - 1);
                parents[root(run)] = ANCHOR;
            }
        }
        return count;
    }

    private void joinWith(int run, int column) {
        for (int other = firstOfColumn[column];
                other != 0 && columns[other] == column && froms[other] < tos[run];
                other++) {
            if (tos[other] > froms[run]) {
                int a = root(run);
                int b = root(other);
                parents[Math.max(a, b)] = Math.min(a, b);
            }
        }
    }

    private int root(int run) {
        int at = run;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
