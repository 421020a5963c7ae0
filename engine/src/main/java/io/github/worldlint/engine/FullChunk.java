package io.github.worldlint.engine;

import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.light.ChunkLight;
import io.github.worldlint.engine.region.Entity;
import io.github.worldlint.schema.support.Digests;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/**
 * A chunk at the last stage of generation.
 *
 * @param mobs its first animals, in the order in which they are placed
 * @param entities those that templates and features bring. Their types are valid ids, and their numbers finite.
 */
public record FullChunk(
        Chunk blocks, ChunkLight skyLight, ChunkLight blockLight, List<Entity> mobs, List<Entity> entities) {
    /** A SHA-256 of the blocks, the light, the mobs and the entities, in hex. */
    public String digest() {
        MessageDigest digest = Digests.sha256();
        digest.update(blocks.digest().getBytes(StandardCharsets.UTF_8));
        digest.update(ChunkLight.byLayer(skyLight, blockLight));
        digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(mobs.size()).array());
        Stream.concat(mobs.stream(), entities.stream()).forEach(entity -> {
            digest.update((entity.type() + " ").getBytes(StandardCharsets.UTF_8));
            digest.update(ByteBuffer.allocate(3 * Double.BYTES + Float.BYTES)
                    .putDouble(entity.x())
                    .putDouble(entity.y())
                    .putDouble(entity.z())
                    .putFloat(entity.yaw())
                    .array());
        });
        return HexFormat.of().formatHex(digest.digest());
    }
}
