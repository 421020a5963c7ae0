package io.github.worldlint.linter.picture;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.Ground;
import io.github.worldlint.engine.structure.StructureStart;
import io.github.worldlint.schema.Id;
import org.jspecify.annotations.Nullable;

/**
 * A structure's start, as a picture marks it.
 *
 * @param start null if it was not assembled, as on a wide map
 */
public record Landmark(Id id, ChunkPos chunk, @Nullable StructureStart start, boolean isBuried) {
    public static Landmark of(Ground ground, StructureStart start) {
        return new Landmark(
                start.id(), start.chunk(), start, Footing.of(ground, start).isBuried());
    }

    /** The middle of its first piece, or of its chunk. */
    public BlockPos point() {
        return start == null
                ? chunk.corner(0).offset(8, 0, 8)
                : start.pieces().get(0).box().middle();
    }

    public boolean lacksBlocks() {
        return start != null && start.lacksBlocks();
    }
}
