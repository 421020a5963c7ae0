package io.github.worldlint.engine;

import io.github.worldlint.engine.biome.BiomeResolver;
import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.density.Context;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Heightmap;
import java.util.Objects;

/** A quick look at one column, without its chunk. It lies on the corner of a quart, where nothing is interpolated. One thread may use it. */
public final class ColumnSketch {
    /** The usual height of a cell. */
    private static final int CELL = 8;

    private final World world;
    private final BiomeResolver biomes;
    private final int x;
    private final int z;
    private final Context context = Context.caching(Work.bounded());

    ColumnSketch(World world, BiomeResolver biomes, int x, int z) {
        this.world = world;
        this.biomes = biomes;
        this.x = x & ~3;
        this.z = z & ~3;
    }

    public Id biome(int y) {
        return biomes.biomes().get(biomes.at(context, Ties.HISTORY_FREE, x >> 2, y >> 2, z >> 2));
    }

    /** By the density alone, at the nearest corner of a cell. */
    public boolean isSolid(int y) {
        Heights heights = world.heights();
        return world.terrain == null
                ? y < ground(y, false)
                : y >= heights.fillMin()
                        && y < heights.fillEnd()
                        && density(Math.max(heights.fillMin(), (y + CELL / 2) & -CELL)) > 0;
    }

    /**
     * About the first y above the ground, from a few samples of the density. It can miss a thin ledge, and knows no carvers.
     *
     * @param from a height that is likely to lie in the air
     * @param hasRoof whether to look for the floor under a roof
     * @return the level's bottom over the void
     */
    public int ground(int from, boolean hasRoof) {
        Heights heights = world.heights();
        if (world.terrain == null) {
            return world.baseHeight(x, z, Heightmap.OCEAN_FLOOR_WG);
        }
        int stride = heights.fillHeight() > 256 ? 2 * CELL : CELL;
        int top = heights.fillEnd();
        int y = hasRoof ? top : Math.min(top, Math.max(from, heights.fillMin()) & -CELL);
        float above = density(y);
        while (above > 0 && (hasRoof ? y > heights.fillMin() : y < top)) {
            y = hasRoof ? y - stride : Math.min(top, y + stride);
            above = density(y);
        }
        if (above > 0) {
            return top;
        }
        for (; y > heights.fillMin(); y -= stride) {
            float below = density(y - stride);
            if (below > 0) {
                float middle = stride == CELL ? above : density(y - CELL);
                return middle > 0 ? crossing(y - CELL, middle, above) : crossing(y - stride, below, middle);
            }
            above = below;
        }
        return heights.levelMin();
    }

    private static int crossing(int y, float solid, float open) {
        return y + Math.max(1, (int) Math.ceil(CELL * solid / (solid - open)));
    }

    private float density(int y) {
        return Objects.requireNonNull(world.terrain).finalDensity.at(context, x, y, z);
    }
}
