package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.template.Pose;
import io.github.worldlint.schema.model.feature.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lays out a woodland mansion: its outer walls, roofs and storeys, in the game's order. */
final class Mansion {
    private static final List<BlockPos> LANDINGS = List.of(FloorPlan.cell(8, 4), FloorPlan.cell(8, 5));
    private static final int TOP_FLOOR = 19;

    /** In the order in which the roofs get their rims. */
    private static final List<Direction> EDGES =
            List.of(Direction.EAST, Direction.WEST, Direction.NORTH, Direction.SOUTH);

    // Each row is an offset's x and z, and a turn: for each of the edges, or for each corner from the north-east.
    private static final int[][] ROOF_FRONTS = {{6, 0, 0}, {0, 7, 2}, {-1, 0, 3}, {6, 6, 1}};
    private static final int[][] SMALL_WALLS = {{7, 0, 0}, {-1, 6, 2}, {0, -1, 3}, {6, 7, 1}};
    private static final int[][] WALL_CORNERS = {{7, -2, 0}, {8, 7, 1}, {-2, -1, 3}, {-1, 8, 2}};
    private static final int[][] ROOF_CORNERS = {{6, 0, 3}, {6, 6, 0}, {0, 0, 2}, {0, 6, 1}};
    private static final int[][] INNER_CORNERS = {{9, -2, 1}, {6, 5, 0}, {0, 1, 2}, {-3, 8, 3}};

    private final Attempt attempt;
    private final Pose origin;
    private final List<Piece.Fixed> pieces = new ArrayList<>();

    Mansion(Attempt attempt, Pose origin) {
        this.attempt = attempt;
        this.origin = origin;
    }

    List<Piece.Fixed> layOut() {
        RandomSource random = attempt.random();
        FloorPlan main = FloorPlan.main(random);
        Map<BlockPos, FloorPlan.Chamber> lower = main.divide();
        Map<BlockPos, FloorPlan.Chamber> upper = main.divide();
        List<FloorPlan.Chamber> pairs = FloorPlan.CELLS.stream()
                .filter(cell -> upper.containsKey(cell) && upper.get(cell).key().equals(cell))
                .map(upper::get)
                .filter(chamber -> chamber.area() == 2 && !chamber.isSecret())
                .toList();
        FloorPlan.Chamber stairs = pairs.isEmpty() ? null : random.pick(pairs);
        BlockPos landing = stairs == null
                ? BlockPos.ZERO
                : stairs.key().equals(stairs.cells().min())
                        ? stairs.cells().max()
                        : stairs.cells().min();
        Optional<FloorPlan> attic = stairs == null ? Optional.empty() : main.above(stairs.key(), landing);
        FloorPlan top = attic.orElse(new FloorPlan(random));
        Map<BlockPos, FloorPlan.Chamber> highest = top.divide();

        add("entrance", origin, -9, 0, 0, 0);
        Pose end = outerWall(main, "wall_flat", shifted(origin, 0, 0, 16, 0), LANDINGS.get(1), LANDINGS.get(0));
        outerWall(main, "wall_window", shifted(origin, 0, 8, 16, 0), LANDINGS.get(1), LANDINGS.get(0));
        FloorPlan.CELLS.stream()
                .filter(top::isHouse)
                .reduce((first, next) -> next.z() == first.z() ? next : first)
                .ifPresent(cell -> {
                    Pose start = new Pose(
                            corner(new Pose(end.position(), origin.rotation()), cell, TOP_FLOOR)
                                    .position(),
                            end.rotation());
                    outerWall(top, "wall_window", wall("wall_window", start), cell, cell);
                });
        roof(main, top, 16);
        roof(top, new FloorPlan(random), 27);
        new Storey(main, lower, LANDINGS, 0, null).furnish();
        new Storey(main, upper, LANDINGS, 8, attic.isPresent() ? stairs : null).furnish();
        new Storey(top, highest, List.of(landing), TOP_FLOOR, null).furnish();
        return pieces;
    }

    private static Pose shifted(Pose from, int x, int y, int z, int turns) {
        return new Pose(from.toWorld(x, y, z), from.rotation().plus(turns));
    }

    private static Pose corner(Pose base, BlockPos cell, int y) {
        return shifted(base, 8 * cell.x() - 64, y, 8 * cell.z() - 32, 0);
    }

    private void add(String name, Pose from, int x, int y, int z, int turns) {
        add(name, shifted(from, x, y, z, turns));
    }

    private void add(String name, Pose corner, int[] place) {
        add(name, corner, place[0], 0, place[1], place[2]);
    }

    private void add(String name, Pose pose) {
        pieces.add(attempt.piece("wmp", "woodland_mansion/" + name, pose, true));
    }

    private Pose wall(String name, Pose walker) {
        add(name, walker, 7, 0, 0, 0);
        return shifted(walker, 0, 0, 8, 0);
    }

