package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.model.feature.Direction;

/**
 * Where a mineshaft, a stronghold or a fortress may grow on.
 *
 * @param foot the block just outside the piece
 */
record Exit(BlockPos foot, Direction heading) {
    /** A box as seen from an exit: how far it starts to the side of the foot and above it, and its size. */
    record Form(int across, int up, int width, int height, int length) {}

    /** @param along from the box's least coordinate along that face */
    static Exit of(BlockBox box, Direction face, int along, int up) {
        BlockPos edge = face.x() + face.z() > 0 ? box.max() : box.min();
        int y = box.min().y() + up;
        return new Exit(
                (face.x() == 0
                                ? new BlockPos(box.min().x() + along, y, edge.z())
                                : new BlockPos(edge.x(), y, box.min().z() + along))
                        .toward(face),
                face);
    }

    static Exit ahead(Piece.Coded piece, int along, int up) {
        return of(piece.box(), piece.facing(), along, up);
    }

    /** Through the side with the lesser coordinate. */
    static Exit low(Piece.Coded piece, int along, int up) {
        return of(piece.box(), piece.facing().x() == 0 ? Direction.WEST : Direction.NORTH, along, up);
    }

    static Exit high(Piece.Coded piece, int along, int up) {
        return of(piece.box(), piece.facing().x() == 0 ? Direction.EAST : Direction.SOUTH, along, up);
    }

    /** Whether a piece faces north or west, so that its far end has the lesser coordinate. */
    static boolean isBackward(Piece.Coded piece) {
        return piece.facing().x() + piece.facing().z() < 0;
    }

    BlockBox box(Form form) {
        Direction side = heading.x() == 0 ? Direction.EAST : Direction.SOUTH;
        BlockPos near = foot.toward(side, form.across()).above(form.up());
        return BlockBox.spanning(
                near,
                near.toward(side, form.width() - 1).above(form.height() - 1).toward(heading, form.length() - 1));
    }
}
