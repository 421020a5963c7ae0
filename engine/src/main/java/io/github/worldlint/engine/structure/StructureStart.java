package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.density.Beardifier;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Structure;
import java.util.List;

/**
 * One structure in the world, with all its pieces.
 *
 * @param testPoint where its biome was tested
 * @param box around the pieces
 */
public record StructureStart(
        Id id, Structure structure, ChunkPos chunk, BlockPos testPoint, List<Piece> pieces, BlockBox box) {
    /** Its box with the margin in which it bends the terrain. */
    public BlockBox reach() {
        int margin = structure.adaptsTerrain() ? Beardifier.REACH : 0;
        return box.grown(margin, margin, margin);
    }

    /** Whether the game's code holds its blocks, so that they are absent from generated chunks. */
    public boolean lacksBlocks() {
        return pieces.get(0) instanceof Piece.Coded;
    }
}
