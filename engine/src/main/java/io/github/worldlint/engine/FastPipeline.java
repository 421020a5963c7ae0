package io.github.worldlint.engine;

import io.github.worldlint.engine.aquifer.Aquifer;
import io.github.worldlint.engine.aquifer.OpenRuns;
import io.github.worldlint.engine.biome.NearbyBiomes;
import io.github.worldlint.engine.biome.QuartBiomes;
import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.carver.CarvingMask;
import io.github.worldlint.engine.chunk.ChunkBiomes;
import io.github.worldlint.engine.chunk.ProtoChunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.density.Beardifier;
import io.github.worldlint.engine.density.Context;
import io.github.worldlint.engine.density.LazyBlocks;
import io.github.worldlint.engine.material.CoveredChunk;
import io.github.worldlint.engine.material.Materials;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Generates the blocks of {@link PlainPipeline} with history-free ties, but keeps no marks and skips the work that
 * cannot change a block. Every shortcut follows from the structure of the functions and rules, so it holds for any pack.
 * Any stage may throw {@link SamplingOrderException}.
 */
final class FastPipeline implements Pipeline {
    private final Terrain terrain;
    private final Neighbourhood.Shared shared;
    private final ProtoChunk chunk;
    private final ChunkBiomes biomes;
    private final Context context;
    private final Volume volume;
    private final Aquifer aquifer;
    private @Nullable CoveredChunk covered;

    FastPipeline(
            Terrain terrain, int chunkX, int chunkZ, Beardifier beardifier, Neighbourhood.Shared shared, Work work) {
        this.shared = shared;
        this.terrain = terrain;
        this.chunk = new ProtoChunk(chunkX, chunkZ, terrain.heights, terrain.palette, false);
        this.context = Context.fast(terrain.cacheChecks, work)
                .with(beardifier)
                .with(shared.corners())
                .with(shared.quarts());
        if (terrain.biomes.isPositional()) {
            NearbyBiomes nearby = new NearbyBiomes(
                    terrain.biomes, terrain.zoom, terrain.heights, chunkX, chunkZ, work, shared.biomes());
            this.biomes = new ChunkBiomes(terrain.biomes.biomes(), nearby::ofQuart, nearby);
        } else {
            this.biomes = terrain.storedBiomes(chunkX, chunkZ, Ties.HISTORY_FREE, context.work());
        }
        this.volume = terrain.fillVolume(chunk.minX(), chunk.minZ(), 16);
        this.aquifer = terrain.fluids.aquifer(context, volume, shared.fluids());
    }

    @Override
    public ProtoChunk chunk() {
        return chunk;
    }

    @Override
    public ChunkBiomes biomes() {
        return biomes;
    }

    @Override
    public void fill() {
        LazyBlocks density = LazyBlocks.over(List.of(terrain.finalDensity), volume, context)[0];
        OpenRuns open = new OpenRuns(aquifer, chunk, density::at, terrain.defaultBlock);
        for (int column = 0; column < 256; column++) {
            fillColumn(density, open, volume.x(column & 15), volume.z(column >> 4));
        }
    }

    private void fillColumn(LazyBlocks density, OpenRuns open, int x, int z) {
        int end = terrain.heights.fillEnd();
        for (int y = volume.minY(); y < end; ) {
            long signs = density.positive(x, y, z);
            boolean solid = (signs & 1) != 0;
            int from = y;
            for (int run = Long.SIZE; run == Long.SIZE && y < end; y += run) {
                signs = y == from ? signs : density.positive(x, y, z);
                run = Long.numberOfTrailingZeros(solid ? ~signs : signs);
            }
            if (solid) {
                chunk.fill(x, from, y, z, terrain.defaultBlock);
            } else {
                open.fill(x, from, Math.min(y, end), z);
            }
        }
        for (int y = volume.minY(); y < end; y += Long.SIZE) {
            for (long rest = density.nonFinite(x, y, z); rest != 0; rest &= rest - 1) {
                chunk.noteNonFinite(x, y + Long.numberOfTrailingZeros(rest), z);
            }
        }
    }

    @Override
    public void applyMaterials() {
        Materials materials = terrain.materials;
        covered = materials.applyByRun(
                chunk,
                context,
                biomes.blocks(),
                LazyBlocks.over(materials.veinFunctions(), materials.veinVolume(chunk), context));
        context.leaveCorners(volume);
    }

    @Override
    public void carve() {
        QuartBiomes sourceBiomes = terrain.sourceBiomes(Context.exact(context.work()), Ties.HISTORY_FREE);
        CarvingMask mask = terrain.carvers.sweep(
                chunk.minX() >> 4,
                chunk.minZ() >> 4,
                terrain.carvers.whereItMatters(sourceBiomes),
                context.work(),
                shared.carvers(),
                (carver, cut) -> {});
        // The blocks that regrow their grass lie together, in a few quarts.
        Map<BlockPos, Integer> known = new HashMap<>();
        terrain.carve(
                mask,
                chunk,
                covered,
                aquifer,
                context,
                (qx, qy, qz) -> known.computeIfAbsent(new BlockPos(qx, qy, qz), quart -> sourceBiomes.at(qx, qy, qz)));
    }
}
