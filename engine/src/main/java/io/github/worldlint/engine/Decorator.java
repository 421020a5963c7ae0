package io.github.worldlint.engine;

import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.feature.Decoration;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.feature.FeatureLists;
import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.engine.region.RegionChunk;
import io.github.worldlint.engine.region.RegionSetup;
import io.github.worldlint.engine.region.RegionView;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.Starts;
import io.github.worldlint.engine.structure.Structures;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.support.Threads;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Places the features of one world. A chunk's features write into the 3 x 3 chunks around it, so the game's result
 * depends on the order in which players make it decorate them. Here that order is fixed. Safe to share between threads.
 */
public final class Decorator {
    /** The rows of chunks that are held at once have at most this many blocks. */
    private static final long MOST_BLOCKS = 1L << 27;

    /** From this many chunks on, a thread makes a run of them before it hands them over. */
    private static final int LARGE_AREA = 1000;

    private static final int RUN = 4;

    private final World world;
    private final Generator generator;
    private final RegionSetup setup;
    private final FeatureLists lists;
    private final @Nullable Structures structures;

    Decorator(
            World world, Generator generator, RegionSetup setup, FeatureLists lists, @Nullable Structures structures) {
        this.structures = structures;
        this.world = world;
        this.generator = generator;
        this.setup = setup;
        this.lists = lists;
    }

    /** The same, but for {@link #generate} bending the terrain to the structures and writing their pieces. */
    public Decorator withStructures() {
        return new Decorator(world, generator, setup, lists, world.structures());
    }

    /** The placed features of all biomes, in the order in which they are placed. */
    public List<ListedFeature> features() {
        return lists.all();
    }

    /**
     * Gives the finished chunks of an area, row by row. The area grown by one chunk is decorated in the same order, so the
     * result depends on the pack, the seed and the area alone: a chunk may differ between two areas that hold it.
     *
     * @param threads make the terrain. If there are several, one more places the features, and calls the listener and the sink
     */
    public void generate(ChunkArea area, int threads, DecorationListener listener, Consumer<Chunk> sink) {
        requireRoom(area, 2);
        decorate(area, area, threads, listener, sink);
    }

    /**
     * As {@link #generate}, with the same blocks, and then light and first animals. The chunks around the area give their light as they
     * stand before their own neighbours are decorated, which the game allows too.
     *
     * @param failures hears only of what fails
     */
    public void finish(ChunkArea area, int threads, DecorationListener failures, Consumer<FullChunk> sink) {
        requireRoom(area, 4);
        Finisher finisher = new Finisher(world, area, failures, sink);
        decorate(area, area.grown(1), threads, finisher, finisher::add);
    }

    private void requireRoom(ChunkArea area, int rows) {
        long widest = MOST_BLOCKS / (rows * 256L * world.heights().levelHeight());
        if (area.width() > widest) {
            throw new WorldlintException("With features, an area of this dimension can be at most " + widest
                    + " chunks wide. It may be deeper than that.");
        }
    }

    private void decorate(
            ChunkArea area, ChunkArea shown, int threads, DecorationListener listener, Consumer<Chunk> sink) {
        ChunkArea terrain = area.grown(2);
        Neighbourhood neighbourhood = new Neighbourhood(world, terrain);
        Rows rows = new Rows(area, shown, listener, sink);
        Threads.call(() -> {
            Threads.inRuns(
                    terrain.count(),
                    terrain.count() < LARGE_AREA ? 1 : RUN,
                    threads,
                    index -> prepare(neighbourhood, new ChunkPos(terrain.x(index), terrain.z(index))),
                    run -> run.forEach(rows::add));
            rows.flush();
            return rows;
        });
    }

    /**
     * The decoration of a chunk between mirror images of itself. It takes one chunk of terrain, and serves for counts,
     * though its blocks are not exactly the game's. Its features are those of {@code features(0)}.
     */
    public Decoration sample(Chunk terrain, DecorationListener listener) {
        RegionChunk untouched = chunkOf(terrain);
        return decoration(terrain.x(), terrain.z(), (dx, dz) -> new RegionChunk(setup, untouched, dx, dz), listener);
    }

    private record Prepared(RegionChunk blocks, Starts starts) {}

    private Prepared prepare(Neighbourhood neighbourhood, ChunkPos chunk) {
        Starts starts = structures == null ? Starts.NONE : structures.reaching(chunk);
        return new Prepared(chunkOf(neighbourhood.generate(chunk.x(), chunk.z(), starts.beardifier(chunk))), starts);
    }

    RegionChunk chunkOf(Chunk terrain) {
        return new RegionChunk(setup, terrain);
    }

    Decoration decoration(int chunkX, int chunkZ, RegionView.Neighbours neighbours, DecorationListener listener) {
        return new Decoration(setup, lists, chunkX, chunkZ, neighbours, listener, generator);
    }

    /** Takes the terrain of an area and its margin in order, and decorates each chunk once its last neighbour has come. */
    private final class Rows {
        private final ChunkArea area;
        private final ChunkArea shown;
        private final ChunkArea terrain;
        private final DecorationListener listener;
        private final Consumer<Chunk> sink;
        private final Prepared[] recent;
        private final Set<ListedFeature> failedFeatures = Collections.newSetFromMap(new IdentityHashMap<>());
        private final Set<String> failedStructures = new HashSet<>();
        private int count;

        Rows(ChunkArea area, ChunkArea shown, DecorationListener listener, Consumer<Chunk> sink) {
            this.shown = shown;
            this.area = area;
            this.terrain = area.grown(2);
            this.listener = listener;
            this.sink = sink;
            recent = new Prepared[2 * terrain.width() + 3];
        }

        void add(Prepared chunk) {
            chunk.starts().failures().stream()
                    .filter(failure -> failedStructures.add(failure.name()))
                    .forEach(listener::failed);
            recent[count % recent.length] = chunk;
            int centre = count - terrain.width() - 1;
            int x = terrain.x(count) - 1;
            int z = terrain.z(count) - 1;
            count++;
            if (area.grown(1).contains(x, z)) {
                RegionView.Neighbours neighbours =
                        (dx, dz) -> recent[(centre + dx + dz * terrain.width()) % recent.length].blocks();
                decoration(x, z, neighbours, listener)
                        .run(world, recent[centre % recent.length].starts().found(), failedFeatures, failedStructures);
            }
            release(count - recent.length);
        }

        void flush() {
            for (int index = count - recent.length + 1; index < count; index++) {
                release(index);
            }
        }

        /** For a chunk that nothing writes into any more. */
        private void release(int index) {
            if (index >= 0 && shown.contains(terrain.x(index), terrain.z(index))) {
                sink.accept(recent[index % recent.length].blocks().view(true));
            }
        }
    }
}
