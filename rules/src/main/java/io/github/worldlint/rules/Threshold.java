package io.github.worldlint.rules;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** A figure at which a rule starts to report. The settings name it by its constant in lower case, with hyphens. */
public enum Threshold {
    VOID_GROUND_SHARE(
            Rule.VOID_TERRAIN,
            0.005,
            0,
            1,
            "Reports below this share of columns with ground. Vanilla's End has 0.4, and sparse islands a few "
                    + "hundredths."),
    SOLID_ROOM_SHARE(
            Rule.SOLID_TERRAIN,
            0.05,
            0,
            1,
            "Reports below this share of open blocks before carving. Caves alone open about 0.03, and the Nether "
                    + "has 0.3."),
    FLOODED_DRY_SHARE(
            Rule.FLOODED_TERRAIN,
            0.01,
            0,
            1,
            "Reports below this share of dry columns. Stray peaks make a few thousandths, and an ocean with "
                    + "islands 0.05 or more."),
    FLAT_RELIEF(
            Rule.FLAT_TERRAIN,
            3,
            0,
            4064,
            "Reports below this many blocks between the 15th and the 99th percentile of the surface. Gentle "
                    + "plains have 8 or more."),
    CLIPPED_SHARE(
            Rule.CLIPPED_TERRAIN,
            0.04,
            0,
            1,
            "Reports from this share of columns cut by the top or a fade. Amplified terrain stays under 0.01."),
    OPEN_FLOOR_SHARE(
            Rule.OPEN_FLOOR,
            0.001,
            0,
            1,
            "Reports from this share of columns open to the void. Vanilla's floors have no hole at all."),
    FLOODED_CAVES_SHARE(
            Rule.FLOODED_CAVES,
            0.75,
            0,
            1,
            "Reports from this share of fluid in the caves under dry land. Vanilla's settings have at most 0.5."),
    FLOATING_FRAGMENTS(
            Rule.FLOATING_TERRAIN,
            0.3,
            0,
            256,
            "Reports from this many fragments in the air per chunk. Amplified terrain has 0.06, and a sky of "
                    + "crumbs over 1."),
    BARE_SURFACE_SHARE(
            Rule.BARE_SURFACE,
            0.8,
            0,
            1,
            "Reports from this share of dry land in the default block. Vanilla's stone covers at most 0.11, and "
                    + "rocky highlands about half."),
    BIOME_DOMINATES_SHARE(
            Rule.BIOME_DOMINATES,
            0.95,
            0,
            1,
            "Reports from this share of the climate in one biome. Vanilla's commonest has under 0.5, and the sea "
                    + "of an ocean world about 0.85."),
    UNSAFE_SPAWN_SHARE(
            Rule.UNSAFE_SPAWN,
            0.6,
            0,
            1,
            "Reports from this share of seeds with no safe ground at the spawn. Vanilla has none, and an island "
                    + "world misses land on some by chance."),
    SLOW_GENERATION_RATIO(
            Rule.SLOW_GENERATION,
            5,
            1,
            1000,
            "Reports from this multiple of the vanilla overworld's work per chunk. Vanilla's terrain in a world "
                    + "of 1,024 blocks takes under 3.");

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
