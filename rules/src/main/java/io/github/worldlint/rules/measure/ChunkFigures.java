package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.chunk.Chunk;
import org.jspecify.annotations.Nullable;

/** What the rules need to know of one chunk. {@link ChunkMeter} fills it in, and nothing changes it afterwards. */
public final class ChunkFigures {
    final long seed;
    final int chunkX;
    final int chunkZ;

    /** Each column's highest solid block. */
    final Surface tops = new Surface();

    /** Each column's highest place to stand below its top, or else its highest bed of fluid. */
    final Surface floors = new Surface();

    /** Columns with more solid blocks than a sheet of bedrock at the bottom. */
    int grounded;

    /** Columns that have a solid block under two of air. */
    int standing;

    /** Columns that are solid at the top of the fill, or end in a bedrock roof. */
    int lidded;

    int bedrockLids;
    int bedrockFloors;

    /** Columns whose lowest block is not solid. */
    int holes;

    /** Columns that have a solid block at the bottom or just above it. */
    int reachingBottom;

    long solidBlocks;

    /** Blocks that are not solid, between a column's lowest solid block and its top. */
    long enclosedBlocks;

    /** Enclosed blocks well below a dry top. */
    long caveBlocks;

    long floodedCaveBlocks;

    /** Solid bodies in the air that lie wholly inside the chunk. */
    int fragments;

    /** Enclosed blocks of fluid below {@link ChunkMeter#deepLavaEnd}. They do not count as caves. */
    long deepLavaBlocks;

    @Nullable
    Spot deepLava;

    @Nullable
    Spot hole;

    @Nullable
    Spot floodedCave;

    @Nullable
    Spot fragment;

    Chunk.@Nullable NonFinite nonFinite;

    /** By palette index. */
    int[] blocks = {};

    ChunkFigures(long seed, int chunkX, int chunkZ) {
        this.seed = seed;
        this.chunkX = chunkX;
        this.chunkZ = chunkZ;
    }

    public Surface surface(boolean roofed) {
        return roofed ? floors : tops;
    }

    public Spot spot(int column, int y) {
        return new Spot(seed, 16 * chunkX + (column & 15), y, 16 * chunkZ + (column >> 4));
    }

    public Spot spot(Surface surface, int column) {
        return spot(column, surface.heights[column]);
    }

    public Spot middle(int y) {
        return spot(8 * 16 + 8, y);
    }

    public long seed() {
        return seed;
    }

    public int chunkX() {
        return chunkX;
    }

    public int chunkZ() {
        return chunkZ;
    }

    public Surface tops() {
        return tops;
    }

    public Surface floors() {
        return floors;
    }

    public int grounded() {
        return grounded;
    }

    public int standing() {
        return standing;
    }

    public int bedrockLids() {
        return bedrockLids;
    }

    public long deepLavaBlocks() {
        return deepLavaBlocks;
    }

    public @Nullable Spot deepLava() {
        return deepLava;
    }

    public int holes() {
        return holes;
    }

    public long solidBlocks() {
        return solidBlocks;
    }

    public long caveBlocks() {
        return caveBlocks;
    }

    public long floodedCaveBlocks() {
        return floodedCaveBlocks;
    }

    public int fragments() {
        return fragments;
    }

    public @Nullable Spot hole() {
        return hole;
    }

    public @Nullable Spot floodedCave() {
        return floodedCave;
    }

    public @Nullable Spot fragment() {
        return fragment;
    }
}
