package io.github.worldlint.schema.model.structure;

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
}
