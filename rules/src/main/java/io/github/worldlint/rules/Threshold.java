package io.github.worldlint.rules;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** A figure at which a rule starts to report. The settings name it by its constant in lower case, with hyphens. */
public enum Threshold {
    SLOW_GENERATION_RATIO(
            Rule.SLOW_GENERATION, 3, 1, 1000, "Work per chunk, as a multiple of the vanilla overworld's.");

    private final Rule rule;
    private final double defaultValue;
    private final double min;
    private final double max;
    private final String description;

    Threshold(Rule rule, double defaultValue, double min, double max, String description) {
        this.rule = rule;
        this.defaultValue = defaultValue;
        this.min = min;
        this.max = max;
        this.description = description;
    }

    public static Optional<Threshold> byId(String id) {
        return Arrays.stream(values())
                .filter(threshold -> threshold.id().equals(id))
                .findFirst();
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Rule rule() {
        return rule;
    }

    public double defaultValue() {
        return defaultValue;
    }

    /** The least value that may be set. */
    public double min() {
        return min;
    }

    /** The greatest value that may be set. */
    public double max() {
        return max;
    }

    /** What is measured, and the reason for the default. */
    public String description() {
        return description;
    }

    @Override
    public String toString() {
        return id();
    }
}
