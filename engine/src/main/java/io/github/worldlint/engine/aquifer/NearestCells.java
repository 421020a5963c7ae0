package io.github.worldlint.engine.aquifer;

/** The four cells whose centres are nearest to a block, numbered from 0. Blocks of one column share most of the work. */
final class NearestCells {
    /** A wall depends on three cells at most, each less than {@link Aquifer#WALL} further than the one before. */
    private static final int TOO_FAR = 2 * Aquifer.WALL - 1;

    private static final long NONE = (long) Integer.MAX_VALUE << 4 | 15;

    private final AquiferCells cells;
    private final long[] ranked = new long[4];

    // The cells that are ranked, in the game's order.
    private final int[] candidates = new int[12];
    private final int[] flatDistances = new int[12];
    private final int[] heights = new int[12];
    private int count;

    // The blocks that they are ranked for.
    private int x;
    private int z;
    private int fromY;
    private int toY;

    NearestCells(AquiferCells cells) {
        this.cells = cells;
    }

    void rank(int blockX, int y, int blockZ) {
        if (blockX != x || blockZ != z || y < fromY || y >= toY) {
            moveTo(blockX, Math.floorDiv(y + 1, 12), blockZ);
        }
        long first = NONE;
        long second = NONE;
        long third = NONE;
        long fourth = NONE;
        for (int listed = 0; listed < count; listed++) {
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
        int[] around = cells.around((blockX - 5) >> 4, gridY, (blockZ - 5) >> 4);
        x = blockX;
        z = blockZ;
        fromY = 12 * gridY - 1;
        toY = fromY + 12;
        count = 12;
        for (int listed = 0; listed < 12; listed++) {
            int cell = around[listed];
            int dx = cells.centreX[cell] - blockX;
            int dz = cells.centreZ[cell] - blockZ;
            candidates[listed] = cell;
            flatDistances[listed] = dx * dx + dz * dz;
            heights[listed] = cells.centreY[cell];
        }
    }

    /**
     * Keeps only the cells that can decide one of some blocks, which have the same twelve cells around them. The ranks then serve
     * for answers, but not for fluid updates.
     */
    void narrow(int blockX, int from, int to, int blockZ) {
        moveTo(blockX, Math.floorDiv(from + 1, 12), blockZ);
        int nearest = Integer.MAX_VALUE;
        for (int listed = 0; listed < 12; listed++) {
            int key = distance(listed, (from + to) >> 1) << 4 | listed;
            nearest += (key - nearest) & ((key - nearest) >> 31);
        }
        // The difference of two squared distances is linear in y, so it is least at an end.
        int lowLimit = distance(nearest & 15, from) + TOO_FAR;
        int highLimit = distance(nearest & 15, to - 1) + TOO_FAR;
        int kept = 0;
        for (int listed = 0; listed < 12; listed++) {
            int isNear = ((distance(listed, from) - lowLimit) | (distance(listed, to - 1) - highLimit)) >>> 31;
            candidates[kept] = candidates[listed];
            flatDistances[kept] = flatDistances[listed];
            heights[kept] = heights[listed];
            kept += isNear;
        }
        count = kept;
        fromY = from;
        toY = to;
    }

    private int distance(int listed, int y) {
        int dy = heights[listed] - y;
        return flatDistances[listed] + dy * dy;
    }

    /** What is plain among the cells that are kept. */
    Calm calm() {
        return Calm.among(cells, candidates, count);
    }

    FluidStatus status(int rank) {
        return cells.status(candidates[11 - (int) (ranked[rank] & 15)]);
    }

    boolean differ(int a, int b) {
        return status(a).differsFrom(status(b));
    }

    /** The difference of two squared distances. */
    int gap(int nearer, int further) {
        return (int) (ranked[further] >> 4) - (int) (ranked[nearer] >> 4);
    }
}
