package io.github.worldlint.engine.biome;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.density.Context;
import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.engine.density.Sampler;
import io.github.worldlint.schema.model.ClimateRange;
import org.jspecify.annotations.Nullable;

/**
 * The stored biomes of the 6 x 6 columns of quarts that a chunk's blocks can take theirs from, with history-free ties.
 * Nothing is computed before it is read, and a block is jittered only if its eight quarts disagree.
 */
public final class NearbyBiomes implements BlockBiomes {
    private static final int SIDE = 6;
    private static final int MIXED = -1;

    private final BiomeResolver resolver;
    private final BiomeZoom zoom;
    private final Context context;
    private final Volume quarts;
    private final int layers;
    private final float[][] climate = new float[6][];
    private final long[] target = new long[6];
    private final ColumnSearch.@Nullable Column[] columns = new ColumnSearch.Column[SIDE * SIDE];
    private ColumnSearch.@Nullable Column lastColumn;

    // Each holds its value plus 1, and 0 until that is known.
    private final int[] biomes;
    private final int[] jitters;

    /** For the cell between eight quarts, their one biome plus 1, or {@link #MIXED}. */
    private final int[] cells;

    // Per column of quarts, the signature of the biomes in its lowest layers, and how many layers those are.
    private final long[] signatures = new long[SIDE * SIDE];
    private final int[] signed = new int[SIDE * SIDE];

    private long lastBlock = Long.MIN_VALUE;
    private int lastBiome;

    public NearbyBiomes(BiomeResolver resolver, BiomeZoom zoom, Heights heights, int chunkX, int chunkZ, Work work) {
        this.resolver = resolver;
        this.zoom = zoom;
        this.context = Context.caching(work);
        this.layers = heights.levelHeight() / 4;
        this.quarts = new Volume(SIDE, layers, SIDE, (chunkX << 4) - 4, heights.levelMin(), (chunkZ << 4) - 4, 4, 4, 4);
        this.biomes = new int[quarts.count()];
        this.jitters = new int[quarts.count()];
        this.cells = new int[quarts.count()];
    }

    public int ofQuart(int qx, int qy, int qz) {
        int column = (((qx << 2) - quarts.minX()) >> 2) + SIDE * (((qz << 2) - quarts.minZ()) >> 2);
        return stored(column, Math.min(Math.max(qy - (quarts.minY() >> 2), 0), layers - 1));
    }

    private int stored(int column, int layer) {
        int index = column * layers + (resolver.variesWithY ? layer : 0);
        if (biomes[index] == 0) {
            biomes[index] = 1 + resolve(column, layer);
        }
        return biomes[index] - 1;
    }

    private int resolve(int column, int layer) {
        ParameterList parameters = resolver.parameters;
        if (parameters == null) {
            return resolver.at(
                    context,
                    Ties.HISTORY_FREE,
                    quarts.x(column % SIDE) >> 2,
                    quarts.y(layer) >> 2,
                    quarts.z(column / SIDE) >> 2);
        }
        for (int axis = 0; axis < target.length; axis++) {
            if (climate[axis] == null) {
                Sampler function = resolver.climate[axis];
                climate[axis] = function.over(
                        context,
                        (function.axes() & Ranges.Y) != 0
                                ? quarts
                                : new Volume(SIDE, 1, SIDE, quarts.minX(), 0, quarts.minZ(), 4, 4, 4));
            }
            target[axis] = ClimateRange.quantise(
                    climate[axis][climate[axis].length == SIDE * SIDE ? column : column * layers + layer]);
        }
        ColumnSearch.Column search = columns[column];
        if (search == null) {
            search = resolver.columnSearch(parameters).new Column(lastColumn);
            columns[column] = search;
            lastColumn = search;
        }
        return parameters.biomeOf(search.nearest(target));
    }

    /** The column of the lowest of the eight quarts around a block. */
    private int columnOf(int x, int z) {
        return ((x - 2 - quarts.minX()) >> 2) + SIDE * ((z - 2 - quarts.minZ()) >> 2);
    }

