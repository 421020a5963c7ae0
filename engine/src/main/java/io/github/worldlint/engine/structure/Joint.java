package io.github.worldlint.engine.structure;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.structure.JigsawBlock;

/**
 * What became of one jigsaw of a piece.
 *
 * @param jigsaw as its template has it
 * @param pool through the aliases
 */
public record Joint(JigsawBlock jigsaw, Id pool, Outcome outcome) {
    /** From {@link #EMPTY_ELEMENT} to {@link #NO_ROOM} they tell how far the best candidate came. */
    public enum Outcome {
        JOINED,

        /** Its own piece was attached by it, and it got no child. */
        ENTRY,

        /** Its pool is {@code minecraft:empty}, so it asks for nothing. */
        CLOSED,

        /** Its pool is missing or has no element, or the pool's fallback has none. */
        NO_POOL,

        /** Its piece lies as deep as {@code size} allows, and no fallback joined. */
        DEPTH,

        /** The empty element was drawn before any other. */
        EMPTY_ELEMENT,

        /** No candidate has a jigsaw whose name is its target. */
        NAME,

        /** Those that have the name face the wrong way. */
        FACING,

        /** The child would lie beyond {@code max_distance_from_center}, or outside the level. */
        DISTANCE,

        /** The child would meet another piece. */
        NO_ROOM
    }
}
