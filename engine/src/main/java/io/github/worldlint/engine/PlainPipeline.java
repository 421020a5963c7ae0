package io.github.worldlint.engine;

import io.github.worldlint.engine.aquifer.Aquifer;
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
import io.github.worldlint.engine.material.CoveredChunk;
import io.github.worldlint.engine.material.Materials;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.Carver;
import io.github.worldlint.schema.model.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Generates a chunk as the game does, step for step. It is the yardstick for every shortcut. */
final class PlainPipeline implements Pipeline {
    private final Terrain terrain;
    private final ProtoChunk chunk;
    private final ChunkBiomes biomes;
    private final Ties ties;
    private final Context context;
    private final Volume volume;
    private final Aquifer aquifer;
    private @Nullable CoveredChunk covered;

    PlainPipeline(Terrain terrain, int chunkX, int chunkZ, Beardifier beardifier, Ties ties, Work work) {
        this.terrain = terrain;
        this.chunk = new ProtoChunk(chunkX, chunkZ, terrain.heights, terrain.palette, true);
        this.biomes = terrain.storedBiomes(chunkX, chunkZ, ties, work);
        this.ties = ties;
        this.context = Context.caching(work).with(beardifier);
        this.volume = terrain.fillVolume(chunk.minX(), chunk.minZ(), 16);
        this.aquifer = terrain.fluids.aquifer(context, volume);
    }

    /** The states of one column after the fill alone, from the bottom of the fill. */
    static int[] baseColumn(Terrain terrain, int x, int z) {
        Context context = Context.caching(Work.bounded());
        Volume volume = terrain.fillVolume(x, z, 1);
        Aquifer aquifer = terrain.fluids.aquifer(context, volume);
        float[] densities = terrain.finalDensity.over(context, volume);
        int[] states = new int[densities.length];
        for (int i = states.length - 1; i >= 0; i--) {
            states[i] = state(terrain, aquifer, x, volume.y(i), z, densities[i]);
        }
        return states;
    }

    private static int state(Terrain terrain, Aquifer aquifer, int x, int y, int z, float density) {
        int answer = density > 0 ? Aquifer.SOLID : aquifer.answer(x, y, z, (blockX, blockY, blockZ) -> density);
        return answer == Aquifer.SOLID ? terrain.defaultBlock : answer;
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
        fill(terrain.finalDensity.over(context, volume));
    }

    private void fill(float[] densities) {
        for (int column = 0; column < 256; column++) {
            int x = volume.x(column & 15);
            int z = volume.z(column >> 4);
            for (int i = volume.sizeY() - 1; i >= 0; i--) {
                int y = volume.y(i);
                float density = densities[column * volume.sizeY() + i];
                if (!Float.isFinite(density)) {
                    chunk.noteNonFinite(x, y, z);
                }
                int state = state(terrain, aquifer, x, y, z, density);
                chunk.set(x, y, z, state);
                if (!(density > 0) && aquifer.needsUpdate(y)) {
                    chunk.markIfFluid(x, y, z, state);
                }
            }
        }
    }

    @Override
    public void applyMaterials() {
        covered = terrain.materials.applyByBlock(chunk, context, biomes.blocks(), null);
    }

    @Override
    public void carve() {
        carve((carver, mask) -> {});
    }

    CarvingMask carve(BiConsumer<Carver, CarvingMask> afterEach) {
        QuartBiomes sourceBiomes = terrain.sourceBiomes(Context.uncached(context.work()), ties);
        CarvingMask mask =
                terrain.carvers.sweep(chunk.minX() >> 4, chunk.minZ() >> 4, sourceBiomes, context.work(), afterEach);
        terrain.carve(mask, chunk, covered, aquifer, context, sourceBiomes);
        return mask;
    }

    /** Runs every stage and watches one block, which lies within the level. */
    BlockTrace explain(BlockPos pos) {
        float[] densities = terrain.finalDensity.over(context, volume);
        fill(densities);
        BlockTrace.Fill fill = explainFill(pos, densities);
        BlockState filled = stateAt(pos);
        List<Node> path = new ArrayList<>();
        covered = terrain.materials.applyByBlock(chunk, context, biomes.blocks(), new Materials.Watch(pos, path));
        Collections.reverse(path);
        int ruled = chunk.get(pos.x(), pos.y(), pos.z());
        List<Carver> cutters = new ArrayList<>();
        carve((carver, mask) -> {
            if (cutters.isEmpty() && mask.holds(pos.x(), pos.y(), pos.z())) {
                cutters.add(carver);
            }
        });
        return new BlockTrace(
                pos,
                biomes.ids().get(biomes.blocks().at(pos.x(), pos.y(), pos.z())),
                fill,
                filled,
                List.copyOf(path),
                terrain.palette.state(ruled),
                cutters.isEmpty() ? null : cutters.get(0),
                !cutters.isEmpty() && terrain.carvers.cuts(cutters.get(0), ruled),
                chunk.view(biomes, true).state(pos.x(), pos.y(), pos.z()));
    }

    private BlockTrace.@Nullable Fill explainFill(BlockPos pos, float[] densities) {
        int index = volume.indexOf(pos.x(), pos.y(), pos.z());
        if (index < 0) {
            return null;
        }
        if (densities[index] > 0) {
            return new BlockTrace.Fill(densities[index], Aquifer.Reason.SOLID_DENSITY, null);
        }
        state(terrain, aquifer, pos.x(), pos.y(), pos.z(), densities[index]);
        return new BlockTrace.Fill(
                densities[index], aquifer.reason(), aquifer.nearestStatus().orElse(null));
    }

    private BlockState stateAt(BlockPos pos) {
        return terrain.palette.state(chunk.get(pos.x(), pos.y(), pos.z()));
    }
}
