package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Volume;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** Sets of positions in a tile: one long per column, whose bit i is the i-th y. They are never changed once made. */
final class Lanes {
    private Lanes() {}

    static long[] all(Volume tile) {
        long[] lanes = new long[tile.sizeX() * tile.sizeZ()];
        Arrays.fill(lanes, -1L >>> (Long.SIZE - tile.sizeY()));
        return lanes;
    }

    static boolean isEmpty(long[] lanes) {
        long any = 0;
        for (long column : lanes) {
            any |= column;
        }
        return any == 0;
    }

    static long count(long[] lanes) {
        long count = 0;
        for (long column : lanes) {
            count += Long.bitCount(column);
        }
        return count;
    }

    static long[] without(long[] lanes, long[] others) {
        long[] rest = new long[lanes.length];
        for (int i = 0; i < rest.length; i++) {
            rest[i] = lanes[i] & ~others[i];
        }
        return rest;
    }

    static long[] union(long[] lanes, long[] others) {
        long[] both = new long[lanes.length];
        for (int i = 0; i < both.length; i++) {
            both[i] = lanes[i] | others[i];
        }
        return both;
    }

    /** Those of the lanes whose value is at least {@code min} and at most {@code max}. */
    static long[] within(long[] lanes, int height, float[] values, float min, float max) {
        long[] chosen = new long[lanes.length];
        for (int column = 0; column < lanes.length; column++) {
            long bits = 0;
            for (int i = lanes[column] == 0 ? -1 : height - 1; i >= 0; i--) {
                float value = values[column * height + i];
                bits = bits << 1 | ((value >= min ? 1 : 0) & (value <= max ? 1 : 0));
            }
            chosen[column] = bits & lanes[column];
        }
        return chosen;
    }

    static void copy(long[] lanes, int height, float[] from, float[] to) {
        for (int column = 0; column < lanes.length; column++) {
            int index = column * height;
            for (long rest = lanes[column]; rest != 0; rest >>>= 1, index++) {
                if ((rest & 1) != 0) {
                    to[index] = from[index];
                }
            }
        }
    }

    /** Visits the index of each lane. */
    static void forEach(long[] lanes, int height, IntConsumer action) {
        for (int column = 0; column < lanes.length; column++) {
            for (long rest = lanes[column]; rest != 0; rest &= rest - 1) {
                action.accept(column * height + Long.numberOfTrailingZeros(rest));
            }
        }
    }
}
