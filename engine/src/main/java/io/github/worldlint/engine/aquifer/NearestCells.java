package io.github.worldlint.engine.aquifer;

/** The four cells whose centres are nearest to a block, numbered from 0. Blocks of one column share most of the work. */
final class NearestCells {
    private final AquiferCells cells;
    private final int[] flatDistances = new int[12];
    private final int[] heights = new int[12];
    private final long[] ranked = new long[4];
    private int[] around = {};
    private int x;
    private int z;
    private int band = Integer.MIN_VALUE;

    NearestCells(AquiferCells cells) {
        this.cells = cells;
    }

    void rank(int blockX, int y, int blockZ) {
        if (blockX != x || blockZ != z || Math.floorDiv(y + 1, 12) != band) {
            moveTo(blockX, Math.floorDiv(y + 1, 12), blockZ);
        }
        long first = 1L << 40;
        long second = first;
        long third = first;
        long fourth = first;
        for (int listed = 0; listed < 12; listed++) {
            int dy = heights[listed] - y;
            // Of two at the same distance, the one listed later is nearer.
            long key = (long) (flatDistances[listed] + dy * dy) << 4 | (11 - listed);
            // An insertion without branches, which would be mispredicted half the time.
            long gain = gain(first, key);
            first += gain;
            key -= gain;
            gain = gain(second, key);
            second += gain;
            key -= gain;
            gain = gain(third, key);
            third += gain;
            fourth += gain(fourth, key - gain);
        }
        ranked[0] = first;
        ranked[1] = second;
        ranked[2] = third;
        ranked[3] = fourth;
    }

    /** What to add to {@code held} to make it the lesser of the two. */
    private static long gain(long held, long key) {
        return (key - held) & ((key - held) >> 63);
    }

    private void moveTo(int blockX, int gridY, int blockZ) {
        around = cells.around((blockX - 5) >> 4, gridY, (blockZ - 5) >> 4);
        x = blockX;
        z = blockZ;
        band = gridY;
        for (int listed = 0; listed < 12; listed++) {
            int dx = cells.centreX[around[listed]] - x;
            int dz = cells.centreZ[around[listed]] - z;
            flatDistances[listed] = dx * dx + dz * dz;
            heights[listed] = cells.centreY[around[listed]];
        }
    }

    FluidStatus status(int rank) {
        return cells.status(around[11 - (int) (ranked[rank] & 15)]);
    }

    boolean differ(int a, int b) {
        return status(a).differsFrom(status(b));
    }

    /** The difference of two squared distances. */
    int gap(int nearer, int further) {
        return (int) (ranked[further] >> 4) - (int) (ranked[nearer] >> 4);
    }
}
