package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.feature.Direction;
import java.util.List;

/** Lays out a mineshaft, depth first from one room. */
final class Mineshaft {
    private static final int DEEPEST = 8;
    private static final int FARTHEST = 80;
    private static final List<Direction> FACES =
            List.of(Direction.NORTH, Direction.SOUTH, Direction.WEST, Direction.EAST);
    private static final List<Direction> UPPER_FACES =
            List.of(Direction.NORTH, Direction.WEST, Direction.EAST, Direction.SOUTH);

    private final Attempt attempt;
    private final RandomSource random;
    private final Rooms rooms = new Rooms();

    Mineshaft(Attempt attempt) {
        this.attempt = attempt;
        this.random = attempt.random();
    }

    /** The test point moves with the pieces, so it takes the whole layout. */
    Plan plan(boolean isMesa) {
        random.nextDouble();
        BlockBox room = new BlockBox(
                attempt.at(2, 50, 2), attempt.at(9 + random.nextInt(6), 54 + random.nextInt(6), 9 + random.nextInt(6)));
        rooms.pieces.add(new Piece.Coded("msroom", room, Direction.NORTH, 0, List.of()));
        for (Direction face : FACES) {
            int width = face.x() == 0 ? room.sizeX() : room.sizeZ();
            for (int along = 0; along < width; along += 4) {
                along += random.nextInt(width);
                if (along + 3 > width) {
                    break;
                }
                follow(Exit.of(room, face, along, random.nextInt(room.sizeY() - 4) + 1), 0);
            }
        }
        int lift = isMesa ? mesaLift() : rooms.sinking(attempt);
        return Plan.of(attempt.at(8, 50 + lift, 0), () -> rooms.raised(lift));
    }

    private int mesaLift() {
        BlockPos middle = Piece.around(rooms.pieces).middle();
        int surface = attempt.top(middle, Heightmap.WORLD_SURFACE_WG).y() + 1;
        int sea = attempt.ground().heights().seaLevel();
        return (surface <= sea ? sea : random.between(sea, surface)) - middle.y();
    }

    private void follow(Exit exit, int depth) {
        if (depth > DEEPEST || !rooms.isWithin(FARTHEST, exit)) {
            return;
        }
        int draw = random.nextInt(100);
        if (draw >= 80) {
            crossing(exit, depth + 1);
        } else if (draw >= 70) {
            BlockBox box = exit.box(new Exit.Form(0, -5, 3, 8, 9));
            if (rooms.firstMeeting(box) == null) {
                follow(Exit.ahead(add("msstairs", box, exit, depth + 1, List.of()), 0, 0), depth + 1);
            }
        } else {
            for (int spans = random.between(2, 4); spans > 0; spans--) {
                BlockBox box = exit.box(new Exit.Form(0, 0, 3, 3, 5 * spans));
                if (rooms.firstMeeting(box) == null) {
                    boolean hasRails = random.nextInt(3) == 0;
                    boolean hasSpiders = !hasRails && random.nextInt(23) == 0;
                    corridor(
                            add("mscorridor", box, exit, depth + 1, List.of(hasRails ? 1 : 0, hasSpiders ? 1 : 0)),
                            5 * spans);
                    break;
                }
            }
        }
    }

    private Piece.Coded add(String type, BlockBox box, Exit exit, int depth, List<Integer> choices) {
        Piece.Coded piece = new Piece.Coded(type, box, exit.heading(), depth, choices);
        rooms.pieces.add(piece);
        return piece;
    }

    private void crossing(Exit entry, int depth) {
        boolean isTall = random.nextInt(4) == 0;
        BlockBox box = entry.box(new Exit.Form(-1, 0, 5, isTall ? 7 : 3, 5));
        if (rooms.firstMeeting(box) != null) {
            return;
        }
        add("mscrossing", box, entry, depth, List.of());
        for (Direction face : FACES) {
            if (face != entry.heading().opposite()) {
                follow(Exit.of(box, face, 1, 0), depth);
            }
        }
        for (Direction face : UPPER_FACES) {
            if (isTall && random.nextBoolean()) {
                follow(Exit.of(box, face, 1, 4), depth);
            }
        }
    }

    private void corridor(Piece.Coded piece, int length) {
        int way = random.nextInt(4);
        int up = random.nextInt(3) - 1;
        int end = Exit.isBackward(piece) ? 0 : length - 4;
        follow(
                way < 2 ? Exit.ahead(piece, 0, up) : way == 2 ? Exit.low(piece, end, up) : Exit.high(piece, end, up),
                piece.depth());
        for (int along = 3; piece.depth() < DEEPEST && along + 3 < length; along += 5) {
            int side = random.nextInt(5);
            if (side < 2) {
                follow(side == 0 ? Exit.low(piece, along, 0) : Exit.high(piece, along, 0), piece.depth() + 1);
            }
        }
    }
}
