package io.github.worldlint.engine.chunk;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Heights;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A chunk's blocks while they are being made. Only the low four bits of x and z count. */
public final class ProtoChunk {
    /** The layers that are stored above the highest block and the sea, for the blocks that are likely to follow. */
    private static final int HEADROOM = 32;

    private final int minX;
    private final int minZ;
    private final int minY;
    private final int height;
    private final int seaLayers;
    private final Palette palette;
    private final boolean marking;
    private final List<BlockPos> marks = new ArrayList<>();
    private int nonFiniteCount;
    private @Nullable BlockPos firstNonFinite;

    /** Column after column, each from the bottom and {@link #stored} high. All above that is air, which is most of a level. */
    private char[] blocks = {};

    private int stored;

    /** Per column, the number of blocks up to and including the highest that is not air. */
    final int[] tops = new int[256];

    /** @param marking whether to keep the positions that the game marks for a fluid update, which change no block */
    public ProtoChunk(int chunkX, int chunkZ, Heights heights, Palette palette, boolean marking) {
        this.minX = chunkX << 4;
        this.minZ = chunkZ << 4;
        this.minY = heights.levelMin();
        this.height = heights.levelHeight();
        this.seaLayers = Math.min(Math.max(heights.seaLevel(), minY), minY + height) - minY;
        this.palette = palette;
        this.marking = marking;
    }

    public int minX() {
        return minX;
    }

    public int minZ() {
        return minZ;
    }

    public boolean isMarking() {
        return marking;
    }

    static int column(int x, int z) {
        return (x & 15) | (z & 15) << 4;
    }

    private boolean holds(int y) {
        return y >= minY && y < minY + height;
    }

    /** Air outside the level. */
    public int get(int x, int y, int z) {
        int up = y - minY;
        return up >= 0 && up < stored ? blocks[column(x, z) * stored + up] : Palette.AIR;
    }

    /** Does nothing outside the level. */
    public void set(int x, int y, int z, int state) {
        if (holds(y)) {
            if (y - minY >= stored) {
                if (state == Palette.AIR) {
                    return;
                }
                store(y + 1 - minY);
            }
            blocks[column(x, z) * stored + y - minY] = (char) state;
            updateTop(column(x, z), y + 1 - minY, state);
        }
    }

    /** Makes room for this many layers, in whole sections. */
    private void store(int layers) {
        int more = Math.min(height, Math.max(Math.max(layers, seaLayers) + HEADROOM, stored * 3 / 2) & ~15);
        char[] larger = new char[256 * more];
        for (int column = 0; column < 256 && stored > 0; column++) {
            System.arraycopy(blocks, column * stored, larger, column * more, stored);
        }
        blocks = larger;
        stored = more;
    }

    /** Sets a column's blocks from {@code fromY} up to but not including {@code toY}, all within the level. */
    public void fill(int x, int fromY, int toY, int z, int state) {
        if (toY - minY > stored) {
            store(toY - minY);
        }
        int start = column(x, z) * stored - minY;
        Arrays.fill(blocks, start + fromY, start + toY, (char) state);
        updateTop(column(x, z), toY - minY, state);
    }

    private void updateTop(int column, int end, int state) {
        if (end < tops[column]) {
            return;
        }
        if (!palette.isAir(state)) {
            tops[column] = end;
        }
        while (tops[column] > 0 && palette.isAir(blocks[column * stored + tops[column] - 1])) {
            tops[column]--;
        }
    }

    /**
     * Fills it, while it is still empty, with a chunk of the same level.
     *
     * @param numbers this palette's index for each of the other chunk's
     */
    public void copy(Chunk source, char[] numbers) {
        store(source.highest());
        for (int column = 0; column < 256; column++) {
            tops[column] = source.copyColumn(column, column >> 4, numbers, blocks, column * stored);
        }
    }

    /**
     * The same for one of the same palette.
     *
     * @param flip the bits in which a column's number differs from its source's
     */
    public void copy(ProtoChunk source, int flip) {
        stored = source.stored;
        blocks = new char[source.blocks.length];
        for (int column = 0; column < 256; column++) {
            tops[column] = source.tops[column ^ flip];
            System.arraycopy(source.blocks, (column ^ flip) * stored, blocks, column * stored, tops[column]);
        }
    }

    /** Whether the 16 layers around a y of the level hold only kinds of air. The game reads those as plain air. */
    public boolean isAirSection(int y) {
        int bottom = (y - minY) & ~15;
        for (int column = 0; column < 256; column++) {
            for (int i = bottom; i < Math.min(bottom + 16, tops[column]); i++) {
                if (!palette.isAir(blocks[column * stored + i])) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The lowest y of the run of equal states that reaches up to y, which lies within the level and below the surface. */
    public int runBottom(int x, int y, int z) {
        int start = column(x, z) * stored;
        int index = start + y - minY;
        char state = blocks[index];
        while (index > start && blocks[index - 1] == state) {
            index--;
        }
        return index - start + minY;
    }

    /** Sets a block, and marks it if it holds fluid. */
    public void put(int x, int y, int z, int state) {
        set(x, y, z, state);
        markIfFluid(x, y, z, state);
    }

    public void markIfFluid(int x, int y, int z, int state) {
        if (marking && palette.holdsFluid(state) && holds(y)) {
            marks.add(new BlockPos(x, y, z));
        }
    }

    /** The live {@code WORLD_SURFACE_WG}: the first y above the column's highest block that is not air. */
    public int surface(int x, int z) {
        return minY + tops[column(x, z)];
    }

    /** The greatest {@link #surface} of all columns. */
    public int highestSurface() {
        int highest = 0;
        for (int top : tops) {
            highest = Math.max(highest, top);
        }
        return minY + highest;
    }

    /** Notes a block whose final density is NaN or infinite. */
    public void noteNonFinite(int x, int y, int z) {
        BlockPos first = firstNonFinite;
        // The least in volume order, whatever the order of visits.
        if (first == null
                || column(x, z) < column(first.x(), first.z())
                || (x == first.x() && z == first.z() && y < first.y())) {
            firstNonFinite = new BlockPos(x, y, z);
        }
        nonFiniteCount++;
    }

    /** @param last whether no more is written, so that the blocks need no copy */
    public Chunk view(ChunkBiomes biomes, boolean last) {
        char[] shown = last ? blocks : blocks.clone();
        if (IntStream.range(1, palette.size()).anyMatch(palette::isAir)) {
            clearAirSections(shown);
        }
        return new Chunk(
                new Chunk.Place(minX >> 4, minZ >> 4, minY, height),
                palette,
                shown,
                tops.clone(),
                biomes,
                List.copyOf(marks),
                firstNonFinite == null ? null : new Chunk.NonFinite(nonFiniteCount, firstNonFinite));
    }

    private void clearAirSections(char[] shown) {
        for (int bottom = 0; bottom < stored; bottom += 16) {
            if (isAirSection(minY + bottom)) {
                for (int start = bottom; start < shown.length; start += stored) {
                    Arrays.fill(shown, start, start + 16, (char) Palette.AIR);
                }
            }
        }
    }
}
