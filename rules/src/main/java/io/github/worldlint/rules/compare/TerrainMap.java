package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.chunk.Chunk;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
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

    /** One square in two versions: as seen from above, and the ground that a player walks on, as a {@link ReliefPair} has it. */
    public record Versions(TerrainMap before, TerrainMap after, TerrainMap groundBefore, TerrainMap groundAfter) {}

    private record TilePair(Relief before, Relief after, ReliefPair ground) {}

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
        workers.inOrder(
                task,
                frame.side() * frame.side(),
                tile -> drawTile(world, frame, chunksOf(world, frame, tile)),
                tiles::add);
        return new TerrainMap(frame, tiles);
    }

    /** Draws both versions. */
    static Versions compare(World before, World after, Frame frame, Workers workers, String task) {
        return compare(frame, workers, task, tile -> {
            List<Chunk> old = chunksOf(before, frame, tile);
            List<Chunk> now = chunksOf(after, frame, tile);
            Relief was = drawTile(before, frame, old);
            Relief is = drawTile(after, frame, now);
            return new TilePair(
                    was,
                    is,
                    new ReliefPair(
                            belowOverhangs(frame, was, old, is, Optional.of(now)),
                            belowOverhangs(frame, is, now, was, Optional.of(old))));
        });
    }

    /** Draws a new version of this map. */
    Versions compare(World after, Workers workers, String task) {
        return compare(frame, workers, task, tile -> {
            List<Chunk> now = chunksOf(after, frame, tile);
            Relief was = tiles.get(tile);
            Relief is = drawTile(after, frame, now);
            return new TilePair(was, is, new ReliefPair(was, belowOverhangs(frame, is, now, was, Optional.empty())));
        });
    }

    private static Versions compare(Frame frame, Workers workers, String task, IntFunction<TilePair> tile) {
        List<TilePair> pairs = new ArrayList<>();
        workers.inOrder(task, frame.side() * frame.side(), tile, pairs::add);
        Function<Function<TilePair, Relief>, TerrainMap> map =
                part -> new TerrainMap(frame, pairs.stream().map(part).toList());
        return new Versions(
                map.apply(TilePair::before),
                map.apply(TilePair::after),
                map.apply(pair -> pair.ground().before()),
                map.apply(pair -> pair.ground().after()));
    }

    /** Each chunk of a tile, x fastest. */
    private static List<Chunk> chunksOf(World world, Frame frame, int tile) {
        int step = frame.step();
        int chunkX = frame.chunkX() + tile % frame.side() * step;
        int chunkZ = frame.chunkZ() + tile / frame.side() * step;
        return IntStream.range(0, step * step)
                .mapToObj(i -> world.generate(chunkX + i % step, chunkZ + i / step))
                .toList();
    }

    private static Relief belowOverhangs(
            Frame frame, Relief tile, List<Chunk> chunks, Relief other, Optional<List<Chunk>> otherChunks) {
        return tile((x, z) -> ReliefPair.floor(
                chunks.get(chunkOf(frame, x, z)),
                x * frame.step() & 15,
                z * frame.step() & 15,
                tile.at(x, z),
                other.at(x, z),
                otherChunks.map(all -> all.get(chunkOf(frame, x, z)))));
    }

    /** Which of a tile's {@link #chunksOf chunks} holds one of its columns. */
    private static int chunkOf(Frame frame, int x, int z) {
        return z * frame.step() / 16 * frame.step() + x * frame.step() / 16;
    }

    private static Relief drawTile(World world, Frame frame, List<Chunk> chunks) {
        List<Relief> reliefs =
                chunks.stream().map(chunk -> Relief.of(chunk, world.heights())).toList();
        return tile((x, z) -> reliefs.get(chunkOf(frame, x, z)).at(x * frame.step(), z * frame.step()));
    }

    private static Relief tile(BiFunction<Integer, Integer, SurfaceColumn> columns) {
        return new Relief(IntStream.range(0, Relief.AREA)
                .mapToObj(i -> columns.apply(i & 15, i >> 4))
                .toList());
    }
}
