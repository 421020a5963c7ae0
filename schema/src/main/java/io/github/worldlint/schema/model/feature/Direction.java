package io.github.worldlint.schema.model.feature;

import java.util.List;
import java.util.Locale;

/** A face of a block. North is toward lesser z, and west toward lesser x. */
public enum Direction {
    DOWN(0, -1, 0),
    UP(0, 1, 0),
    NORTH(0, 0, -1),
    SOUTH(0, 0, 1),
    WEST(-1, 0, 0),
    EAST(1, 0, 0);

    public static final List<Direction> ALL = List.of(values());

    /** Clockwise. */
    public static final List<Direction> SIDES = List.of(NORTH, EAST, SOUTH, WEST);

    private final int x;
    private final int y;
    private final int z;
    private final String word = name().toLowerCase(Locale.ROOT);

    Direction(int x, int y, int z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** @param word as a block state spells it */
    public static Direction of(String word) {
        return valueOf(word.toUpperCase(Locale.ROOT));
    }

    public int x() {
        return x;
    }

    public int y() {
        return y;
    }

    public int z() {
        return z;
    }

    /** As a block state spells it. */
    public String word() {
        return word;
    }

    /** As the property {@code axis} spells it. */
    public String axis() {
        return x != 0 ? "x" : y != 0 ? "y" : "z";
    }

    public boolean isHorizontal() {
        return y == 0;
    }

    public Direction opposite() {
        return switch (this) {
            case DOWN -> UP;
            case UP -> DOWN;
            case NORTH -> SOUTH;
            case SOUTH -> NORTH;
            case WEST -> EAST;
            case EAST -> WEST;
        };
    }

    /** Seen from above. Up and down stay as they are. */
    public Direction clockwise() {
        return isHorizontal() ? SIDES.get((SIDES.indexOf(this) + 1) % 4) : this;
    }
}
