package io.github.worldlint.engine.light;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.block.StateTable;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.schema.model.Heightmap;
import java.util.stream.IntStream;

/** A decorated chunk with the places where its light starts. They are found once, for all nine chunks that they can reach. */
public final class LightSources {
    /** The sky floor of a column that nothing stops. */
    static final int BOTTOMLESS = Integer.MIN_VALUE;

    private static final int DOWN = 0;

    private final Chunk chunk;

    /** For each column, the lowest y that has the full light of the sky. */
    final int[] skyFloors = new int[256];

    /** For each column, whether the block below its sky floor takes all light. */
    final boolean[] isOpaqueBelow = new boolean[256];

    /** Each is a column in its low 8 bits, and above them a height from the bottom of the level. */
    final int[] emitters;

    /** The number of layers up to its highest block. */
    final int highest;

    /** @param chunk its palette is that of every state */
    public LightSources(StateTable table, Chunk chunk) {
        this.chunk = chunk;
        IntStream.Builder found = IntStream.builder();
        for (int column = 0; column < 256; column++) {
            int surface = chunk.heightmap(Heightmap.WORLD_SURFACE, column, column >> 4);
            int floor = skyFloor(table, column, surface);
            skyFloors[column] = floor;
            isOpaqueBelow[column] = floor != BOTTOMLESS
                    && table.dampening(chunk.get(column, floor - 1, column >> 4)) >= Lighting.BRIGHTEST;
        }
        chunk.findAll(state -> table.emission(state) > 0, found);
        highest = chunk.highest();
        emitters = found.build().toArray();
    }

    public Chunk chunk() {
        return chunk;
    }

    private int skyFloor(StateTable table, int column, int surface) {
        int upper = BlockStates.AIR;
        for (int y = surface - 1; y >= chunk.minY(); y--) {
            int lower = chunk.get(column, y, column >> 4);
            if (table.dampening(lower) != 0 || (table.isSealed(upper, DOWN, lower) && !isAirSection(y))) {
                return y + 1;
            }
            upper = lower;
        }
        return BOTTOMLESS;
    }

    /** The game passes over such a section, and so over the underside of a slab that lies on it. */
    private boolean isAirSection(int y) {
        for (int i = 0; i < 4096; i++) {
            if (!BlockStates.isAir(chunk.get(i, (y | 15) - (i >> 8), i >> 4))) {
                return false;
            }
        }
        return true;
    }
}
