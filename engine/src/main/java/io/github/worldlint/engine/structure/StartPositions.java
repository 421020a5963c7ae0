package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.random.Providers;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.structure.StructureLayout;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Where in its start chunk a structure's biome is tested. */
public final class StartPositions {
    private static final int FORTRESS_Y = 64;
    private static final int STEP = 16;

    private StartPositions() {}

    /**
     * One block for most types. The height of a mineshaft, a fossil or a portal depends on its pieces, which are not
     * generated, so for those it is a block every 16 of the level.
     */
    public static List<BlockPos> of(World world, Structure structure, ChunkPos chunk) {
        return of(
                world,
                structure,
                chunk,
                heightmap -> world.baseHeight(16 * chunk.x() + 8, 16 * chunk.z() + 8, heightmap));
    }

    /** @param ground {@link World#baseHeight} in the middle of the chunk, for a caller that shares it between structures */
    public static List<BlockPos> of(World world, Structure structure, ChunkPos chunk, ToIntFunction<Heightmap> ground) {
        int x = 16 * chunk.x() + 8;
        int z = 16 * chunk.z() + 8;
        IntStream heights = switch (structure.type().isMinecraft()
                ? structure.type().path()
                : "") {
            case "jigsaw" -> IntStream.of(jigsawY(world, structure, chunk, ground));
            case "desert_pyramid", "end_city", "igloo", "jungle_temple", "swamp_hut", "woodland_mansion" ->
                IntStream.of(ground.applyAsInt(Heightmap.WORLD_SURFACE_WG) - 1);
            case "buried_treasure", "ocean_monument", "ocean_ruin", "shipwreck" ->
                IntStream.of(ground.applyAsInt(Heightmap.OCEAN_FLOOR_WG) - 1);
            case "fortress" -> IntStream.of(FORTRESS_Y);
            case "stronghold" -> IntStream.of(0);
            default ->
                IntStream.iterate(
                        world.heights().levelMin(), y -> y < world.heights().levelEnd(), y -> y + STEP);
        };
        return heights.mapToObj(y -> new BlockPos(x, y, z)).toList();
    }

    private static int jigsawY(World world, Structure structure, ChunkPos chunk, ToIntFunction<Heightmap> ground) {
        LegacyRandom random = new LegacyRandom(0);
        random.reseedForChunk(world.seed(), chunk.x(), chunk.z());
        StructureLayout.Jigsaw j = (StructureLayout.Jigsaw) structure.layout();
        int y = Providers.sample(j.startHeight(), world.heights(), random);
        Heightmap heightmap = j.projection() == null ? null : j.projection().get();
        return heightmap == null ? y : y + ground.applyAsInt(heightmap);
    }
}
