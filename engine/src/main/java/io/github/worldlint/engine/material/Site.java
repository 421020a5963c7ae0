package io.github.worldlint.engine.material;

import io.github.worldlint.engine.biome.BlockBiomes;
import io.github.worldlint.engine.chunk.ProtoChunk;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.density.BlockValues;
import io.github.worldlint.engine.density.Context;
import io.github.worldlint.engine.noise.ColumnNoise;
import io.github.worldlint.engine.noise.NoiseStack;
import io.github.worldlint.schema.model.MaterialCondition;
import io.github.worldlint.schema.model.Node;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The place that a rule is asked about: one block, or up to 64 blocks of one run of ground, named by the bits of a long.
 * Bit i of those <em>lanes</em> stands for {@code baseY + i}.
 */
final class Site {
    static final int NO_WATER = Integer.MIN_VALUE;

    final ProtoChunk chunk;
    final Context context;
    final BlockBiomes biomes;

    /** Each vein's density, then its richness. */
    final BlockValues[] veins;

    int x;
    int y;
    int z;
    int baseY;
    int depth;

    /** The heights of the column and of its neighbours, as they were when the pass came to it. */
    private int height;

    private int west;
    private int east;
    private int north;
    private int south;

    /** A block's y plus the ground above and in it, which is the same throughout a run. */
    int groundEnd;

    int runBottom;
    int waterHeight;

    /** No vein lies at or above this y. */
    int veinEnd;

    /** Gathers the rule that matched and the conditions above it, innermost first, for a block being explained. */
    @Nullable
    List<Node> path;

    final Materials materials;
    private final Volume columns;
    private float @Nullable [] surfaceLevels;
    private @Nullable ColumnNoise laneSampler;
    private final float[] columnValues;
    private final int[] columnOfValue;
    private int @Nullable [] fixedSurfaces;
    private int column;
    private int biome;
    private int biomeY;

    /** @param columns the columns whose {@code chunk_surface_level} is sampled together */
    Site(
            Materials materials,
            ProtoChunk chunk,
            Context context,
            BlockBiomes biomes,
            BlockValues[] veins,
            Volume columns) {
        this.materials = materials;
        this.chunk = chunk;
        this.context = context;
        this.biomes = biomes;
        this.veins = veins;
        this.columns = columns;
        this.columnValues = new float[materials.columnSlots];
        this.columnOfValue = new int[materials.columnSlots];
    }

    void moveTo(int blockX, int blockZ) {
        x = blockX;
        z = blockZ;
        column++;
        biomeY = Integer.MIN_VALUE;
        context.work().chargeOctaves(materials.source, materials.surface.octaves());
        depth = (int) (materials.surface.sample(x, 0, z) * 2.75
                + 3.0
                + materials.root.at(x, 0, z).nextDouble() * 0.25);
        int i = x & 15;
        int k = z & 15;
        height = surface(i, k);
        west = surface(Math.max(i - 1, 0), k);
        east = surface(Math.min(i + 1, 15), k);
        north = surface(i, Math.max(k - 1, 0));
        south = surface(i, Math.min(k + 1, 15));
    }

    boolean isSteep() {
        return east - west <= -4 || south - north >= 4;
    }

    boolean has(MaterialCondition.Slope slope) {
        int lowest = Math.min(Math.min(west, east), Math.min(north, south));
        return switch (slope.measure()) {
            case DROP -> isWithin(slope, height - lowest);
            case SPREAD -> isWithin(slope, Math.max(Math.max(west, east), Math.max(north, south)) - lowest);
            case EITHER_AXIS -> isWithin(slope, Math.abs(east - west)) || isWithin(slope, Math.abs(south - north));
        };
    }

    private static boolean isWithin(MaterialCondition.Slope slope, int blocks) {
        return slope.min() <= blocks && blocks <= slope.max();
    }

    /** Makes the slopes those of the chunk as it is now, whatever becomes of it. */
    void fixSlopes() {
        fixedSurfaces = IntStream.range(0, 256)
                .map(at -> chunk.surface(at & 15, at >> 4))
                .toArray();
    }

    private int surface(int i, int k) {
        return fixedSurfaces == null ? chunk.surface(i, k) : fixedSurfaces[i | k << 4];
    }

    int biome() {
        if (biomeY != y) {
            biomeY = y;
            biome = biomes.at(x, y, z);
        }
        return biome;
    }

    /** A noise at this column and y = 0, sampled once and kept in a slot. */
    float columnNoise(Node user, NoiseStack noise, int slot) {
        if (columnOfValue[slot] != column) {
            columnOfValue[slot] = column;
            context.work().chargeOctaves(user, noise.octaves());
            columnValues[slot] = noise.sample(x, 0, z);
        }
        return columnValues[slot];
    }

    /** A noise at each of the lanes. At a scale of 1, a volume's values are those of its points. */
    float[] laneNoise(Node user, NoiseStack noise, long lanes) {
        context.work().chargeOctaves(user, (long) noise.octaves() * Long.bitCount(lanes));
        laneSampler = laneSampler != null ? laneSampler : new ColumnNoise();
        float[] values = new float[Long.SIZE];
        laneSampler.sample(noise, Volume.ofBlocks(1, Long.SIZE, 1, x, baseY, z), new long[] {lanes}, 1, 1, values);
        return values;
    }

    int minSurface() {
        if (surfaceLevels == null) {
            surfaceLevels = materials.surfaceLevel.over(context, columns);
        }
        return (int) Math.floor(surfaceLevels[columns.index(x - columns.minX(), 0, z - columns.minZ())]) + depth - 8;
    }

    /** The lanes at or above a y. */
    long from(long lowestY) {
        long lane = lowestY - baseY;
        return lane >= Long.SIZE ? 0 : -1L << Math.max(lane, 0);
    }

    /** Moves to the lowest of some lanes. */
    void moveToLowest(long lanes) {
        y = baseY + Long.numberOfTrailingZeros(lanes);
    }

    void fill(long lanes, int state) {
        for (long rest = lanes; rest != 0; ) {
            int first = Long.numberOfTrailingZeros(rest);
            int end = first + Long.numberOfTrailingZeros(~(rest >>> first));
            chunk.fill(x, baseY + first, baseY + end, z, state);
            rest &= from(baseY + end);
        }
    }

    int matched(Node node, int state) {
        if (path != null && state >= 0) {
            path.add(node);
        }
        return state;
    }
}
