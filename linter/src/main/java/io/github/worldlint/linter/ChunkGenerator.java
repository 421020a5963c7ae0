package io.github.worldlint.linter;

import io.github.worldlint.engine.World;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.WorldlintException;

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
