package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.model.feature.Direction;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays out a stronghold. A piece's first choice is its door. */
final class Stronghold {
    private static final int DEEPEST = 50;
    private static final int FARTHEST = 112;
    private static final String PORTAL_ROOM = "shpr";
    private static final String LIBRARY = "shli";
    private static final RoomTable.Kind FIVE_WAY = new RoomTable.Kind("sh5c", 5, 4, -4, -3, 10, 9, 11);
    private static final List<RoomTable.Kind> KINDS = List.of(
            new RoomTable.Kind("shs", 40, 0, -1, -1, 5, 5, 7),
            new RoomTable.Kind("shph", 5, 5, -1, -1, 9, 5, 11),
            new RoomTable.Kind("shlt", 20, 0, -1, -1, 5, 5, 5),
            new RoomTable.Kind("shrt", 20, 0, -1, -1, 5, 5, 5),
            new RoomTable.Kind("shrc", 10, 6, -4, -1, 11, 7, 11),
            new RoomTable.Kind("shssd", 5, 5, -1, -7, 5, 11, 8),
            new RoomTable.Kind("shsd", 5, 5, -1, -7, 5, 11, 5),
            FIVE_WAY,
            new RoomTable.Kind("shcc", 5, 4, -1, -1, 5, 5, 7),
            new RoomTable.Kind(LIBRARY, 10, 2, -4, -1, 14, 11, 15),
            new RoomTable.Kind(PORTAL_ROOM, 20, 1, -4, -1, 11, 8, 16));
    private static final Exit.Form LOW_LIBRARY = new Exit.Form(-4, -1, 14, 6, 15);

    private final RandomSource random;
    private final Rooms rooms = new Rooms();
    private final RoomTable table = new RoomTable(KINDS);
    private String lastChosen = "";

    private Stronghold(RandomSource random) {
        this.random = random;
    }

    /** It starts again with another seed until it has a portal room. */
    static List<Piece.Coded> layOut(Attempt attempt) {
        for (long seed = attempt.ground().seed(); ; seed++) {
            attempt.random()
                    .reseedForChunk(seed, attempt.chunk().x(), attempt.chunk().z());
            Stronghold stronghold = new Stronghold(attempt.random());
            Rooms rooms = stronghold.rooms;
            Piece.Coded stairs = Rooms.upright(attempt, "shstart", attempt.at(2, 64, 2), 5, 11, 5);
            rooms.pieces.add(stairs);
            rooms.addWaiting(
                    stronghold.make(FIVE_WAY, Exit.ahead(stairs, 1, 1), 1).orElseThrow());
            rooms.grow(
                    attempt.random(),
                    piece -> exits(piece).forEach(exit -> stronghold.follow(exit, piece.depth() + 1)));
            if (rooms.pieces.stream().anyMatch(piece -> piece.type().equals(PORTAL_ROOM))) {
                return rooms.raised(rooms.sinking(attempt));
            }
        }
    }

    private void follow(Exit exit, int depth) {
        if (depth > DEEPEST + 1 || !rooms.isWithin(FARTHEST, exit) || !table.hasLimitedKinds()) {
            return;
        }
        Optional<Piece.Coded> drawn = table.draw(
                random,
                type -> type.equals(lastChosen)
                        || (type.equals(LIBRARY) && depth <= 4)
                        || (type.equals(PORTAL_ROOM) && depth <= 5),
                kind -> make(kind, exit, depth));
        lastChosen = drawn.map(Piece.Coded::type).orElse(lastChosen);
        drawn.or(() -> filler(exit, depth)).ifPresent(rooms::addWaiting);
    }

    private Optional<Piece.Coded> make(RoomTable.Kind kind, Exit exit, int depth) {
        String type = kind.type();
        return Stream.of(kind.form(), LOW_LIBRARY)
                .limit(type.equals(LIBRARY) ? 2 : 1)
                .map(exit::box)
                .filter(rooms::hasRoom)
                .findFirst()
                .map(box -> new Piece.Coded(
                        type,
                        box,
                        exit.heading(),
                        depth,
                        switch (type) {
                            case PORTAL_ROOM -> List.of();
                            case "shs" -> List.of(random.nextInt(5), 1 - random.nextInt(2), 1 - random.nextInt(2));
                            case "shrc" -> List.of(random.nextInt(5), random.nextInt(5));
                            case "sh5c" ->
                                List.of(random.nextInt(5), coin(), coin(), coin(), Math.min(random.nextInt(3), 1));
                            default -> List.of(random.nextInt(5));
                        }));
    }

    private int coin() {
        return random.nextBoolean() ? 1 : 0;
    }

    /** A short corridor into a piece on the same level. */
    private Optional<Piece.Coded> filler(Exit exit, int depth) {
        IntFunction<BlockBox> corridor = length -> exit.box(new Exit.Form(-1, -1, 5, 5, length));
        int minY = corridor.apply(4).min().y();
        Piece.Coded next = rooms.firstMeeting(corridor.apply(4));
        if (next == null || next.box().min().y() != minY || minY <= 1) {
            return Optional.empty();
        }
        return Stream.of(2, 1)
                .filter(length -> !next.box().meets(corridor.apply(length)))
                .findFirst()
                .map(length -> new Piece.Coded("shfc", corridor.apply(length + 1), exit.heading(), depth, List.of()));
    }

    private static List<Exit> exits(Piece.Coded piece) {
        boolean isLeftLow = piece.facing() == Direction.NORTH || piece.facing() == Direction.EAST;
        int lower = Exit.isBackward(piece) ? 5 : 3;
        return switch (piece.type()) {
            case "shs" -> chosen(piece, Exit.ahead(piece, 1, 1), Exit.low(piece, 2, 1), Exit.high(piece, 2, 1));
            case "sh5c" ->
                chosen(
                        piece,
                        Exit.ahead(piece, 5, 1),
                        Exit.low(piece, 1, lower),
                        Exit.low(piece, 7, 8 - lower),
                        Exit.high(piece, 1, lower),
                        Exit.high(piece, 7, 8 - lower));
            case "shlt", "shrt" ->
                List.of(isLeftLow == piece.type().equals("shlt") ? Exit.low(piece, 1, 1) : Exit.high(piece, 1, 1));
            case "shrc" -> List.of(Exit.ahead(piece, 4, 1), Exit.low(piece, 4, 1), Exit.high(piece, 4, 1));
            case "shph", "shssd", "shsd", "shcc" -> List.of(Exit.ahead(piece, 1, 1));
            default -> List.of();
        };
    }

    /** The first exit, and each other one whose choice is 1. */
    private static List<Exit> chosen(Piece.Coded piece, Exit... exits) {
        return IntStream.range(0, exits.length)
                .filter(i -> i == 0 || piece.choices().get(i) == 1)
                .mapToObj(i -> exits[i])
                .toList();
    }
}
