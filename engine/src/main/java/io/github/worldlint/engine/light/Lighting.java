package io.github.worldlint.engine.light;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.block.StateTable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lights the middle one of 3 x 3 chunks by a flood fill. Light that is too weak to reach that chunk is not followed. It keeps its
 * buffers from chunk to chunk, so one thread at a time may use it.
 */
public final class Lighting {
    private static final int SIDE = 48;
    static final int BRIGHTEST = 15;
    private static final int[] STEP_X = {0, 0, 0, 0, -1, 1};
    private static final int[] STEP_Y = {-1, 1, 0, 0, 0, 0};
    private static final int[] STEP_Z = {0, 0, -1, 1, 0, 0};

    private final StateTable table;
    private final int minY;
    private final int height;
    private final byte[] levels;
    private final @Nullable LightSources[] chunks = new LightSources[9];

    /** Places that have yet to pass their light on: x and z in 6 bits each, and the layer above them. */
    private int[] queue = new int[4096];

    private int queued;

    /** Up to the margin above the highest block of the nine chunks. All layers beyond are lit like the last. */
    private int layers;

    public Lighting(StateTable table, int minY, int height) {
        this.table = table;
        this.minY = minY;
        this.height = height;
        levels = new byte[SIDE * SIDE * (height + 2 * ChunkLight.MARGIN)];
    }

    /** The light of a dimension without a sky. */
    public ChunkLight none(List<? extends @Nullable LightSources> around) {
        start(around);
        return middle();
    }

    /** @param around row by row. A missing chunk lets no light through. */
    public ChunkLight sky(List<? extends @Nullable LightSources> around) {
        start(around);
        int[] floors = new int[SIDE * SIDE];
        for (int column = 0; column < floors.length; column++) {
            floors[column] = skyFloor(column % SIDE, column / SIDE);
            Arrays.fill(levels, column * layers + floors[column], (column + 1) * layers, (byte) BRIGHTEST);
        }
        // Opaque ground passes for lit while light spreads, so that its blocks need not be read.
        setGround(floors, BRIGHTEST);
        for (int z = 1; z < SIDE - 1; z++) {
            for (int x = 1; x < SIDE - 1; x++) {
                int column = x + SIDE * z;
                // Higher up, every neighbour is a source too.
                int end = Math.max(
                        Math.max(floors[column - 1], floors[column + 1]),
                        Math.max(floors[column - SIDE], floors[column + SIDE]));
                end = Math.min(layers, Math.max(end, floors[column] + 1));
                for (int layer = floors[column]; layer < end; layer++) {
                    offer(x, layer, z, BRIGHTEST);
                }
            }
        }
        spread();
        setGround(floors, 0);
        return middle();
    }

    private void setGround(int[] floors, int level) {
        for (int z = 0; z < SIDE; z++) {
            for (int x = 0; x < SIDE; x++) {
                LightSources sources = chunks[(x >> 4) + 3 * (z >> 4)];
                if (sources != null && sources.isOpaqueBelow[(x & 15) | (z & 15) << 4]) {
                    levels[index(x, floors[x + SIDE * z] - 1, z)] = (byte) level;
                }
            }
        }
    }

    /** @param around as for {@link #sky} */
    public ChunkLight block(List<? extends @Nullable LightSources> around) {
        start(around);
        for (int index = 0; index < chunks.length; index++) {
            LightSources sources = chunks[index];
            for (int emitter : sources == null ? new int[0] : sources.emitters) {
                int x = index % 3 * 16 + (emitter & 15);
                int z = index / 3 * 16 + (emitter >> 4 & 15);
                int layer = (emitter >> 8) + ChunkLight.MARGIN;
                int level = table.emission(state(x, layer, z));
                levels[index(x, layer, z)] = (byte) level;
                offer(x, layer, z, level);
            }
        }
        spread();
        return middle();
    }

    private void start(List<? extends @Nullable LightSources> around) {
        int highest = 0;
        for (int index = 0; index < chunks.length; index++) {
            LightSources sources = around.get(index);
            chunks[index] = sources;
            highest = Math.max(highest, sources == null ? 0 : sources.highest);
        }
        layers = highest + 2 * ChunkLight.MARGIN;
        Arrays.fill(levels, 0, SIDE * SIDE * layers, (byte) 0);
    }

    private int skyFloor(int x, int z) {
        LightSources sources = chunks[(x >> 4) + 3 * (z >> 4)];
        if (sources == null) {
            return layers;
        }
        int floor = sources.skyFloors[(x & 15) | (z & 15) << 4];
        return floor == LightSources.BOTTOMLESS ? 0 : floor - minY + ChunkLight.MARGIN;
    }

    /** A place that is queued lies at most 14 from the middle chunk, so its neighbours are within the nine. */
    private void offer(int x, int layer, int z, int level) {
        if (level > 1 && level > distance(x) + distance(z)) {
            if (queued == queue.length) {
                queue = Arrays.copyOf(queue, 2 * queued);
            }
            queue[queued++] = x | z << 6 | layer << 12;
        }
    }

    private static int distance(int coordinate) {
        return Math.max(0, Math.max(16 - coordinate, coordinate - 31));
    }

    private void spread() {
        for (int next = 0; next < queued; next++) {
            passOn(queue[next] & 63, queue[next] >> 12, queue[next] >> 6 & 63);
        }
        queued = 0;
    }

    private ChunkLight middle() {
        byte[] middle = new byte[256 * layers];
        for (int z = 0; z < 16; z++) {
            System.arraycopy(levels, index(16, 0, 16 + z), middle, 16 * z * layers, 16 * layers);
        }
        return new ChunkLight(minY, height, middle);
    }

    private void passOn(int x, int layer, int z) {
        int index = index(x, layer, z);
        int dimmer = levels[index] - 1;
        // A bit for each side that is darker than it could be, found without branches.
        int sides = (layer == 0 ? 0 : (levels[index - 1] - dimmer) >>> 31)
                | (layer == layers - 1 ? 0 : (levels[index + 1] - dimmer) >>> 31 << 1)
                | (levels[index - SIDE * layers] - dimmer) >>> 31 << 2
                | (levels[index + SIDE * layers] - dimmer) >>> 31 << 3
                | (levels[index - layers] - dimmer) >>> 31 << 4
                | (levels[index + layers] - dimmer) >>> 31 << 5;
        for (int side = 0; sides != 0; side++, sides >>= 1) {
            if ((sides & 1) != 0) {
                enter(x, layer, z, side, dimmer + 1);
            }
        }
    }

    private void enter(int x, int layer, int z, int side, int level) {
        int toX = x + STEP_X[side];
        int toLayer = layer + STEP_Y[side];
        int toZ = z + STEP_Z[side];
        int to = state(toX, toLayer, toZ);
        int left = to == BlockStates.NONE ? 0 : level - Math.max(1, table.dampening(to));
        if (left > levels[index(toX, toLayer, toZ)] && !table.isSealed(state(x, layer, z), side, to)) {
            levels[index(toX, toLayer, toZ)] = (byte) left;
            offer(toX, toLayer, toZ, left);
        }
    }

    private int index(int x, int layer, int z) {
        return (x + SIDE * z) * layers + layer;
    }

    private int state(int x, int layer, int z) {
        LightSources sources = chunks[(x >> 4) + 3 * (z >> 4)];
        if (sources == null) {
            return BlockStates.NONE;
        }
        int up = layer - ChunkLight.MARGIN;
        return up < 0 || up >= height ? BlockStates.AIR : sources.chunk().get(x, minY + up, z);
    }
}
