package io.github.worldlint.rules.measure;

import io.github.worldlint.schema.Id;
import java.util.Arrays;
import java.util.BitSet;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The block of each column of a chunk that counts as its surface: the top, or under a roof the highest floor. */
public final class Surface {
    static final short NONE = Short.MIN_VALUE;

    /** By column, x fastest. */
    final short[] heights = new short[256];

    /** Columns with a dry surface. */
    int dry;

    /** Columns with fluid in place of one. */
    int wet;

    /** Dry columns whose surface is the default block. */
    final BitSet bare = new BitSet();

    int wetColumn = -1;

    final BitSet isDry = new BitSet();

    /** Of a few columns. */
    final SortedMap<Integer, Id> biomes = new TreeMap<>();

    Surface() {
        Arrays.fill(heights, NONE);
    }

    void addDry(int column, int y, boolean isBare) {
        heights[column] = (short) y;
        dry++;
        isDry.set(column);
        bare.set(column, isBare);
    }

    /** @param y of the bed, or {@link #NONE} */
    void addWet(int column, int y) {
        heights[column] = (short) y;
        wet++;
        wetColumn = column;
    }

    /** The columns whose surface is at a height or above it. */
    public int countFrom(int y) {
        int count = 0;
        for (short height : heights) {
            count += height != NONE && height >= y ? 1 : 0;
        }
        return count;
    }

    /** The dry columns whose surface is below a height. */
    public IntStream dryBelow(int y) {
        return isDry.stream().filter(column -> heights[column] < y);
    }

    public int count() {
        return countFrom(NONE);
    }

    public int highestColumn() {
        int best = 0;
        for (int column = 1; column < heights.length; column++) {
            best = heights[column] > heights[best] ? column : best;
        }
        return best;
    }

    public int dry() {
        return dry;
    }

    public int wet() {
        return wet;
    }

    public BitSet bare() {
        return bare;
    }

    public int wetColumn() {
        return wetColumn;
    }

    public BitSet isDry() {
        return isDry;
    }

    public SortedMap<Integer, Id> biomes() {
        return biomes;
    }
}
