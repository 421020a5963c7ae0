package io.github.worldlint.engine;

import io.github.worldlint.engine.aquifer.Fluids;
import io.github.worldlint.engine.biome.NearbyBiomes;
import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.carver.Carvers;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.core.ChunkMemo;
import io.github.worldlint.engine.density.Beardifier;
import io.github.worldlint.engine.density.Context;
import io.github.worldlint.engine.density.SharedCorners;
import io.github.worldlint.engine.density.SharedQuarts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Generates chunks that lie together, as those of an area row by row. They are the chunks of {@link World#generate}, in any order, but
 * each reuses what its neighbours have worked out. It holds a few rows of that at most. Safe to share between threads.
 */
public final class Neighbourhood {
    /** Fewer chunks than this gain less than it costs to work out all that their neighbours might need. */
    private static final int FEWEST = 9;

    private static final int WIDEST = 1024;

    /** Each part is null where the dimension has none that its chunks can share. */
    record Shared(
            @Nullable SharedQuarts quarts,
            @Nullable SharedCorners corners,
            Fluids.Known fluids,
            @Nullable ChunkMemo<char[]> biomes,
            @Nullable ChunkMemo<Carvers.Source> carvers) {
        static final Shared NOTHING = new Shared(null, null, Fluids.Known.NOTHING, null, null);
    }

    private final World world;
    private final @Nullable Shared shared;

    public Neighbourhood(World world, ChunkArea area) {
        this.world = world;
        this.shared = world.terrain == null || area.count() < FEWEST
                ? null
                : share(world.terrain, Math.min(area.width(), WIDEST));
    }

    static Shared share(Terrain terrain, int width) {
        SharedQuarts quarts = new SharedQuarts(terrain.cacheChecks, width);
        return new Shared(
                quarts,
                new SharedCorners(width),
                terrain.fluids.share(terrain.cacheChecks, quarts, terrain.heights, width),
                NearbyBiomes.share(terrain.biomes, terrain.heights, quarts, width),
                terrain.carvers.share(work -> terrain.sourceBiomes(Context.exact(work), Ties.HISTORY_FREE), width));
    }

    public Chunk generate(int chunkX, int chunkZ) {
        return generate(chunkX, chunkZ, Beardifier.NONE);
    }

    Chunk generate(int chunkX, int chunkZ, Beardifier beardifier) {
        List<Chunk> made = shared == null
                ? null
                : world.generateFast(chunkX, chunkZ, beardifier, shared, Stage.CARVERS, Stage.CARVERS);
        // What is shared covers more than one chunk needs, so it may fail where the chunk alone does not.
        return made != null ? made.get(0) : world.generate(chunkX, chunkZ, beardifier);
    }
}
