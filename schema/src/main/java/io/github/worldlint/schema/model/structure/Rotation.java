package io.github.worldlint.schema.model.structure;

import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.model.feature.Direction;
import java.util.List;

/** A turn around the vertical, in the game's order. */
public enum Rotation {
    NONE(0),
    CLOCKWISE_90(1),
    CLOCKWISE_180(2),
    COUNTERCLOCKWISE_90(3);

    public static final List<Rotation> ALL = List.of(values());

    private final int quarters;

    Rotation(int quarters) {
        this.quarters = quarters;
    }

    /** How many quarter turns it is, clockwise. */
    public int quarters() {
        return quarters;
    }

    public Rotation plus(int turns) {
        return ALL.get((quarters + turns) & 3);
    }

    public Coordinates turn(Coordinates offset) {
        return switch (this) {
            case NONE -> offset;
            case CLOCKWISE_90 -> new Coordinates(-offset.z(), offset.y(), offset.x());
            case CLOCKWISE_180 -> new Coordinates(-offset.x(), offset.y(), -offset.z());
            case COUNTERCLOCKWISE_90 -> new Coordinates(offset.z(), offset.y(), -offset.x());
        };
    }

    public Direction turn(Direction face) {
        return face.isHorizontal() ? Direction.SIDES.get((Direction.SIDES.indexOf(face) + quarters) & 3) : face;
    }

    /** The turn that takes one horizontal face to another. */
    public static Rotation between(Direction from, Direction to) {
        return NONE.plus(Direction.SIDES.indexOf(to) - Direction.SIDES.indexOf(from));
    }
}