    private int corner(int column, int layer, int corner) {
        return stored(column + (corner >> 2) + SIDE * (corner & 1), layer + (corner >> 1 & 1));
    }

    /** The one biome of a cell's eight quarts, or a negative number. */
    private int shared(int column, int layer) {
        int index = column * layers + layer;
        if (cells[index] == 0) {
            int biome = corner(column, layer, 0);
            for (int corner = 1; corner < 8 && biome >= 0; corner++) {
                biome = corner(column, layer, corner) == biome ? biome : -1;
            }
            cells[index] = biome < 0 ? MIXED : biome + 1;
        }
        return cells[index] - 1;
    }

    @Override
    public int at(int x, int y, int z) {
        int layer = (y - 2 - quarts.minY()) >> 2;
        if (layer < 0 || layer >= layers - 1) {
            return zoom.biomeAt(this::ofQuart, x, y, z);
        }
        int column = columnOf(x, z);
        int biome = shared(column, layer);
        if (biome >= 0) {
            return biome;
        }
        long block = (long) y << 8 | (x & 15) << 4 | (z & 15);
        if (block != lastBlock) {
            lastBlock = block;
            lastBiome = corner(column, layer, jittered(column, layer, x, y, z));
        }
        return lastBiome;
    }

    private int jittered(int column, int layer, int x, int y, int z) {
        int best = 0;
        double bestScore = Double.POSITIVE_INFINITY;
        for (int corner = 0; corner < 8; corner++) {
            int index = (column + (corner >> 2) + SIDE * (corner & 1)) * layers + layer + (corner >> 1 & 1);
            if (jitters[index] == 0) {
                jitters[index] = 1
                        + zoom.jitter(
                                ((x - 2) >> 2) + (corner >> 2),
                                ((y - 2) >> 2) + (corner >> 1 & 1),
                                ((z - 2) >> 2) + (corner & 1));
            }
            double score = BiomeZoom.score(jitters[index] - 1, corner, x, y, z);
            if (score < bestScore) {
                best = corner;
                bestScore = score;
            }
        }
        return best;
    }

    @Override
    public long among(BiomeSet set, int x, int baseY, int z, long lanes) {
        int column = columnOf(x, z);
        if (set.signature() == 0
                || (Long.bitCount(lanes) > 16
                        && (signature(column, baseY + 63 - Long.numberOfLeadingZeros(lanes)) & set.signature()) == 0)) {
            return 0;
        }
        long found = 0;
        for (long rest = lanes; rest != 0; ) {
            int lane = Long.numberOfTrailingZeros(rest);
            int offset = baseY + lane - 2 - quarts.minY();
            long group = rest & (15L >> (offset & 3)) << lane;
            rest &= ~group;
            // A cell that reaches outside the level has only quarts of the nearest cell within it.
            int members = members(set.members(), column, Math.min(Math.max(offset >> 2, 0), layers - 2));
            if (members == 8) {
                found |= group;
            } else if (members > 0) {
                found |= BlockBiomes.super.among(set, x, baseY, z, group);
            }
        }
        return found;
    }

    /** The signature of every biome that a column of cells can give up to a y, or higher. */
    private long signature(int column, int y) {
        int end = Math.min(((y - 2 - quarts.minY()) >> 2) + 2, layers);
        return signatureBelow(column, end)
                | signatureBelow(column + 1, end)
                | signatureBelow(column + SIDE, end)
                | signatureBelow(column + SIDE + 1, end);
    }

    private long signatureBelow(int column, int end) {
        for (; signed[column] < end; signed[column]++) {
            signatures[column] |= 1L << stored(column, signed[column]);
        }
        return signatures[column];
    }

    /** How many of a cell's eight quarts are in a set. */
    private int members(boolean[] set, int column, int layer) {
        int biome = shared(column, layer);
        if (biome >= 0) {
            return set[biome] ? 8 : 0;
        }
        int count = 0;
        for (int corner = 0; corner < 8; corner++) {
            count += set[corner(column, layer, corner)] ? 1 : 0;
        }
        return count;
    }
}
