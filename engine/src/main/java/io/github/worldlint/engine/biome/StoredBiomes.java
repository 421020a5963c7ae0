package io.github.worldlint.engine.biome;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.density.Context;
import io.github.worldlint.schema.model.ClimateRange;
import java.util.Arrays;

/** The biomes that one chunk stores. A quart is searched when it is first read, unless the order of searches matters. */
public final class StoredBiomes implements QuartBiomes {
    private final BiomeResolver resolver;
    private final Ties ties;
    private final Context context;
    private final Volume quarts;
    private final float[][] climate;
    private final int[] biomes;

    public StoredBiomes(BiomeResolver resolver, Heights heights, int chunkX, int chunkZ, Ties ties, Work work) {
        this.resolver = resolver;
        this.ties = ties;
        this.context = Context.caching(work);
        this.quarts =
                new Volume(4, heights.levelHeight() / 4, 4, chunkX << 4, heights.levelMin(), chunkZ << 4, 4, 4, 4);
        this.climate = new float[resolver.parameters == null ? 0 : resolver.climate.length][];
        Arrays.setAll(climate, axis -> resolver.climate[axis].over(context, quarts));
        this.biomes = new int[quarts.count()];
        Arrays.fill(biomes, -1);
        if (ties.remembers() || (climate.length == 0 && !resolver.isPositional())) {
            // Section by section, and in a section x, then y, then z.
            for (int i = 0; i < biomes.length; i++) {
                resolve(i >> 4 & 3, (i >> 6) * 4 + (i >> 2 & 3), i & 3);
            }
        }
    }

    /** Only the low two bits of qx and qz count, and qy is clamped to the level. */
    @Override
    public int at(int qx, int qy, int qz) {
        return resolve(qx & 3, Math.min(Math.max(qy - (quarts.minY() >> 2), 0), quarts.sizeY() - 1), qz & 3);
    }

    private int resolve(int ix, int iy, int iz) {
        int index = quarts.index(ix, iy, iz);
        if (biomes[index] < 0) {
            long[] target = new long[climate.length];
            for (int axis = 0; axis < target.length; axis++) {
                target[axis] = ClimateRange.quantise(climate[axis][index]);
            }
            biomes[index] = target.length > 0
                    ? resolver.nearest(target, ties)
                    : resolver.at(context, ties, quarts.x(ix) >> 2, quarts.y(iy) >> 2, quarts.z(iz) >> 2);
        }
        return biomes[index];
    }

    /** The stored biomes of a chunk and its eight neighbours, made in the game's order. */
    public static QuartBiomes around(
            BiomeResolver resolver, Heights heights, int chunkX, int chunkZ, Ties ties, Work work) {
        StoredBiomes[] chunks = new StoredBiomes[9];
        Arrays.setAll(
                chunks, i -> new StoredBiomes(resolver, heights, chunkX + i % 3 - 1, chunkZ + i / 3 - 1, ties, work));
        // Shifted back to blocks, so that coordinates wrap as a chunk's do.
        return (qx, qy, qz) ->
                chunks[((((qx << 2) - (chunkX << 4)) >> 4) + 1) + 3 * ((((qz << 2) - (chunkZ << 4)) >> 4) + 1)].at(
                        qx, qy, qz);
    }
}
