package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.density.Beardifier;
import io.github.worldlint.schema.WorldlintException;
import java.util.ArrayList;
import java.util.List;

/**
 * Some starts, with the structures that could not be tried among them.
 */
public record Starts(List<StructureStart> found, List<Failure> failures) {
    public static final Starts NONE = new Starts(List.of(), List.of());

    /**
     * A structure or a set that crashes the game, passes the limit on work, or cannot be had.
     *
     * @param cause a {@code GenerationException} or an {@code UnusableException}
     */
    public record Failure(String name, WorldlintException cause) {}

    /** What these starts do to the density of a chunk that refers to them. */
    public Beardifier beardifier(ChunkPos chunk) {
        BlockBox near = chunk.box(0, 0).grown(Beardifier.REACH, 0, Beardifier.REACH);
        BlockBox nearer = near.grown(-1, 0, -1);
        List<Beardifier.Body> bodies = new ArrayList<>();
        List<BlockPos> junctions = new ArrayList<>();
        for (StructureStart start : found) {
            for (Piece piece : start.structure().adaptsTerrain() ? start.pieces() : List.<Piece>of()) {
                if (!piece.box().meetsColumns(near)) {
                    continue;
                }
                Piece.Pooled pooled = piece instanceof Piece.Pooled each ? each : null;
                if (pooled == null || pooled.isRigid()) {
                    bodies.add(new Beardifier.Body(
                            piece.box(),
                            start.structure().adaptation().get(),
                            piece.box().min().y() + (pooled == null ? 0 : pooled.groundOffset())));
                }
                if (pooled != null) {
                    pooled.junctions().stream()
                            .map(Piece.Junction::pos)
                            .filter(pos -> nearer.contains(pos.atY(0)))
                            .forEach(junctions::add);
                }
            }
        }
        return new Beardifier(bodies, junctions);
    }
}
