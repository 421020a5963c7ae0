package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.Ground;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Generator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A world whose base columns are those at the nearest chunk corner, so that all structures that are tried in a chunk share them. */
final class CoarseGround implements Ground {
    private final World world;
    private final Map<ChunkPos, int[]> columns = new ConcurrentHashMap<>();

    CoarseGround(World world) {
        this.world = world;
    }

    @Override
    public int[] baseColumn(int x, int z) {
        return columns.computeIfAbsent(
                new ChunkPos((x + 8) >> 4, (z + 8) >> 4), corner -> world.baseColumn(16 * corner.x(), 16 * corner.z()));
    }

    @Override
    public long seed() {
        return world.seed();
    }

    @Override
    public Heights heights() {
        return world.heights();
    }

    @Override
    public Palette palette() {
        return world.palette();
    }

    @Override
    public Generator generator() {
        return world.generator();
    }

    @Override
    public List<Id> possibleBiomes() {
        return world.possibleBiomes();
    }

    @Override
    public Id biomeAt(int x, int y, int z, Ties ties) {
        return world.biomeAt(x, y, z, ties);
    }

    @Override
    public BlockPos spawnOrigin() {
        return world.spawnOrigin();
    }
}
