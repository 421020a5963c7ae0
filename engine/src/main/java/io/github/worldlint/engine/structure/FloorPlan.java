package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.model.feature.Direction;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** The 11 by 11 cells of one storey of a mansion, before it is turned. A cell is a position with y 0. */
final class FloorPlan {
    private static final int SIDE = 11;
    private static final char FREE = '.';
    private static final char CORRIDOR = 'c';
    private static final char ROOM = 'r';
    private static final char HALL = 'h';
    private static final char BLOCKED = '#';

    /** From row 2 on. */
    private static final String GROUND_FLOOR = "........c##" + "......c.c##" + "......rhh##" + "......rhh##"
            + "......c.c##" + "........c##" + "...........";

    private static final List<Direction> DIG_ORDER =
            List.of(Direction.SOUTH, Direction.WEST, Direction.NORTH, Direction.EAST);

    /** The far corners of the chambers that a cell may begin, largest first. */
    private static final int[][] CHAMBERS = {{1, 1}, {-1, 1}, {-1, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}, {0, 0}};

    /** All cells, row by row. */
    static final List<BlockPos> CELLS = IntStream.range(0, SIDE * SIDE)
            .mapToObj(i -> cell(i % SIDE, i / SIDE))
            .toList();

    /**
     * One, two or four room cells.
     *
     * @param key the cell that has the door, or the least corner of a secret chamber
     */
    record Chamber(BlockBox cells, BlockPos key, boolean isSecret) {
        int area() {
            return cells.sizeX() * cells.sizeZ();
        }
    }

    private final RandomSource random;
    private final char[] cells = new char[SIDE * SIDE];

    /** All blocked. */
    FloorPlan(RandomSource random) {
        this.random = random;
        Arrays.fill(cells, BLOCKED);
    }

    static BlockPos cell(int east, int south) {
        return new BlockPos(east, 0, south);
    }

    /** The plan of the two lower storeys. */
    static FloorPlan main(RandomSource random) {
        FloorPlan plan = new FloorPlan(random);
        GROUND_FLOOR.getChars(0, GROUND_FLOOR.length(), plan.cells, 2 * SIDE);
        plan.dig(cell(7, 2), Direction.WEST, 6);
        plan.dig(cell(7, 7), Direction.WEST, 6);
        plan.dig(cell(5, 3), Direction.WEST, 3);
        plan.dig(cell(5, 6), Direction.WEST, 3);
        plan.smooth();
        return plan;
    }

    /** The storey above this one, dug from the landing of some stairs. Empty if there is no room beside that. */
    Optional<FloorPlan> above(BlockPos stairs, BlockPos landing) {
        FloorPlan plan = new FloorPlan(random);
        CELLS.stream()
                .filter(this::isHouse)
                .forEach(cell -> plan.set(cell, cell.equals(stairs) || cell.equals(landing) ? HALL : FREE));
        List<Direction> ways = Direction.SIDES.stream()
                .filter(side -> plan.get(landing.toward(side)) == FREE)
                .toList();
        if (ways.isEmpty()) {
            return Optional.empty();
        }
        Direction way = random.pick(ways);
        plan.dig(landing.toward(way), way, 4);
        plan.smooth();
        return Optional.of(plan);
    }

    private static boolean isOnPlan(BlockPos cell) {
        return cell.x() >= 0 && cell.x() < SIDE && cell.z() >= 0 && cell.z() < SIDE;
    }

    private char get(BlockPos cell) {
        return isOnPlan(cell) ? cells[cell.x() + SIDE * cell.z()] : BLOCKED;
    }

    private void set(BlockPos cell, char kind) {
        if (isOnPlan(cell)) {
            cells[cell.x() + SIDE * cell.z()] = kind;
        }
    }

    private void setIfFree(BlockPos cell, char kind) {
        if (get(cell) == FREE) {
            set(cell, kind);
        }
    }

    boolean isHouse(BlockPos cell) {
        return get(cell) != FREE && get(cell) != BLOCKED;
    }

    boolean isCorridor(BlockPos cell) {
        return get(cell) == CORRIDOR;
    }

    boolean isHall(BlockPos cell) {
        return get(cell) == HALL;
    }

    /** The sides of a cell that have a corridor. */
    List<Direction> doorways(BlockPos cell) {
        return Direction.SIDES.stream()
                .filter(side -> isCorridor(cell.toward(side)))
                .toList();
    }

    private void dig(BlockPos cell, Direction heading, int count) {
        if (count <= 0) {
            return;
        }
        BlockPos ahead = cell.toward(heading);
        set(cell, CORRIDOR);
        setIfFree(ahead, CORRIDOR);
        for (int i = 0; i < 8; i++) {
            Direction way = random.pick(DIG_ORDER);
            if (way != heading.opposite()
                    && (way != Direction.EAST || !random.nextBoolean())
                    && get(ahead.toward(way)) == FREE
                    && get(ahead.toward(way, 2)) == FREE) {
                dig(ahead.toward(way), way, count - 1);
                break;
            }
        }
        setIfFree(ahead.toward(heading), ROOM);
        for (Direction side : List.of(heading.clockwise(), heading.clockwise().opposite())) {
            Stream.of(cell.toward(side), cell.toward(side, 2), ahead.toward(side))
                    .forEach(beside -> setIfFree(beside, ROOM));
        }
    }

    private void smooth() {
        for (boolean hasChanged = true; hasChanged; ) {
            hasChanged = false;
            for (BlockPos cell : CELLS) {
                long sides = Direction.SIDES.stream()
                        .filter(side -> isHouse(cell.toward(side)))
                        .count();
                if (get(cell) == FREE
                        && (sides >= 3
                                || (sides == 2
                                        && Direction.SIDES.stream()
                                                        .filter(side -> isHouse(cell.toward(side)
                                                                .toward(side.clockwise())))
                                                        .count()
                                                <= 1))) {
                    set(cell, ROOM);
                    hasChanged = true;
                }
            }
        }
    }

    /** The chamber of each room cell. */
    Map<BlockPos, Chamber> divide() {
        Map<BlockPos, Chamber> chambers = new HashMap<>();
        Predicate<BlockPos> isVacant = cell -> get(cell) == ROOM && !chambers.containsKey(cell);
        for (BlockPos first : random.shuffled(CELLS.stream().filter(isVacant).toList())) {
            Stream.of(CHAMBERS)
                    .map(far -> BlockBox.spanning(first, first.offset(far[0], 0, far[1])))
                    .filter(box ->
                            StreamSupport.stream(box.spliterator(), false).allMatch(isVacant))
                    .findFirst()
                    .map(this::chamber)
                    .ifPresent(chamber -> chamber.cells().forEach(cell -> chambers.put(cell, chamber)));
        }
        return chambers;
    }

    private Chamber chamber(BlockBox box) {
        int x = random.nextBoolean() ? box.min().x() : box.max().x();
        int z = random.nextBoolean() ? box.min().z() : box.max().z();
        int farX = box.min().x() + box.max().x() - x;
        int farZ = box.min().z() + box.max().z() - z;
        return Stream.of(cell(x, z), cell(farX, farZ), cell(farX, z), cell(x, farZ))
                .filter(corner -> !doorways(corner).isEmpty())
                .findFirst()
                .map(key -> new Chamber(box, key, false))
                .orElse(new Chamber(box, box.min(), true));
    }
}
