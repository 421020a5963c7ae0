package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.model.feature.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The pieces of a mineshaft, a stronghold or a fortress so far. */
final class Rooms {
    final List<Piece.Coded> pieces = new ArrayList<>();

    /** Those whose exits are still to be followed. */
    private final List<Piece.Coded> waiting = new ArrayList<>();

    /** A first piece with a random facing, which extends from a corner toward greater x, y and z. */
    static Piece.Coded upright(Attempt attempt, String type, BlockPos corner, int width, int height, int length) {
        Direction facing = attempt.facing();
        BlockPos far = facing.x() == 0
                ? corner.offset(width - 1, height - 1, length - 1)
                : corner.offset(length - 1, height - 1, width - 1);
        return new Piece.Coded(type, new BlockBox(corner, far), facing, 0, List.of());
    }

    void addWaiting(Piece.Coded piece) {
        pieces.add(piece);
        waiting.add(piece);
    }

    /** Takes the waiting pieces in random order, until following their exits adds no more. */
    void grow(RandomSource random, Consumer<Piece.Coded> followExits) {
        while (!waiting.isEmpty()) {
            followExits.accept(waiting.remove(random.nextInt(waiting.size())));
        }
    }

    Piece.@Nullable Coded firstMeeting(BlockBox box) {
        for (Piece.Coded piece : pieces) {
            if (piece.box().meets(box)) {
                return piece;
            }
        }
        return null;
    }

    /** Whether a piece of a stronghold or a fortress can be made there. */
    boolean hasRoom(BlockBox box) {
        return box.min().y() > 10 && firstMeeting(box) == null;
    }

    boolean isWithin(int blocks, Exit exit) {
        BlockPos first = pieces.get(0).box().min();
        return Math.abs(exit.foot().x() - first.x()) <= blocks
                && Math.abs(exit.foot().z() - first.z()) <= blocks;
    }

    /** How far the pieces must rise to lie at a random depth well below the sea. */
    int sinking(Attempt attempt) {
        BlockBox all = Piece.around(pieces);
        Heights heights = attempt.ground().heights();
        int top = heights.noiseMin() + 1 + all.sizeY();
        int room = heights.seaLevel() - 10 - top;
        return top + (room > 0 ? attempt.random().nextInt(room) : 0) - all.max().y();
    }

    List<Piece.Coded> raised(int lift) {
        return pieces.stream()
                .map(piece -> new Piece.Coded(
                        piece.type(), piece.box().moved(0, lift, 0), piece.facing(), piece.depth(), piece.choices()))
                .toList();
    }
}
