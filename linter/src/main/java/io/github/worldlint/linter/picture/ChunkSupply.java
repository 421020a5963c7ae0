package io.github.worldlint.linter.picture;

import io.github.worldlint.engine.Decorator;
import io.github.worldlint.engine.Neighbourhood;
import io.github.worldlint.engine.World;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.engine.feature.Decoration;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The chunks that a picture shows: bare terrain, or decorated. */
public final class ChunkSupply {
    /** Two rows of a decorated area are held at once, so a wide one is made in strips of at most this many blocks a row. */
    private static final int ROW_BLOCKS = 1 << 24;

    private final World world;
    private final @Nullable DecorationListener listener;
    private final boolean hasStructures;
    private final Set<Id> terrainBlocks;

    /** Each would pass the limit again in every sampled chunk. */
    private final Set<String> endless = ConcurrentHashMap.newKeySet();

    private ChunkSupply(World world, @Nullable DecorationListener listener, boolean hasStructures) {
        this.hasStructures = hasStructures;
        this.world = world;
        this.listener = listener;
        Palette palette = world.palette();
        terrainBlocks = IntStream.range(0, palette.size())
                .mapToObj(index -> palette.state(index).block())
                .collect(Collectors.toSet());
    }

    public static ChunkSupply bare(World world) {
        return new ChunkSupply(world, null, false);
    }

    /** @param listener hears of the features that fail, from any thread */
    public static ChunkSupply decorated(World world, DecorationListener listener) {
        return new ChunkSupply(world, listener, false);
    }

    /** With structures too, except in the chunks that are decorated alone. */
    public static ChunkSupply full(World world, DecorationListener listener) {
        return new ChunkSupply(world, listener, true);
    }

    public World world() {
        return world;
    }

    public boolean isBare() {
        return listener == null;
    }

    /** Reads each of an area's tiles from its chunk, and hands the results to the sink one at a time. */
    <T> void read(Area area, Job job, BiFunction<Chunk, Area, T> reader, BiConsumer<Area, T> sink) {
        if (listener == null && area.scale() <= 16) {
            Neighbourhood chunks = new Neighbourhood(world, area.chunkArea());
            job.run(
                    area.tiles(),
                    tile -> reader.apply(chunks.generate(tile.minX() >> 4, tile.minZ() >> 4), tile),
                    sink);
        } else if (listener == null) {
            job.run(area.tiles(), tile -> reader.apply(terrain(tile), tile), sink);
        } else if (area.scale() > 16) {
            // A chunk that is decorated alone lacks what its neighbours would put along its edges, so its middle is
            // read.
            job.run(
                    area.tiles(),
                    tile -> reader.apply(decorateAlone(terrain(tile), DecorationListener.NONE), middle(tile)),
                    sink);
        } else {
            readExactly(area, job, listener, (chunk, tile) -> sink.accept(tile, reader.apply(chunk, tile)));
        }
    }

    Chunk terrain(Area tile) {
        return world.generate(tile.minX() >> 4, tile.minZ() >> 4);
    }

    /**
     * Places a chunk's features without its real neighbours. Bare terrain stays as it is.
     *
     * @param observer hears of the features that run and the blocks that they write
     */
    Chunk decorateAlone(Chunk terrain, DecorationListener observer) {
        DecorationListener failures = listener;
        if (failures == null) {
            return terrain;
        }
        Decoration decoration = world.decorator().sample(terrain, new DecorationListener() {
            @Override
            public void running(PlacedFeature placed, Feature feature, BlockPos pos) {
                observer.running(placed, feature, pos);
            }

            @Override
            public void wrote(int x, int y, int z, int old, int state, boolean isDirect) {
                observer.wrote(x, y, z, old, state, isDirect);
            }

            @Override
            public void failed(ListedFeature feature, WorldlintException failure) {
                failures.failed(feature, failure);
                if (failure instanceof WorkLimitException) {
                    endless.add(feature.name());
                }
            }
        });
        for (ListedFeature feature : decoration.features(0)) {
            if (endless.isEmpty() || !endless.contains(feature.name())) {
                decoration.place(feature);
            }
        }
        return decoration.region().centre();
    }

    /** The y of the first block from a height down that the terrain could have placed, which passes through trees and roofs. */
    int land(Chunk chunk, int x, int from, int z) {
        int y = from;
        while (y >= chunk.minY()
                && (chunk.palette().isAir(chunk.get(x, y, z))
                        || !terrainBlocks.contains(chunk.state(x, y, z).block()))) {
            y--;
        }
        return y < chunk.minY() ? from : y;
    }

    private void readExactly(Area area, Job job, DecorationListener failures, BiConsumer<Chunk, Area> sink) {
        List<Area> tiles = area.tiles();
        ChunkArea all = area.chunkArea();
        int widest = ROW_BLOCKS / (256 * world.heights().levelHeight());
        Decorator decorator = hasStructures ? world.decorator().withStructures() : world.decorator();
        int[] done = {0};
        job.progress().update(job.task(), 0, tiles.size());
        for (int from = 0; from < all.width(); from += widest) {
            ChunkArea strip = new ChunkArea(all.x() + from, all.z(), Math.min(widest, all.width() - from), all.depth());
            decorator.generate(strip, job.threads(), failures, chunk -> {
                sink.accept(chunk, tiles.get((chunk.z() - all.z()) * all.width() + chunk.x() - all.x()));
                job.progress().update(job.task(), ++done[0], tiles.size());
            });
        }
    }

    private static Area middle(Area tile) {
        return new Area((tile.minX() & ~15) + 8, (tile.minZ() & ~15) + 8, 1, 1, tile.scale());
    }
}
