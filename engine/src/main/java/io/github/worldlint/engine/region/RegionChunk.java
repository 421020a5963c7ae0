package io.github.worldlint.engine.region;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.chunk.ChunkBiomes;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.chunk.ProtoChunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.model.Heightmap;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;

/** A chunk while features write into it. Only the low four bits of x and z count, so only a {@link RegionView} touches it. */
public final class RegionChunk {
    private static final Heightmap[] MAPS = Heightmap.values();
    private static final Heightmap[] LIVE = {
        Heightmap.WORLD_SURFACE, Heightmap.OCEAN_FLOOR, Heightmap.MOTION_BLOCKING, Heightmap.MOTION_BLOCKING_NO_LEAVES
    };

    private final Palette palette;
    private final int minY;
    private final int layers;
    private final ProtoChunk blocks;
    private final ChunkBiomes terrainBiomes;
    private final int[] heights = new int[256 * MAPS.length];
    private final char[] quarts;
    private final BitSet biomes = new BitSet();

    /** The greatest height of {@code OCEAN_FLOOR_WG}. */
    final int highestGround;

    /** The positions of speleothems that have a tick, the one kind that changes a block of this stage. */
    final Set<BlockPos> speleothemTicks = new HashSet<>();

    public RegionChunk(RegionSetup setup, Chunk terrain) {
        palette = setup.palette;
        minY = terrain.minY();
        layers = terrain.height() / 4;
        blocks = new ProtoChunk(terrain.x(), terrain.z(), setup.heights, palette, false);
        terrainBiomes = terrain.biomes();
        blocks.copy(terrain, setup.terrainStates);
        int highest = minY;
        for (int column = 0; column < 256; column++) {
            int x = column & 15;
            int z = column >> 4;
            for (Heightmap map : MAPS) {
                heights[index(map, x, z)] = lowered(map, x, blocks.surface(x, z), z);
            }
            highest = Math.max(highest, height(Heightmap.OCEAN_FLOOR_WG, x, z));
        }
        highestGround = highest;
        quarts = new char[16 * layers];
        for (int column = 0; column < 16; column++) {
            int qx = terrain.x() << 2 | (column & 3);
            int qz = terrain.z() << 2 | column >> 2;
            for (int layer = 0; layer < layers; layer++) {
                int biome = terrainBiomes.quarts().at(qx, (minY >> 2) + layer, qz);
                quarts[column * layers + layer] = (char) biome;
                biomes.set(biome);
            }
        }
    }

    /** A chunk's mirror image, to stand in for the neighbour that lies {@code dx} and {@code dz} from it. Their borders meet without a step. */
    public RegionChunk(RegionSetup setup, RegionChunk model, int dx, int dz) {
        palette = model.palette;
        minY = model.minY;
        layers = model.layers;
        blocks = new ProtoChunk(
                (model.blocks.minX() >> 4) + dx, (model.blocks.minZ() >> 4) + dz, setup.heights, palette, false);
        terrainBiomes = model.terrainBiomes;
        highestGround = model.highestGround;
        biomes.or(model.biomes);
        int flip = (dx == 0 ? 0 : 0x0F) | (dz == 0 ? 0 : 0xF0);
        blocks.copy(model.blocks, flip);
        for (int column = 0; column < 256; column++) {
            System.arraycopy(model.heights, (column ^ flip) * MAPS.length, heights, column * MAPS.length, MAPS.length);
        }
        quarts = new char[16 * layers];
        int quartFlip = (dx == 0 ? 0 : 3) | (dz == 0 ? 0 : 12);
        for (int column = 0; column < 16; column++) {
            System.arraycopy(model.quarts, (column ^ quartFlip) * layers, quarts, column * layers, layers);
        }
    }

    @SuppressWarnings("EnumOrdinal")
    private static int index(Heightmap map, int x, int z) {
        return ((x & 15) | (z & 15) << 4) * MAPS.length + map.ordinal();
    }

    /** The first y above the highest block below a height that a map counts. */
    private int lowered(Heightmap map, int x, int height, int z) {
        int y = height;
        while (y > minY && !palette.counts(map, blocks.get(x, y - 1, z))) {
            y--;
        }
        return y;
    }

    /** For a y within the level. */
    int get(int x, int y, int z) {
        int state = blocks.get(x, y, z);
        return state != BlockStates.AIR && BlockStates.isAir(state) && blocks.isAirSection(y) ? BlockStates.AIR : state;
    }

    /** Leaves the heightmaps as they are. */
    void store(int x, int y, int z, int state) {
        blocks.set(x, y, z, state);
    }

    void set(int x, int y, int z, int state) {
        if (state == BlockStates.AIR && BlockStates.isAir(blocks.get(x, y, z)) && get(x, y, z) == BlockStates.AIR) {
            return;
        }
        blocks.set(x, y, z, state);
        for (Heightmap map : LIVE) {
            int index = index(map, x, z);
            if (y >= heights[index] - 1) {
                if (palette.counts(map, state)) {
                    heights[index] = y + 1;
                } else if (y == heights[index] - 1) {
                    heights[index] = lowered(map, x, y, z);
                }
            }
        }
    }

    /** As the game has it: the two {@code _WG} maps are the terrain's. */
    public int height(Heightmap map, int x, int z) {
        return heights[index(map, x, z)];
    }

    int biome(int qx, int qy, int qz) {
        return quarts[((qx & 3) | (qz & 3) << 2) * layers + Math.min(Math.max(qy - (minY >> 2), 0), layers - 1)];
    }

    /** The biomes of all its quarts. */
    BitSet biomes() {
        return biomes;
    }

    /** @param last whether no more is written, so that the blocks need no copy */
    public Chunk view(boolean last) {
        return blocks.view(terrainBiomes, last);
    }
}
