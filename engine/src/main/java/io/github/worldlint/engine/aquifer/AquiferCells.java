package io.github.worldlint.engine.aquifer;

import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.ChunkMemo;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.density.Context;
import io.github.worldlint.engine.density.SharedQuarts;
import io.github.worldlint.engine.random.RandomSource;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The cells of 16 x 12 x 16 blocks around one volume. Each has a jittered centre and a status, found at first need. */
final class AquiferCells {
    /** Where a cell probes the ground, in chunks from its centre, as x and z in turn. */
    private static final int[] PROBES = {
        0, 0, -2, -1, -1, -1, 0, -1, 1, -1, -3, 0, -2, 0, -1, 0, 1, 0, -2, 1, -1, 1, 0, 1, 1, 1
    };

    private static final int UNKNOWN = Integer.MIN_VALUE + 1;

    /** Above this y every cell has the global status. */
    final int skipY;

    final int[] centreX;
    final int[] centreY;
    final int[] centreZ;

    private final Fluids fluids;
    private final Fluids.Functions functions;
    private final Context context;
    private final Volume grid;
    private final boolean[] drawn;
    private final int[] @Nullable [] neighbours;
    private final @Nullable FluidStatus[] statuses;

    /** The quarts that probes can reach, which are three chunks further west and one further on the other sides. */
    private final Volume probed;

    private final int[] surfaces;

    private final @Nullable Calm[] calms;
    private final @Nullable ChunkMemo<float[]> sharedSurfaces;
    private final @Nullable ChunkMemo<FluidStatus[]> sharedStatuses;

    AquiferCells(Fluids fluids, Fluids.Functions functions, Context context, Volume blocks, Fluids.Known known) {
        this.sharedSurfaces = known.surfaces();
        this.sharedStatuses = known.statuses();
        this.fluids = fluids;
        this.functions = functions;
        this.context = context;
        int x0 = (blocks.minX() - 5) >> 4;
        int y0 = Math.floorDiv(blocks.minY() + 1, 12) - 1;
        int z0 = (blocks.minZ() - 5) >> 4;
        int x1 = ((blocks.x(blocks.sizeX() - 1) - 5) >> 4) + 1;
        int y1 = Math.floorDiv(blocks.y(blocks.sizeY()), 12) + 1;
        int z1 = ((blocks.z(blocks.sizeZ() - 1) - 5) >> 4) + 1;
        Volume sampled = new Volume(quartsBetween(x0, x1), 1, quartsBetween(z0, z1), x0 << 4, 0, z0 << 4, 4, 1, 4);
        grid = Volume.ofBlocks(x1 - x0 + 1, y1 - y0 + 1, z1 - z0 + 1, x0, y0, z0);
        centreX = new int[grid.count()];
        centreY = new int[grid.count()];
        centreZ = new int[grid.count()];
        drawn = new boolean[grid.count()];
        neighbours = new int[grid.count()][];
        statuses = new FluidStatus[grid.count()];
        calms = new Calm[grid.count()];
        probed = new Volume(
                4 * (grid.sizeX() + 4),
                1,
                4 * (grid.sizeZ() + 2),
                sampled.minX() - 48,
                0,
                sampled.minZ() - 16,
                4,
                1,
                4);
        surfaces = new int[probed.count()];
        Arrays.fill(surfaces, UNKNOWN);
        if (sharedSurfaces == null) {
            note(sampled, functions.surfaceLevel().over(context, sampled));
        }
        int highest = Integer.MIN_VALUE;
        for (int iz = 0; iz < sampled.sizeZ(); iz++) {
            for (int ix = 0; ix < sampled.sizeX(); ix++) {
                highest = Math.max(highest, surface(sampled.x(ix), sampled.z(iz)));
            }
        }
        skipY = (Math.floorDiv(highest + 20, 12) + 1) * 12 + 10;
    }

    private void note(Volume quarts, float[] levels) {
        int first = probed.indexOf(quarts.minX(), 0, quarts.minZ());
        for (int iz = 0; iz < quarts.sizeZ(); iz++) {
            for (int ix = 0; ix < quarts.sizeX(); ix++) {
                surfaces[first + probed.index(ix, 0, iz)] = (int) Math.floor(levels[quarts.index(ix, 0, iz)]);
            }
        }
    }

    private static int quartsBetween(int firstCell, int lastCell) {
        return (((lastCell << 4) + 9) >> 2) - ((firstCell << 4) >> 2) + 1;
    }

    /** The index of a cell, whose centre is then known. */
    int cell(int gx, int gy, int gz) {
        if (gy - grid.minY() >= grid.sizeY()) {
            throw new GenerationException(
                    null,
                    "A carver reaches above the dimension's top, where the game's aquifer has no cells. Keep the noise range within the dimension type's.");
        }
        int cell = grid.index(gx - grid.minX(), gy - grid.minY(), gz - grid.minZ());
        if (!drawn[cell]) {
            drawn[cell] = true;
            RandomSource random = functions.centres().at(gx, gy, gz);
            // The game packs a centre into 26, 12 and 26 bits.
            centreX[cell] = (16 * gx + random.nextInt(10)) << 6 >> 6;
            centreY[cell] = (12 * gy + random.nextInt(9)) << 20 >> 20;
            centreZ[cell] = (16 * gz + random.nextInt(10)) << 6 >> 6;
        }
        return cell;
    }

