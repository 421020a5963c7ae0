package io.github.worldlint.engine.carver;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.material.Cuts;
import io.github.worldlint.engine.random.SineTable;
import io.github.worldlint.schema.model.Carver;
import io.github.worldlint.schema.model.Mechanics;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The blocks of one chunk that its carvers want to cut. */
public final class CarvingMask extends Stamps implements Cuts {

    final int minX;
    final int minZ;

    private final int minY;
    private final int depth;
    private final int words;
    private final long[] bits;

    /** For each set bit, the number of the {@link Cutter} that reached it first; empty while all are number 0. */
    private char[] cutters = {};

    private char cutter;

    // The path under way. A tunnel has no steps after its branches.
    private @Nullable Carver carver;
    private @Nullable Spare spare;
    private double pathReach;

    CarvingMask(int minX, int minZ, Heights heights, Mechanics mechanics, Work work) {
        super(heights, SineTable.of(mechanics), work);
        this.minY = mechanics.isOnePass() ? heights.levelMin() : heights.fillMin();
        this.depth = mechanics.isOnePass() ? heights.levelHeight() : heights.genDepth();

        this.minX = minX;
        this.minZ = minZ;

        // One more word than the heights need, so that every run ends at a clear bit.
        this.words = depth / 64 + 1;
        this.bits = new long[256 * words];
    }

    /** Says whose the bits are that are set from now on. */
    void cutWith(int number) {
        cutter = (char) number;
        if (number > 0 && cutters.length == 0) {
            cutters = new char[Long.SIZE * bits.length];
        }
    }

    int cutterAt(int x, int y, int z) {
        return cutters.length == 0 ? 0 : cutters[((x & 15) | (z & 15) << 4) * words * Long.SIZE + y - minY];
    }

    private void set(int index) {
        if (cutter > 0) {
            cutters[index] = cutter;
        }
        bits[index >> 6] |= 1L << index;
    }

    @Override
    Stamps path(Carver owner, Spare spared, float thickness) {
        carver = owner;
        spare = spared;
        pathReach = thickness + 2f + 16f;
        return this;
    }

    /** The test that ends a path ignores the radius multipliers, so it changes blocks and must stay as the game has it. */
    @Override
    boolean stamp(double x, double y, double z, double horizontal, double vertical, double stepsLeft) {
        double dx = x - (minX + 8);
        double dz = z - (minZ + 8);
        if (!(dx * dx + dz * dz - stepsLeft * stepsLeft <= pathReach * pathReach)) {
            return false;
        }
        double reach = 16.0 + horizontal * 2.0;
        if (!(Math.abs(dx) > reach || Math.abs(dz) > reach)) {
            cut(Objects.requireNonNull(carver), x, y, z, horizontal, vertical, Objects.requireNonNull(spare));
        }
        return true;
    }

    private void cut(Carver carver, double x, double y, double z, double horizontal, double vertical, Spare spare) {

        int fromY = Math.max((int) Math.floor(y - vertical) - 1, minY + 1) + 1;
        int toY = Math.min((int) Math.floor(y + vertical) + 1, minY + depth - 8);
        int toI = Math.min((int) Math.floor(x + horizontal) - minX, 15);
        int fromK = Math.max((int) Math.floor(z - horizontal) - minZ - 1, 0);
        int toK = Math.min((int) Math.floor(z + horizontal) - minZ, 15);
        for (int i = Math.max((int) Math.floor(x - horizontal) - minX - 1, 0); i <= toI; i++) {
            double u = ((minX + i) + 0.5 - x) / horizontal;
            for (int k = fromK; k <= toK; k++) {
                double w = ((minZ + k) + 0.5 - z) / horizontal;
                if (u * u + w * w >= 1.0 || fromY > toY || fromY < minY) {
                    continue;
                }
                work.charge(carver, 2L * (toY - fromY + 1));
                for (int height = fromY; height <= toY; height++) {
                    int index = (i | k << 4) * words * Long.SIZE + height - minY;
                    if ((bits[index >> 6] & 1L << index) == 0
                            && !spare.test(u, (height - 0.5 - y) / vertical, w, height)) {
                        set(index);
                    }
                }
            }
        }
    }

    @Override
    public boolean holds(int x, int y, int z) {
        int bit = y - minY;
        return bit >= 0 && bit < depth && (bits[((x & 15) | (z & 15) << 4) * words + (bit >> 6)] & 1L << bit) != 0;
    }

    @Override
    public boolean holdsAny(int x, int bottom, int top, int z) {
        return next(x, Math.max(bottom, minY), z, true) <= top;
    }

    /** The first y at or above this one whose bit is set, or clear; {@code Integer.MAX_VALUE} if there is none. */
    int next(int x, int y, int z, boolean set) {
        int start = ((x & 15) | (z & 15) << 4) * words;
        int bit = y - minY;
        long wanted = -1L << bit;
        for (int word = bit >> 6; word < words; word++) {
            long found = (set ? bits[start + word] : ~bits[start + word]) & wanted;
            if (found != 0) {
                return minY + 64 * word + Long.numberOfTrailingZeros(found);
            }
            wanted = -1L;
        }
        return Integer.MAX_VALUE;
    }

    public int count() {
        return Arrays.stream(bits).mapToInt(Long::bitCount).sum();
    }
}
