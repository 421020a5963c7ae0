package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * A square of the world from above. It is only for pictures; no verdict rests on it.
 *
 * @param tiles x fastest
 */
public record TerrainMap(Frame frame, List<Relief> tiles) {
    /**
     * @param chunkX the chunk in the north-west corner, with {@code chunkZ}
     * @param step the blocks from one column to the next, which is also the chunks along a tile
     * @param side the tiles along the map
     */
    public record Frame(long seed, int chunkX, int chunkZ, int step, int side) {
        private static final int CHUNKS = 30;

        /** 480 blocks a side. */
        public static Frame around(long seed, int blockX, int blockZ, int step) {
            return new Frame(seed, (blockX >> 4) - CHUNKS / 2, (blockZ >> 4) - CHUNKS / 2, step, CHUNKS / step);
        }

        /** The columns along the map. */
        public int size() {
            return side * Relief.SIDE;
        }
    }

    public TerrainMap {
        tiles = List.copyOf(tiles);
        if (frame.side() < 1 || tiles.size() != frame.side() * frame.side()) {
            throw new IllegalArgumentException(tiles.size() + " tiles");
        }
    }

    /** By its place in the map, from 0 to below {@link Frame#size}. */
    public SurfaceColumn at(int x, int z) {
        return tiles.get((z >> 4) * frame.side() + (x >> 4)).at(x, z);
    }

    /** The same square with half as many columns each way. The side must be even. */
    public TerrainMap halved() {
        Frame coarse = new Frame(frame.seed(), frame.chunkX(), frame.chunkZ(), frame.step() * 2, frame.side() / 2);
        return new TerrainMap(
                coarse,
                IntStream.range(0, coarse.side() * coarse.side())
                        .mapToObj(tile -> tile(
                                (x, z) -> at(2 * (tile % coarse.side() * 16 + x), 2 * (tile / coarse.side() * 16 + z))))
                        .toList());
    }

    static TerrainMap draw(World world, Frame frame, Workers workers, String task) {
        List<Relief> tiles = new ArrayList<>();
        workers.inOrder(task, frame.side() * frame.side(), tile -> drawTile(world, frame, tile), tiles::add);
        return new TerrainMap(frame, tiles);
    }

    private static Relief drawTile(World world, Frame frame, int tile) {
        int step = frame.step();
        int chunkX = frame.chunkX() + tile % frame.side() * step;
        int chunkZ = frame.chunkZ() + tile / frame.side() * step;
        List<Relief> chunks = IntStream.range(0, step * step)
                .mapToObj(i -> Relief.of(world.generate(chunkX + i % step, chunkZ + i / step), world.heights()))
                .toList();
        return tile((x, z) -> chunks.get(z * step / 16 * step + x * step / 16).at(x * step, z * step));
    }

    private static Relief tile(BiFunction<Integer, Integer, SurfaceColumn> columns) {
        return new Relief(IntStream.range(0, Relief.AREA)
                .mapToObj(i -> columns.apply(i & 15, i >> 4))
                .toList());
    }
}
