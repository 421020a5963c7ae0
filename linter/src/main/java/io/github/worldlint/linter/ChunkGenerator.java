package io.github.worldlint.linter;

import io.github.worldlint.engine.Neighbourhood;
import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.linter.workspace.ChunkStage;
import io.github.worldlint.linter.workspace.StrictDecoration;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Generates the chunks of one dimension under one seed. Any number of threads may use it at once. */
public final class ChunkGenerator implements AutoCloseable {
    /** The game packs a block's x and z into 26 bits each. */
    private static final int FARTHEST = (1 << 21) - 1;

    private final Workspace workspace;
    private final World world;

    ChunkGenerator(Workspace workspace, World world) {
        this.workspace = workspace;
        this.world = world;
    }

    /**
     * The chunk as it is after carving, before structures and features.
     *
     * @throws WorldlintException where the game would crash, or if the chunk lies outside the world
     */
    public GeneratedChunk generate(int chunkX, int chunkZ) {
        requireInWorld(chunkX, chunkZ);
        return new GeneratedChunk(world.generate(chunkX, chunkZ));
    }

    /**
     * The chunk at a stage. From {@code FEATURES} on it takes the terrain of 25 chunks, so ask for neighbours together.
     *
     * @throws WorldlintException as {@link #generate(int, int)}, or if a feature or a structure cannot be placed
     */
    public GeneratedChunk generate(int chunkX, int chunkZ, ChunkStage stage) {
        List<GeneratedChunk> chunks = new ArrayList<>();
        generate(chunkX, chunkZ, 1, 1, stage, chunks::add);
        return chunks.get(0);
    }

    /**
     * The chunks of a rectangle from its north-west corner, x fastest, as {@code chunk --area} prints them. From {@code FEATURES} on, a chunk may
     * differ between two rectangles that hold it, as it does in the game between two runs.
     *
     * @param sink is given one chunk at a time, perhaps on another thread, before this returns
     * @throws WorldlintException as {@link #generate(int, int, ChunkStage)}, or if the rectangle is empty or too large
     */
    public void generate(
            int chunkX, int chunkZ, int width, int depth, ChunkStage stage, Consumer<GeneratedChunk> sink) {
        if (width < 1 || depth < 1 || (width + 4L) * (depth + 4L) > Integer.MAX_VALUE) {
            throw new WorldlintException("An area cannot be " + width + " by " + depth
                    + " chunks. It needs at least one, and fewer than two billion.");
        }
        requireInWorld(chunkX, chunkZ);
        requireInWorld(chunkX + (width - 1L), chunkZ + (depth - 1L));
        ChunkArea area = new ChunkArea(chunkX, chunkZ, width, depth);
        StrictDecoration strict = new StrictDecoration(workspace.single());
        int threads = strict.target().options().threads();
        if (stage == ChunkStage.FULL) {
            strict.finish(world, area, full -> sink.accept(new GeneratedChunk(full)));
        } else if (stage == ChunkStage.FEATURES) {
            world.decorator().generate(area, threads, strict, chunk -> sink.accept(new GeneratedChunk(chunk)));
        } else {
            Neighbourhood neighbourhood = new Neighbourhood(world, area);
            Threads.inOrder(
                    area.count(),
                    threads,
                    index -> new GeneratedChunk(neighbourhood.generate(area.x(index), area.z(index))),
                    sink);
        }
    }

    /** @throws WorldlintException if no chunk has these coordinates */
    public static void requireInWorld(long chunkX, long chunkZ) {
        if (Math.max(Math.abs(chunkX), Math.abs(chunkZ)) > FARTHEST) {
            throw new WorldlintException(
                    "The chunk " + chunkX + "," + chunkZ + " lies outside the world, which ends at " + FARTHEST
                            + " chunks. A chunk's coordinates are a block's divided by 16.");
        }
    }

    @Override
    public void close() {
        workspace.close();
    }
}
