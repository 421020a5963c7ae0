package io.github.worldlint.schema.model;

/** An inclusive range on one climate axis, quantised as the game stores it. */
public record ClimateRange(long min, long max) {
    public static long quantise(float value) {
        return (long) (value * 10000f);
    }

    public static ClimateRange of(float min, float max) {
        return new ClimateRange(quantise(min), quantise(max));
    }

    /** How far a quantised value lies outside the range. */
    public long gap(long value) {
        long above = value - max;
        return above > 0 ? above : Math.max(min - value, 0);
    }
}
