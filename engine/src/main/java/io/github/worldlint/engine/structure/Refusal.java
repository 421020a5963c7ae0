package io.github.worldlint.engine.structure;

/** Why a structure does not start in a chunk that its set has chosen. */
public enum Refusal {
    /** The start pool has no element, or the empty one was drawn. */
    EMPTY_START,

    /** The first piece has no jigsaw of the {@code start_jigsaw_name}. */
    NO_START_JIGSAW,

    /** The first piece reaches into the {@code dimension_padding}. */
    PADDING,

    /** A {@code size} of 0 gives no piece at all. */
    SIZE_ZERO,

    /** The biome at the test point is not among its {@code biomes}. */
    BIOME,

    /** A corner of a pyramid or a temple lies below the sea level. */
    BELOW_SEA,

    /** The ground of an end city or a mansion lies below y 60. */
    BELOW_60,

    /** A monument is not surrounded by {@code #required_ocean_monument_surrounding}. */
    SURROUNDINGS,

    /** A fossil finds no floor above the sea level. */
    NO_FLOOR,

    /** A condition that a modifier gave it does not hold. */
    CONDITION
}
