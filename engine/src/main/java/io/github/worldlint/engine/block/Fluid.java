package io.github.worldlint.engine.block;

import io.github.worldlint.schema.Id;
import java.util.Locale;

/** The fluid of a block state. */
public enum Fluid {
    EMPTY,
    WATER,
    FLOWING_WATER,
    LAVA,
    FLOWING_LAVA;

    private final Id id = Id.minecraft(name().toLowerCase(Locale.ROOT));

    public Id id() {
        return id;
    }

    public boolean isWater() {
        return this == WATER || this == FLOWING_WATER;
    }

    public boolean isLava() {
        return this == LAVA || this == FLOWING_LAVA;
    }

    public boolean isSource() {
        return this == WATER || this == LAVA;
    }

    /** The source of a flow; any other is itself. */
    public Fluid source() {
        return isWater() ? WATER : isLava() ? LAVA : this;
    }
}