    /** The twelve cells that a block of this cell is ranked among, in the game's order. */
    int[] around(int gx, int gy, int gz) {
        int anchor = cell(gx, gy, gz);
        int[] around = neighbours[anchor];
        if (around == null) {
            around = new int[12];
            for (int listed = 0; listed < 12; listed++) {
                around[listed] = cell(gx + listed / 6, gy + (listed >> 1) % 3 - 1, gz + (listed & 1));
            }
            neighbours[anchor] = around;
        }
        return around;
    }

    float barrier(int x, int y, int z) {
        return functions.barrier().at(context, x, y, z);
    }

    FluidStatus status(int cell) {
        FluidStatus status = statuses[cell];
        return status != null ? status : find(cell);
    }

    private FluidStatus find(int cell) {
        if (sharedStatuses == null) {
            statuses[cell] = statusAt(centreX[cell], centreY[cell], centreZ[cell]);
        } else {
            FluidStatus[] column = sharedStatuses.get(centreX[cell] >> 4, centreZ[cell] >> 4, context.work());
            System.arraycopy(column, 0, statuses, cell - cell % column.length, column.length);
        }
        return Objects.requireNonNull(statuses[cell]);
    }

    /** The statuses of its first column of cells, from the bottom. */
    FluidStatus[] firstColumn() {
        FluidStatus[] column = new FluidStatus[grid.sizeY()];
        for (int iy = 0; iy < column.length; iy++) {
            column[iy] = status(cell(grid.minX(), grid.y(iy), grid.minZ()));
        }
        return column;
    }

    /** What is plain among the twelve cells around a block. Nothing is, while one's status would need a sample that no block may need. */
    Calm calm(int x, int y, int z) {
        int gy = Math.floorDiv(y + 1, 12);
        int anchor = cell((x - 5) >> 4, gy, (z - 5) >> 4);
        Calm calm = calms[anchor];
        if (calm == null) {
            int[] around = around((x - 5) >> 4, gy, (z - 5) >> 4);
            for (int cell : around) {
                if (sharedStatuses == null
                        && statuses[cell] == null
                        && centreY[cell] - 12 <= surface(centreX[cell], centreZ[cell]) + 8) {
                    return Calm.NOWHERE;
                }
            }
            calm = Calm.among(this, around, around.length);
            calms[anchor] = calm;
        }
        return calm;
    }

    private int surface(int x, int z) {
        int column = (x - probed.minX()) >> 2;
        int row = (z - probed.minZ()) >> 2;
        int index = column >= 0 && column < probed.sizeX() && row >= 0 && row < probed.sizeZ()
                ? probed.index(column, 0, row)
                : -1;
        if (index >= 0 && surfaces[index] == UNKNOWN && sharedSurfaces != null) {
            note(SharedQuarts.ofChunk(x >> 4, z >> 4), sharedSurfaces.get(x >> 4, z >> 4, context.work()));
        }
        if (index >= 0 && surfaces[index] != UNKNOWN) {
            return surfaces[index];
        }
        int level = (int) Math.floor(functions.surfaceLevel().at(context, x & ~3, 0, z & ~3));
        if (index >= 0) {
            surfaces[index] = level;
        }
        return level;
    }

    private FluidStatus statusAt(int x, int y, int z) {
        FluidStatus global = fluids.globalStatus(y);
        int lowest = Integer.MAX_VALUE;
        boolean submerged = false;
        for (int i = 0; i < PROBES.length; i += 2) {
            int surface = surface(x + 16 * PROBES[i], z + 16 * PROBES[i + 1]);
            int above = surface + 8;
            boolean wet = !fluids.palette.isAir(fluids.globalBlock(above));
            if (i == 0 && y - 12 > above) {
                return global;
            }
            if (wet && y + 12 > above) {
                return fluids.globalStatus(above);
            }
            submerged |= i == 0 && wet;
            lowest = Math.min(lowest, surface);
        }
        int level = level(x, y, z, global, lowest, submerged);
        boolean lava = level <= -10
                && level != FluidStatus.DRY
                && global.state() != Palette.LAVA
                && Math.abs(functions
                                .lava()
                                .at(context, Math.floorDiv(x, 64), Math.floorDiv(y, 40), Math.floorDiv(z, 64)))
                        > 0.3;
        return new FluidStatus(level, lava ? Palette.LAVA : global.state());
    }

    private int level(int x, int y, int z, FluidStatus global, int lowest, boolean submerged) {
        if (functions.exclusion().at(context, x, y, z) > 0) {
            return FluidStatus.DRY;
        }
        double floodedness = Math.min(Math.max(functions.floodedness().at(context, x, y, z), -1), 1);
        double depth = submerged ? Math.min(Math.max((lowest + 8 - y) / 64.0, 0), 1) : 1;
        if (floodedness > -0.3 + depth * (0.8 + 0.3)) {
            return global.level();
        }
        if (floodedness > -0.8 + depth * (0.4 + 0.8)) {
            int band = Math.floorDiv(y, 40);
            float spread = functions.spread().at(context, Math.floorDiv(x, 16), band, Math.floorDiv(z, 16)) * 10f;
            return Math.min(lowest, 40 * band + 20 + 3 * (int) Math.floor(spread / 3.0));
        }
        return FluidStatus.DRY;
    }
}
