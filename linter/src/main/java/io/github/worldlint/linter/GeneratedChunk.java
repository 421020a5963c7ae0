package io.github.worldlint.linter;

import io.github.worldlint.engine.FullChunk;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.light.ChunkLight;
import io.github.worldlint.engine.region.Entity;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Heightmap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The blocks and biomes of one chunk, and at the stage {@code FULL} its light and mobs. Only the low four bits of x and z count, so local and world coordinates both work.
 * Safe to share between threads.
 */
public final class GeneratedChunk {
    /**
     * A mob or another entity, in world coordinates.
     *
     * @param yaw in degrees
     */
    public record Spawned(Id type, double x, double y, double z, float yaw) {}

    private final Chunk chunk;
    private final @Nullable FullChunk full;

    GeneratedChunk(Chunk chunk) {
        this.chunk = chunk;
        this.full = null;
    }

    GeneratedChunk(FullChunk full) {
        this.chunk = full.blocks();
        this.full = full;
    }

    public int chunkX() {
        return chunk.x();
    }

    public int chunkZ() {
        return chunk.z();
    }

    public int minY() {
        return chunk.minY();
    }

    public int height() {
        return chunk.height();
    }

    /**
     * Such as {@code minecraft:deepslate[axis=y]}.
     *
     * @throws IndexOutOfBoundsException if y lies outside the level
     */
    public String block(int x, int y, int z) {
        return chunk.state(x, y, z).toString();
    }

    public synchronized Id biome(int x, int y, int z) {
        return chunk.biome(x, y, z);
    }

    /** The y above the highest block that is not air, or {@link #minY} if there is none. */
    public int surface(int x, int z) {
        return chunk.heightmap(Heightmap.WORLD_SURFACE, x, z);
    }

    /**
     * From 0 to 15, whatever the time of day.
     *
     * @throws IllegalStateException before the stage {@code FULL}, as do the other methods for light and mobs
     * @throws IndexOutOfBoundsException if y lies outside the level
     */
    public int skyLight(int x, int y, int z) {
        return level(full().skyLight(), x, y, z);
    }

    /** As {@link #skyLight}, for the light of lava, torches and the like. */
    public int blockLight(int x, int y, int z) {
        return level(full().blockLight(), x, y, z);
    }

    /** The animals that the chunk starts with. */
    public List<Spawned> mobs() {
        return spawned(full().mobs());
    }

    /** The entities that the templates of structures and features bring, and the End's crystals. */
    public List<Spawned> entities() {
        return spawned(full().entities());
    }

    /** A hash, as {@code chunk --format hash} prints it. */
    public String digest() {
        return full == null ? chunk.digest() : full.digest();
    }

    private FullChunk full() {
        if (full == null) {
            throw new IllegalStateException("Only a chunk of the stage FULL has light and mobs.");
        }
        return full;
    }

    private int level(ChunkLight light, int x, int y, int z) {
        Objects.checkIndex(y - minY(), height());
        return light.at(x, y, z);
    }

    private static List<Spawned> spawned(List<Entity> entities) {
        return entities.stream()
                .map(entity -> new Spawned(Id.of(entity.type()), entity.x(), entity.y(), entity.z(), entity.yaw()))
                .toList();
    }
}
