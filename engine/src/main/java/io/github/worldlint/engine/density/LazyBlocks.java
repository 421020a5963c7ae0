package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Volume;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One density function over a chunk's blocks, with the bits of the plain volume sample. It finds the blocks' signs
 * from bounds wherever it can: first for whole layers without any noise, then for small boxes from the cells' corners.
 */
public final class LazyBlocks implements BlockValues {
    // A box is as large as the usual cell.
    private static final int WIDTH = 4;
    private static final int HEIGHT = 8;

    private final Sampler sampler;
    private final Grid grid;
    private final Volume volume;
    private final Lazy root;
    private final int words;
    private final float[] @Nullable [] boxes;
    private long[] positive = {};
    private long[] nonFinite = {};

    private LazyBlocks(Sampler sampler, Grid grid) {
        this.sampler = sampler;
        this.grid = grid;
        this.volume = grid.volume;
        this.root = grid.node(sampler);
        // A spare word lets 64 lanes be read from any y.
        this.words = volume.sizeY() / Long.SIZE + 2;
        this.boxes = new float[16 * slabs()][];
    }

    /** Functions over a volume of 16 x 16 columns, which share their common parts. */
    public static LazyBlocks[] over(List<Sampler> samplers, Volume volume, Context context) {
        Grid grid = new Grid(volume, context, true);
        LazyBlocks[] all = new LazyBlocks[samplers.size()];
        for (int i = 0; i < all.length; i++) {
            all[i] = new LazyBlocks(samplers.get(i), grid);
        }
        return all;
    }

    private int slabs() {
        return (volume.sizeY() + HEIGHT - 1) / HEIGHT;
    }

    private int slabTop(int slab) {
        return Math.min((slab + 1) * HEIGHT, volume.sizeY()) - 1;
    }

    private void selectBox(int box) {
        int x = (box & 3) * WIDTH;
        int z = (box >> 2 & 3) * WIDTH;
        grid.rough = false;
        grid.setBox(x, x + WIDTH - 1, (box >> 4) * HEIGHT, slabTop(box >> 4), z, z + WIDTH - 1);
    }

    private float[] computeSelected(int box) {
        float[] values = Arrays.copyOf(grid.computeBox(root), grid.tile.count());
        grid.context.keep(sampler.source, values.length);
        boxes[box] = values;
        return values;
    }

    @Override
    public float at(int x, int y, int z) {
        int iy = y - volume.minY();
        if (iy < 0 || iy >= volume.sizeY()) {
            return sampler.at(grid.context, x, y, z);
        }
        int slab = iy / HEIGHT;
        int box = slab << 4 | (z & 12) | (x & 12) >> 2;
        float[] values = boxes[box];
        if (values == null) {
            selectBox(box);
            values = computeSelected(box);
        }
        return values[((x & 3) + (z & 3) * WIDTH) * (values.length >> 4) + iy % HEIGHT];
    }

    private void findSigns() {
        grid.context.keep(sampler.source, 512 * words);
        positive = new long[256 * words];
        BitSet undecided = new BitSet();
        for (int slab = 0; slab < slabs(); slab++) {
            grid.rough = true;
            grid.setBox(0, 15, slab * HEIGHT, slabTop(slab), 0, 15);
            if (root.bound().lo > 0) {
                for (int box = slab << 4; box < (slab + 1) << 4; box++) {
                    markPositive(box);
                }
            } else if (!(root.hi <= 0)) {
                undecided.set(slab);
            }
        }
        if (!undecided.isEmpty()) {
            grid.likelyY0 = undecided.nextSetBit(0) * HEIGHT;
            grid.likelyY1 = slabTop(undecided.length() - 1);
        }
        for (int slab = undecided.nextSetBit(0); slab >= 0; slab = undecided.nextSetBit(slab + 1)) {
            for (int box = slab << 4; box < (slab + 1) << 4; box++) {
                selectBox(box);
                if (root.bound().lo > 0) {
                    markPositive(box);
                } else if (!(root.hi <= 0)) {
                    markEach(box, !Float.isNaN(root.lo), computeSelected(box));
                }
            }
        }
    }

    /** The word that holds one of a box's 16 columns. */
    private int word(int box, int column) {
        int x = (box & 3) * WIDTH + (column & 3);
        int z = (box >> 2 & 3) * WIDTH + (column >> 2);
        return (x | z << 4) * words + (box >> 4) * HEIGHT / Long.SIZE;
    }

    private void markPositive(int box) {
        int bottom = (box >> 4) * HEIGHT;
        long bits = ((2L << (slabTop(box >> 4) - bottom)) - 1) << bottom;
        for (int column = 0; column < 16; column++) {
            positive[word(box, column)] |= bits;
        }
    }

    private void markEach(int box, boolean finite, float[] values) {
        int height = values.length >> 4;
        for (int column = 0; column < 16; column++) {
            long bits = 0;
            for (int i = height - 1; i >= 0; i--) {
                bits = bits << 1 | (values[column * height + i] > 0 ? 1 : 0);
            }
            positive[word(box, column)] |= bits << ((box >> 4) * HEIGHT);
        }
        for (int i = 0; !finite && i < values.length; i++) {
            if (!Float.isFinite(values[i])) {
                nonFinite = nonFinite.length > 0 ? nonFinite : new long[positive.length];
                nonFinite[word(box, i / height)] |= 1L << ((box >> 4) * HEIGHT + i % height);
            }
        }
    }

    /** The 64 blocks from {@code baseY} upward, which is within the volume. */
    private long lanes(long[] bits, int x, int baseY, int z) {
        int iy = baseY - volume.minY();
        int word = ((x & 15) | (z & 15) << 4) * words + (iy >> 6);
        return bits.length == 0 ? 0 : bits[word] >>> iy | bits[word + 1] << 1 << ~iy;
    }

    /** Which of the 64 blocks from a y within the volume upward have a value above 0. */
    public long positive(int x, int baseY, int z) {
        if (positive.length == 0) {
            findSigns();
        }
        return lanes(positive, x, baseY, z);
    }

    /** Which of them have a value that is NaN or infinite. To be asked after {@link #positive}. */
    public long nonFinite(int x, int baseY, int z) {
        return lanes(nonFinite, x, baseY, z);
    }

    @Override
    public long maybePositive(int x, int baseY, int z, long lanes) {
        int room = volume.minY() + volume.sizeY() - baseY;
        if (baseY < volume.minY() || room <= 0) {
            return lanes;
        }
        return lanes & (positive(x, baseY, z) | nonFinite(x, baseY, z) | (room < Long.SIZE ? -1L << room : 0));
    }
}
