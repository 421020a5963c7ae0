package io.github.worldlint.engine.biome;

import io.github.worldlint.engine.core.ChunkMemo;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.density.Context;
import io.github.worldlint.engine.density.SharedQuarts;
import org.jspecify.annotations.Nullable;

/**
 * The stored biomes of the 6 x 6 columns of quarts that a chunk's blocks can take theirs from, with history-free ties.
 * Nothing is computed before it is read, and a block is jittered only if its eight quarts disagree.
 */
public final class NearbyBiomes implements BlockBiomes {
    private static final int SIDE = 6;

    private final BiomeResolver resolver;
    private final BiomeZoom zoom;
    private final QuartColumns columns;
    private final @Nullable ChunkMemo<char[]> shared;
    private final Work work;
    private final Volume quarts;
    private final int layers;
    private final boolean hasManyBiomes;

    // Each holds its value plus 1, and 0 until that is known.
    private final char[] biomes;
    private final int[] jitters;

    /** For the cell between eight quarts, the signature of their biomes, and 0 until that is known. */
    private final long[] cells;

    // Per column of quarts, the signature of the biomes in its lowest layers, and how many layers those are.
    private final long[] signatures = new long[SIDE * SIDE];
    private final int[] signed = new int[SIDE * SIDE];

    private long lastBlock = Long.MIN_VALUE;
    private int lastBiome;

    /** @param shared from {@link #share} */
    public NearbyBiomes(
            BiomeResolver resolver,
            BiomeZoom zoom,
            Heights heights,
            int chunkX,
            int chunkZ,
            Work work,
            @Nullable ChunkMemo<char[]> shared) {
        this.resolver = resolver;
        this.zoom = zoom;
        this.shared = shared;
        this.work = work;
        this.columns =
                new QuartColumns(resolver, heights, SIDE, (chunkX << 4) - 4, (chunkZ << 4) - 4, Context.caching(work));
        this.quarts = columns.quarts;
        this.layers = quarts.sizeY();
        this.hasManyBiomes = resolver.biomes().size() > Long.SIZE;
        this.biomes = new char[quarts.count()];
        this.jitters = new int[quarts.count()];
        this.cells = new long[quarts.count()];
    }

    /** The biomes of each chunk's own quarts. Null for a source that has no climate to search by. */
    public static @Nullable ChunkMemo<char[]> share(
            BiomeResolver resolver, Heights heights, SharedQuarts quarts, int width) {
        return resolver.parameters == null
                ? null
                : new ChunkMemo<>(
                        width + 2,
                        4,
                        (x, z, work) -> new QuartColumns(
                                        resolver,
                                        heights,
                                        4,
                                        x << 4,
                                        z << 4,
                                        Context.caching(work).with(quarts))
                                .all());
    }

    public int ofQuart(int qx, int qy, int qz) {
        int column = (((qx << 2) - quarts.minX()) >> 2) + SIDE * (((qz << 2) - quarts.minZ()) >> 2);
        return stored(column, Math.min(Math.max(qy - (quarts.minY() >> 2), 0), layers - 1));
    }

    private int stored(int column, int layer) {
        int index = column * layers + (resolver.variesWithY ? layer : 0);
        if (biomes[index] == 0) {
            if (shared == null) {
                biomes[index] = (char) (1 + columns.at(column, layer));
            } else {
                copy(shared, quarts.x(column % SIDE) >> 4, quarts.z(column / SIDE) >> 4);
            }
        }
        return biomes[index] - 1;
    }

    /** Takes those columns of a chunk that lie among ours. */
    private void copy(ChunkMemo<char[]> memo, int chunkX, int chunkZ) {
        char[] own = memo.get(chunkX, chunkZ, work);
        for (int column = 0; column < 16; column++) {
            int first = quarts.indexOf(chunkX << 4 | (column & 3) << 2, quarts.minY(), chunkZ << 4 | (column & 12));
            for (int layer = 0; first >= 0 && layer < layers; layer++) {
                biomes[first + layer] = (char) (1 + own[column * layers + layer]);
            }
        }
    }

    /** The column of the lowest of the eight quarts around a block. */
    private int columnOf(int x, int z) {
        return ((x - 2 - quarts.minX()) >> 2) + SIDE * ((z - 2 - quarts.minZ()) >> 2);
    }

    private int corner(int column, int layer, int corner) {
        return stored(column + (corner >> 2) + SIDE * (corner & 1), layer + (corner >> 1 & 1));
    }

    /** Whether a cell's eight quarts have one biome. */
    private boolean agree(int column, int layer) {
        long signature = signatureOfCell(column, layer);
        boolean agree = (signature & (signature - 1)) == 0;
        // Beyond 64 biomes, several have the same bit.
        for (int corner = 1; agree && hasManyBiomes && corner < 8; corner++) {
            agree = corner(column, layer, corner) == stored(column, layer);
        }
        return agree;
    }

    private long signatureOfCell(int column, int layer) {
        int index = column * layers + layer;
        long known = cells[index];
        return known != 0 ? known : sign(column, layer);
    }

    private long sign(int column, int layer) {
        long signature = 0;
        for (int corner = 0; corner < 8; corner++) {
            signature |= 1L << corner(column, layer, corner);
        }
        cells[column * layers + layer] = signature;
        return signature;
    }

    @Override
    public int at(int x, int y, int z) {
        int layer = (y - 2 - quarts.minY()) >> 2;
        if (layer < 0 || layer >= layers - 1) {
            return zoom.biomeAt(this::ofQuart, x, y, z);
        }
        int column = columnOf(x, z);
        if (agree(column, layer)) {
            return stored(column, layer);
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
        if (set.signature() == 0) {
            return 0;
        }
        long found = 0;
        for (long rest = lanes; rest != 0; ) {
            int lane = Long.numberOfTrailingZeros(rest);
            int offset = baseY + lane - 2 - quarts.minY();
            long group = rest & (15L >> (offset & 3)) << lane;
            rest &= ~group;

            long signature = signatureOfCell(column, layerOf(baseY + lane));
            if ((signature & set.others()) == 0) {
                found |= group;
            } else if ((signature & set.signature()) != 0) {
                found |= BlockBiomes.super.among(set, x, baseY, z, group);
            }
        }
        return found;
    }

    /** A cell that reaches outside the level has only quarts of the nearest cell within it. */
    private int layerOf(int y) {
        return Math.min(Math.max((y - 2 - quarts.minY()) >> 2, 0), layers - 2);
    }

    @Override
    public long signature(int x, int baseY, int z, long lanes) {
        int column = columnOf(x, z);
        int bottom = layerOf(baseY + Long.numberOfTrailingZeros(lanes));
        int top = layerOf(baseY + 63 - Long.numberOfLeadingZeros(lanes));
        if (top - bottom > 3) {
            return signatureBelow(column, top + 2)
                    | signatureBelow(column + 1, top + 2)
                    | signatureBelow(column + SIDE, top + 2)
                    | signatureBelow(column + SIDE + 1, top + 2);
        }
        long signature = 0;
        for (int layer = bottom; layer <= top; layer++) {
            signature |= signatureOfCell(column, layer);
        }
        return signature;
    }

    private long signatureBelow(int column, int end) {
        for (; signed[column] < end; signed[column]++) {
            signatures[column] |= 1L << stored(column, signed[column]);
        }
        return signatures[column];
    }
}
