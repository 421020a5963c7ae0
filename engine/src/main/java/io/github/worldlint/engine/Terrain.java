package io.github.worldlint.engine;

import io.github.worldlint.engine.aquifer.Aquifer;
import io.github.worldlint.engine.aquifer.Fluids;
import io.github.worldlint.engine.biome.BiomeResolver;
import io.github.worldlint.engine.biome.BiomeZoom;
import io.github.worldlint.engine.biome.BlockBiomes;
import io.github.worldlint.engine.biome.QuartBiomes;
import io.github.worldlint.engine.biome.StoredBiomes;
import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.carver.Carvers;
import io.github.worldlint.engine.carver.CarvingMask;
import io.github.worldlint.engine.chunk.ChunkBiomes;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.chunk.ProtoChunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.density.CacheChecks;
import io.github.worldlint.engine.density.Context;
import io.github.worldlint.engine.density.Sampler;
import io.github.worldlint.engine.density.Use;
import io.github.worldlint.engine.material.CoveredChunk;
import io.github.worldlint.engine.material.Materials;
import io.github.worldlint.engine.material.Setup;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.NoiseSettings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stages of a noise generator under one seed, which the plain and the fast generator share. */
final class Terrain {
    final Heights heights;
    final Palette palette;
    final BiomeResolver biomes;
    final BiomeZoom zoom;
    final int defaultBlock;
    final Sampler finalDensity;
    final Fluids fluids;
    final Materials materials;
    final Carvers carvers;
    final CacheChecks cacheChecks;

    Terrain(Setup setup, NoiseSettings settings, BiomeResolver biomes, BiomeZoom zoom, long seed) {
        this.heights = setup.heights();
        this.palette = setup.palette();
        this.biomes = biomes;
        this.zoom = zoom;
        this.defaultBlock = setup.worldgen().mechanics().isOnePass()
                ? palette.addStandIn(settings.defaultBlock())
                : palette.add(settings.defaultBlock());
        this.finalDensity = setup.samplers().prepare(settings.router().finalDensity(), Use.FILL);
        this.fluids =
                new Fluids(settings, heights, setup.samplers(), setup.noises().root(), palette);
        List<Biome> documents =
                biomes.biomes().stream().map(setup.worldgen()::biome).toList();
        this.materials = new Materials(setup, settings, defaultBlock, biomes.biomes(), documents);
        this.carvers = new Carvers(setup.worldgen(), documents, seed, heights, palette);
        List<Sampler> byVolume = new ArrayList<>(List.of(finalDensity, materials.surfaceLevel()));
        byVolume.addAll(fluids.volumeFunctions());
        byVolume.addAll(materials.veinFunctions());
        List<Sampler> byPoint = new ArrayList<>(fluids.pointFunctions());
        byPoint.addAll(materials.pointFunctions());
        this.cacheChecks = new CacheChecks(byPoint, byVolume);
    }

    /** The blocks that the fill writes in a square of columns. */
    Volume fillVolume(int minX, int minZ, int side) {
        return Volume.ofBlocks(side, heights.fillHeight(), side, minX, heights.fillMin(), minZ);
    }

    /** The biomes of a chunk and its neighbours, sampled chunk by chunk as the game samples them. */
    ChunkBiomes storedBiomes(int chunkX, int chunkZ, Ties ties, Work work) {
        return ChunkBiomes.zoomed(
                biomes.biomes(), StoredBiomes.around(biomes, heights, chunkX, chunkZ, ties, work), zoom);
    }

    /** Biomes straight from the source, as the carvers read them. */
    QuartBiomes sourceBiomes(Context context, Ties ties) {
        return (qx, qy, qz) -> biomes.at(context, ties, qx, qy, qz);
    }

    /** @param covered what the material pass left to do, if the carvers share it */
    void carve(
            CarvingMask mask,
            ProtoChunk chunk,
            @Nullable CoveredChunk covered,
            Aquifer aquifer,
            Context context,
            QuartBiomes sourceBiomes) {
        if (covered != null) {
            covered.finish(mask, aquifer);
            return;
        }
        BlockBiomes blockBiomes = (x, y, z) -> zoom.biomeAt(sourceBiomes, x, y, z);
        carvers.apply(
                mask,
                chunk,
                aquifer,
                (x, y, z, underFluid) ->
                        materials.topMaterial(chunk, context, blockBiomes, new BlockPos(x, y, z), underFluid));
    }
}
