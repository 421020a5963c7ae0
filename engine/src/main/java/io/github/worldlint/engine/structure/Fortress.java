package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.random.RandomSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Lays out a Nether fortress: bridges, and a castle behind an entrance. */
final class Fortress {
    private static final int DEEPEST = 30;
    private static final int FARTHEST = 112;
    private static final Set<String> REPEATABLE = Set.of("nebs", "nesc", "neccs");
    private static final RoomTable.Kind DEAD_END = new RoomTable.Kind("nebef", 0, 0, -1, -3, 5, 10, 8);

    private final RoomTable bridges = new RoomTable(List.of(
            new RoomTable.Kind("nebs", 30, 0, -1, -3, 5, 10, 19),
            new RoomTable.Kind("nebcr", 10, 4, -8, -3, 19, 10, 19),
            new RoomTable.Kind("nerc", 10, 4, -2, 0, 7, 9, 7),
            new RoomTable.Kind("nesr", 10, 3, -2, 0, 7, 11, 7),
            new RoomTable.Kind("nemt", 5, 2, -2, 0, 7, 8, 9),
            new RoomTable.Kind("nece", 5, 1, -5, -3, 13, 14, 13)));
    private final RoomTable castle = new RoomTable(List.of(
            new RoomTable.Kind("nesc", 25, 0, -1, 0, 5, 7, 5),
            new RoomTable.Kind("nescsc", 15, 5, -1, 0, 5, 7, 5),
            new RoomTable.Kind("nescrt", 5, 10, -1, 0, 5, 7, 5),
            new RoomTable.Kind("nesclt", 5, 10, -1, 0, 5, 7, 5),
            new RoomTable.Kind("neccs", 10, 3, -1, -7, 5, 14, 10),
            new RoomTable.Kind("nectb", 7, 2, -3, 0, 9, 7, 9),
            new RoomTable.Kind("necsr", 5, 2, -5, -3, 13, 14, 13)));
    private final Attempt attempt;
    private final RandomSource random;
    private final Rooms rooms = new Rooms();
    private String lastChosen = "";

    Fortress(Attempt attempt) {
        this.attempt = attempt;
        this.random = attempt.random();
    }

    List<Piece.Coded> layOut() {
        Piece.Coded first = Rooms.upright(attempt, "nebcr", attempt.at(2, 64, 2), 19, 10, 19);
        rooms.pieces.add(first);
        followExits(first);
        rooms.grow(random, this::followExits);
        BlockBox all = Piece.around(rooms.pieces);
        int room = 23 - all.sizeY();
        return rooms.raised(
                48 + (room > 1 ? random.nextInt(room) : 0) - all.min().y());
    }

    private void followExits(Piece.Coded piece) {
        switch (piece.type()) {
            case "nebs" -> follow(piece, bridges, Exit.ahead(piece, 1, 3));
            case "nebcr" -> cross(piece, bridges, 8, 3);
            case "nerc" -> cross(piece, bridges, 2, 0);
            case "nesr" -> follow(piece, bridges, Exit.high(piece, 2, 6));
            case "nece" -> follow(piece, castle, Exit.ahead(piece, 5, 3));
            case "nesc", "neccs" -> follow(piece, castle, Exit.ahead(piece, 1, 0));
            case "nescsc" -> cross(piece, castle, 1, 0);
            case "nescrt" -> follow(piece, castle, Exit.high(piece, 1, 0));
            case "nesclt" -> follow(piece, castle, Exit.low(piece, 1, 0));
            case "nectb" -> {
                int along = Exit.isBackward(piece) ? 5 : 1;
                follow(piece, random.nextInt(8) == 0 ? bridges : castle, Exit.low(piece, along, 0));
                follow(piece, random.nextInt(8) == 0 ? bridges : castle, Exit.high(piece, along, 0));
            }
            case "necsr" -> {
                follow(piece, castle, Exit.ahead(piece, 5, 3));
                follow(piece, castle, Exit.ahead(piece, 5, 11));
            }
            default -> {}
        }
    }

    private void cross(Piece.Coded piece, RoomTable table, int along, int up) {
        follow(piece, table, Exit.ahead(piece, along, up));
        follow(piece, table, Exit.low(piece, along, up));
        follow(piece, table, Exit.high(piece, along, up));
    }

    private void follow(Piece.Coded parent, RoomTable table, Exit exit) {
        int depth = parent.depth() + 1;
        boolean isNear = rooms.isWithin(FARTHEST, exit);
        Optional<Piece.Coded> drawn = isNear && depth <= DEEPEST && table.hasLimitedKinds()
                ? table.draw(
                        random,
                        type -> type.equals(lastChosen) && !REPEATABLE.contains(type),
                        kind -> make(kind, exit, depth))
                : Optional.empty();
        lastChosen = drawn.map(Piece.Coded::type).orElse(lastChosen);
        // Too far out, the game still draws for a dead end, and then drops it.
        drawn.or(() -> make(DEAD_END, exit, depth)).filter(piece -> isNear).ifPresent(rooms::addWaiting);
    }

    private Optional<Piece.Coded> make(RoomTable.Kind kind, Exit exit, int depth) {
        return Optional.of(exit.box(kind.form()))
                .filter(rooms::hasRoom)
                .map(box -> new Piece.Coded(
                        kind.type(),
                        box,
                        exit.heading(),
                        depth,
                        switch (kind.type()) {
                            case "nescrt", "nesclt" -> List.of(random.nextInt(3) == 0 ? 1 : 0);
                            case "nebef" -> List.of(random.nextInt());
                            default -> List.of();
                        }));
    }
}
