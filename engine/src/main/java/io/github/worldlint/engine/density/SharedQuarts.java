package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.ChunkMemo;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The values of each {@code cache} without a y axis at the quarts of the latest chunks. The final density, the aquifer and the biomes all
 * ask for those, over volumes that overlap. Safe to share between threads.
 */
public final class SharedQuarts {
    /** In a wider area the values are found again for each row of chunks. */
    private static final int WIDEST = 128;

    private final CacheChecks checks;
    private final int width;
    private final Map<Integer, ChunkMemo<float[]>> byCache = new ConcurrentHashMap<>();

    public SharedQuarts(CacheChecks checks, int width) {
        this.checks = checks;
        this.width = Math.min(width, WIDEST);
    }

    /** For the fast generator. */
    public Context context(Work work) {
        return Context.fast(checks, work).with(this);
    }

    public static Volume ofChunk(int chunkX, int chunkZ) {
        return new Volume(4, 1, 4, chunkX << 4, 0, chunkZ << 4, 4, 1, 4);
    }

    static boolean covers(CacheSampler cache, Volume volume) {
        return cache.axes == (Ranges.X | Ranges.Z)
                && cache.isPositional()
                && volume.sizeY() == 1
                && volume.stepX() == 4
                && volume.stepZ() == 4
                && ((volume.minX() | volume.minZ()) & 3) == 0;
    }

    /** For a volume that it covers. */
    float[] over(CacheSampler cache, Volume volume, Work work) {
        ChunkMemo<float[]> memo = byCache.computeIfAbsent(
                cache.index,
                index -> new ChunkMemo<>(
                        width + 7, 6, (x, z, own) -> cache.inputs[0].over(context(own), ofChunk(x, z))));
        float[] values = new float[volume.count()];
        for (int iz = 0; iz < volume.sizeZ(); iz = ((volume.z(iz) | 15) + 1 - volume.minZ()) >> 2) {
            for (int ix = 0; ix < volume.sizeX(); ix = ((volume.x(ix) | 15) + 1 - volume.minX()) >> 2) {
                float[] chunk = memo.get(volume.x(ix) >> 4, volume.z(iz) >> 4, work);
                int column = volume.x(ix) >> 2 & 3;
                int count = Math.min(4 - column, volume.sizeX() - ix);
                for (int row = volume.z(iz) >> 2 & 3, to = iz; row < 4 && to < volume.sizeZ(); row++, to++) {
                    System.arraycopy(chunk, 4 * row + column, values, volume.index(ix, 0, to), count);
                }
            }
        }
        return values;
    }
}
