package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.template.Mirror;
import io.github.worldlint.engine.template.Pose;
import io.github.worldlint.schema.model.feature.Direction;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The template of one chamber of a mansion, and how it lies.
 *
 * @param door null for a secret one
 */
record MansionRoom(FloorPlan.Chamber chamber, @Nullable Direction door) {
    /** An offset from the key cell's corner. */
    private record Seat(int x, int z, int turns, Mirror mirror) {
        Seat(int x, int z, int turns) {
            this(x, z, turns, Mirror.NONE);
        }
    }

    /** By the number of cells, the door's side or "-", and the side toward which the chamber extends. The others lie at the corner, unturned. */
    private static final Map<String, Seat> SEATS = Map.ofEntries(
            Map.entry("1W", new Seat(6, 6, 2)),
            Map.entry("1S", new Seat(6, 0, 1)),
            Map.entry("1N", new Seat(0, 6, 3)),
            Map.entry("2EN", new Seat(0, 6, 0, Mirror.LEFT_RIGHT)),
            Map.entry("2EW", new Seat(-8, 6, 3)),
            Map.entry("2WN", new Seat(6, 6, 2)),
            Map.entry("2WS", new Seat(6, 0, 0, Mirror.FRONT_BACK)),
            Map.entry("2WE", new Seat(14, 0, 1)),
            Map.entry("2SE", new Seat(0, 0, 1, Mirror.LEFT_RIGHT)),
            Map.entry("2SW", new Seat(6, 0, 1)),
            Map.entry("2SN", new Seat(0, -8, 0)),
            Map.entry("2NW", new Seat(6, 6, 1, Mirror.FRONT_BACK)),
            Map.entry("2NE", new Seat(0, 6, 3)),
            Map.entry("2NS", new Seat(6, 14, 2)),
            Map.entry("2-E", new Seat(14, 0, 1)),
            Map.entry("4ES", new Seat(-8, 0, 0)),
            Map.entry("4EN", new Seat(-8, 6, 0, Mirror.LEFT_RIGHT)),
            Map.entry("4WN", new Seat(14, 6, 2)),
            Map.entry("4WS", new Seat(14, 0, 0, Mirror.FRONT_BACK)),
            Map.entry("4SW", new Seat(6, -8, 1)),
            Map.entry("4SE", new Seat(0, -8, 1, Mirror.LEFT_RIGHT)),
            Map.entry("4NE", new Seat(0, 14, 3)),
            Map.entry("4NW", new Seat(6, 14, 3, Mirror.LEFT_RIGHT)));

    String template(RandomSource random, boolean isGroundFloor, boolean hasStairs) {
        if (chamber.area() == 1) {
            String name = (isGroundFloor ? "1x1_a" : "1x1_b") + random.between(1, 5);
            return door == null ? "1x1_as" + random.between(1, 4) : name;
        } else if (chamber.area() == 4) {
            return door == null
                    ? "2x2_s1"
                    : isGroundFloor ? "2x2_a" + random.between(1, 4) : "2x2_b" + random.between(1, 5);
        } else if (door == null) {
            return isGroundFloor ? "1x2_s" + random.between(1, 2) : "1x2_se" + random.between(1, 1);
        }
        boolean isAtEnd = extendsToward(door.opposite());
        if (isGroundFloor) {
            return isAtEnd ? "1x2_b" + random.between(1, 5) : "1x2_a" + random.between(1, 9);
        }
        return (isAtEnd ? "1x2_d" : "1x2_c") + (hasStairs ? "_stairs" : random.between(1, isAtEnd ? 5 : 4));
    }

    Pose pose(Pose corner) {
        String extent = Direction.SIDES.stream()
                .filter(this::extendsToward)
                .filter(side -> chamber.area() == 2 || (door != null && side != door.opposite()))
                .findFirst()
                .map(MansionRoom::letter)
                .orElse("");
        Seat seat =
                SEATS.getOrDefault(chamber.area() + (door == null ? "-" : letter(door)) + extent, new Seat(0, 0, 0));
        return new Pose(
                corner.toWorld(seat.x(), 0, seat.z()), corner.rotation().plus(seat.turns()), seat.mirror(), 0, 0);
    }

    private boolean extendsToward(Direction side) {
        return chamber.cells().contains(chamber.key().toward(side));
    }

    private static String letter(Direction side) {
        return side.name().substring(0, 1);
    }
}