    /** Walks clockwise around the house, and gives where the walker ends. */
    private Pose outerWall(FloorPlan plan, String name, Pose start, BlockPos first, BlockPos last) {
        Pose walker = start;
        BlockPos cell = first;
        Direction heading = Direction.SOUTH;
        while (true) {
            boolean needsWall = true;
            if (!plan.isHouse(cell.toward(heading))) {
                add("wall_corner", walker, 0, 0, -1, 0);
                walker = shifted(walker, 6, 0, -8, 1);
                heading = heading.clockwise();
            } else {
                cell = cell.toward(heading);
                Direction left = heading.clockwise().opposite();
                if (plan.isHouse(cell.toward(left))) {
                    walker = shifted(walker, 8, 0, 6, 3);
                    heading = left;
                    needsWall = false;
                }
            }
            if (cell.equals(last) && heading == Direction.SOUTH) {
                return walker;
            }
            walker = needsWall ? wall(name, walker) : walker;
        }
    }

    private void roof(FloorPlan plan, FloorPlan above, int y) {
        List<BlockPos> open = FloorPlan.CELLS.stream()
                .filter(cell -> plan.isHouse(cell) && !above.isHouse(cell))
                .toList();
        for (BlockPos cell : open) {
            add("roof", corner(origin, cell, y), 0, 3, 0, 0);
            rim(plan, cell, y, "roof_front", ROOF_FRONTS);
        }
        for (BlockPos cell : FloorPlan.CELLS.stream()
                .filter(above::isHouse)
                .filter(plan::isHouse)
                .toList()) {
            rim(plan, cell, y, "small_wall", SMALL_WALLS);
            for (int i = 0; i < 4; i++) {
                if (!plan.isHouse(cell.toward(EDGES.get(i / 2))) && !plan.isHouse(cell.toward(EDGES.get(2 + i % 2)))) {
                    add("small_wall_corner", corner(origin, cell, y), WALL_CORNERS[i]);
                }
            }
        }
        for (BlockPos cell : open) {
            for (int i : new int[] {1, 0, 3, 2}) {
                BlockPos beside = cell.toward(EDGES.get(i / 2));
                Direction along = EDGES.get(2 + i % 2);
                if (!plan.isHouse(beside) && !plan.isHouse(cell.toward(along))) {
                    add("roof_corner", corner(origin, cell, y), ROOF_CORNERS[i]);
                } else if (!plan.isHouse(beside) && plan.isHouse(beside.toward(along))) {
                    add("roof_inner_corner", corner(origin, cell, y), INNER_CORNERS[i]);
                }
            }
        }
    }

    private void rim(FloorPlan plan, BlockPos cell, int y, String name, int[][] places) {
        for (int i = 0; i < places.length; i++) {
            if (!plan.isHouse(cell.toward(EDGES.get(i)))) {
                add(name, corner(origin, cell, y), places[i]);
            }
        }
    }

    private final class Storey {
        private final FloorPlan plan;
        private final Map<BlockPos, FloorPlan.Chamber> chambers;
        private final List<BlockPos> landings;
        private final int y;
        private final FloorPlan.@Nullable Chamber stairs;
        private final String suffix;

        Storey(
                FloorPlan plan,
                Map<BlockPos, FloorPlan.Chamber> chambers,
                List<BlockPos> landings,
                int y,
                FloorPlan.@Nullable Chamber stairs) {
            this.plan = plan;
            this.chambers = chambers;
            this.landings = landings;
            this.y = y;
            this.stairs = stairs;
            this.suffix = y == 0 ? "_1" : "_2";
        }

        void furnish() {
            FloorPlan.CELLS.stream().filter(plan::isCorridor).forEach(this::corridor);
            FloorPlan.CELLS.stream()
                    .filter(cell -> chambers.containsKey(cell) || (y == TOP_FLOOR && plan.isHall(cell)))
                    .forEach(this::room);
        }

        private void corridor(BlockPos cell) {
            Pose corner = corner(origin, cell, y);
            add("corridor_floor", corner);
            for (Direction side : Direction.SIDES) {
                if (plan.isCorridor(cell.toward(side)) || landings.contains(cell.toward(side))) {
                    switch (side) {
                        case NORTH -> add("carpet_north", corner, 1, 1, 0, 0);
                        case EAST -> add("carpet_east", corner, 5, 1, 1, 0);
                        default ->
                            add("carpet_" + side.word() + suffix, corner, -1, 0, side == Direction.SOUTH ? 5 : -1, 0);
                    }
                }
            }
        }

        private void room(BlockPos cell) {
            FloorPlan.Chamber chamber = chambers.get(cell);
            boolean isKey = chamber != null && chamber.key().equals(cell);
            Direction door = chamber != null && isKey && !chamber.isSecret()
                    ? attempt.random().pick(plan.doorways(cell))
                    : null;
            Pose corner = corner(origin, cell, y);
            for (Direction side : List.of(Direction.WEST, Direction.EAST, Direction.SOUTH, Direction.NORTH)) {
                BlockPos next = cell.toward(side);
                boolean isParted = (side == Direction.WEST || side == Direction.SOUTH)
                        ? plan.isHouse(next) && !Objects.equals(chambers.get(next), chamber)
                        : plan.isCorridor(next) && !landings.contains(cell);
                if (isParted) {
                    int across = side.x() + side.z() > 0 ? 7 : -1;
                    add(
                            (side == door ? "indoors_door" : "indoors_wall") + suffix,
                            corner,
                            side.x() != 0 ? new int[] {across, 0, 0} : new int[] {6, across, 1});
                }
            }
            if (chamber != null && isKey) {
                MansionRoom room = new MansionRoom(chamber, door);
                add(room.template(attempt.random(), y == 0, chamber.equals(stairs)), room.pose(corner));
            }
        }
    }
}
