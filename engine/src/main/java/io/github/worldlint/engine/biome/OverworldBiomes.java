package io.github.worldlint.engine.biome;

import io.github.worldlint.schema.model.BiomeTables;
import java.util.List;

/** Lays out the overworld's climate boxes by bands of continentalness, erosion and weirdness. */
final class OverworldBiomes {
    private static final int[] TEMPERATURE = {-10000, -4500, -1500, 2000, 5500, 10000};
    private static final int[] HUMIDITY = {-10000, -3500, -1000, 1000, 3000, 10000};
    private static final int[] CONTINENTALNESS = {-12000, -10500, -4550, -1900, -1100, 300, 3000, 10000};
    private static final int[] EROSION = {-10000, -7799, -3750, -2225, 500, 4500, 5500, 10000};
    private static final int[] WEIRDNESS = {
        -10000, -9333, -7666, -5666, -4000, -2666, -500, 500, 2666, 4000, 5666, 7666, 9333, 10000
    };
    private static final int FIRST_POSITIVE = 6;

    private static final int MUSHROOM = 0;
    private static final int DEEP = 1;
    private static final int OCEAN = 2;
    private static final int COAST = 3;
    private static final int NEAR = 4;
    private static final int MID = 5;
    private static final int FAR = 6;

    private static final List<String> DEEP_SEAS =
            List.of("deep_frozen_ocean", "deep_cold_ocean", "deep_ocean", "deep_lukewarm_ocean", "warm_ocean");
    private static final List<String> SEAS =
            List.of("frozen_ocean", "cold_ocean", "ocean", "lukewarm_ocean", "warm_ocean");

    private enum Relief {
        VALLEY,
        LOW,
        MID,
        HIGH,
        PEAK
    }

    private final BiomeTables tables;
    private final BiomePresets.Boxes boxes;

    // The bands of the rows being written, first and last.
    private int coldest;
    private int hottest;
    private int driest;
    private int wettest;
    private int leastWeird;
    private int mostWeird;

    OverworldBiomes(BiomeTables tables, BiomePresets.Boxes boxes) {
        this.tables = tables;
        this.boxes = boxes;
    }

    void emit() {
        seas();
        for (int band = 0; band < WEIRDNESS.length - 1; band++) {
            leastWeird = band;
            mostWeird = band;
            // Relief rises from the valley in the middle to a peak on each side, and falls again.
            int distance = Math.abs(band - FIRST_POSITIVE);
            land(Relief.values()[Math.min(distance, 8 - distance)], band >= FIRST_POSITIVE);
        }
        // The release of the ice caves also keeps the other caves out of the lush ones.
        int mostHumid = tables.hasIceCaves() ? 7000 : 10000;
        boxes.add(
                "dripstone_caves",
                -10000,
                10000,
                -10000,
                mostHumid,
                8000,
                10000,
                -10000,
                10000,
                2000,
                9000,
                -10000,
                10000,
                0);
        boxes.add("lush_caves", -10000, 10000, 7000, 10000, -10000, 10000, -10000, 10000, 2000, 9000, -10000, 10000, 0);
        if (tables.hasSulfurCaves()) {
            boxes.add(
                    "sulfur_caves",
                    -10000,
                    10000,
                    -10000,
                    mostHumid,
                    -1900,
                    5500,
                    4500,
                    10000,
                    2000,
                    9000,
                    -11000,
                    -8500,
                    0);
        }
        boxes.add(
                "deep_dark",
                -10000,
                10000,
                -10000,
                10000,
                -10000,
                10000,
                -10000,
                -3750,
                11000,
                11000,
                -10000,
                10000,
                0);
        if (tables.hasIceCaves()) {
            boxes.add(
                    "ice_caves", -10000, -8000, -10000, 7000, -10500, -1900, -10000, 10000, 2000, 9000, 5000, 11000, 0);
        }
    }

    private void seas() {
        leastWeird = 0;
        mostWeird = WEIRDNESS.length - 2;
        anyHumidity(0, 4, MUSHROOM, MUSHROOM, 0, 6, "mushroom_fields");
        for (int t = 0; t < 5; t++) {
            anyHumidity(t, t, DEEP, DEEP, 0, 6, DEEP_SEAS.get(t));
            anyHumidity(t, t, OCEAN, OCEAN, 0, 6, SEAS.get(t));
        }
    }

    private void land(Relief relief, boolean positive) {
        if (relief == Relief.VALLEY) {
            river(COAST, COAST, 0, 1);
            river(NEAR, NEAR, 0, 1);
            river(COAST, FAR, 2, 5);
            river(COAST, COAST, 6, 6);
            swamps();
            anyHumidity(0, 0, NEAR, FAR, 6, 6, "frozen_river");
        } else if (relief == Relief.LOW || relief == Relief.MID) {
            anyHumidity(0, 4, COAST, COAST, 0, 2, "stony_shore");
            swamps();
        }
        for (int t = 0; t < 5; t++) {
            for (int h = 0; h < 5; h++) {
                coldest = t;
                hottest = t;
                driest = h;
                wettest = h;
                LandBiomes pick = new LandBiomes(tables, t, h, positive);
                switch (relief) {
                    case VALLEY -> row(MID, FAR, 0, 1, pick.middleOrBadlands());
                    case LOW -> low(pick);
                    case MID -> mid(pick);
                    case HIGH -> high(pick);
                    case PEAK -> peak(pick);
                }
            }
        }
    }

    private void river(int fromLand, int toLand, int fromErosion, int toErosion) {
        anyHumidity(0, 0, fromLand, toLand, fromErosion, toErosion, "frozen_river");
        anyHumidity(1, 4, fromLand, toLand, fromErosion, toErosion, "river");
    }

    private void swamps() {
        anyHumidity(1, 2, NEAR, FAR, 6, 6, "swamp");
        anyHumidity(3, 4, NEAR, FAR, 6, 6, "mangrove_swamp");
    }

    private void low(LandBiomes pick) {
        row(NEAR, NEAR, 0, 1, pick.middleOrBadlands());
        row(MID, FAR, 0, 1, pick.middleOrBadlandsOrSnow());
        row(NEAR, NEAR, 2, 3, pick.middle());
        row(MID, FAR, 2, 3, pick.middleOrBadlands());
        row(COAST, COAST, 3, 4, pick.beach());
        row(NEAR, FAR, 4, 4, pick.middle());
        eroded(pick, pick.middle(), pick.beach());
    }

    private void mid(LandBiomes pick) {
        row(NEAR, FAR, 0, 0, pick.slope());
        row(NEAR, MID, 1, 1, pick.middleOrBadlandsOrSnow());
        row(FAR, FAR, 1, 1, pick.temperature() == 0 ? pick.slope() : pick.plateau());
        row(NEAR, NEAR, 2, 2, pick.middle());
        row(MID, MID, 2, 2, pick.middleOrBadlands());
        row(FAR, FAR, 2, 2, pick.plateau());
        row(COAST, NEAR, 3, 3, pick.middle());
        row(MID, FAR, 3, 3, pick.middleOrBadlands());
        if (!pick.positive()) {
            row(COAST, COAST, 4, 4, pick.beach());
        }
        row(pick.positive() ? COAST : NEAR, FAR, 4, 4, pick.middle());
        eroded(pick, pick.shattered(), pick.shore());
    }

    private void eroded(LandBiomes pick, String inland, String coast) {
        row(COAST, COAST, 5, 5, pick.windsweptOr(pick.shore()));
        row(NEAR, NEAR, 5, 5, pick.windsweptOr(pick.middle()));
        row(MID, FAR, 5, 5, inland);
        row(COAST, COAST, 6, 6, coast);
        if (pick.temperature() == 0) {
            row(NEAR, FAR, 6, 6, pick.middle());
        }
    }

    private void high(LandBiomes pick) {
        row(COAST, COAST, 0, 1, pick.middle());
        row(NEAR, NEAR, 0, 0, pick.slope());
        row(MID, FAR, 0, 0, pick.peak());
        row(NEAR, NEAR, 1, 1, pick.middleOrBadlandsOrSnow());
        row(MID, FAR, 1, 1, pick.slope());
        uplands(pick, pick.middle());
    }

    private void peak(LandBiomes pick) {
        row(COAST, FAR, 0, 0, pick.peak());
        row(COAST, NEAR, 1, 1, pick.middleOrBadlandsOrSnow());
        row(MID, FAR, 1, 1, pick.peak());
        uplands(pick, pick.shattered());
    }

    private void uplands(LandBiomes pick, String shatteredCoast) {
        row(COAST, NEAR, 2, 3, pick.middle());
        row(MID, FAR, 2, 2, pick.plateau());
        row(MID, MID, 3, 3, pick.middleOrBadlands());
        row(FAR, FAR, 3, 3, pick.plateau());
        row(COAST, FAR, 4, 4, pick.middle());
        row(COAST, NEAR, 5, 5, pick.windsweptOr(shatteredCoast));
        row(MID, FAR, 5, 5, pick.shattered());
        row(COAST, FAR, 6, 6, pick.middle());
    }

    private void anyHumidity(
            int fromTemperature,
            int toTemperature,
            int fromLand,
            int toLand,
            int fromErosion,
            int toErosion,
            String biome) {
        coldest = fromTemperature;
        hottest = toTemperature;
        driest = 0;
        wettest = 4;
        row(fromLand, toLand, fromErosion, toErosion, biome);
    }

    /** A surface biome holds at depth 0 and again at depth 1. */
    private void row(int fromLand, int toLand, int fromErosion, int toErosion, String biome) {
        for (int depth = 0; depth <= 10000; depth += 10000) {
            boxes.add(
                    biome,
                    TEMPERATURE[coldest],
                    TEMPERATURE[hottest + 1],
                    HUMIDITY[driest],
                    HUMIDITY[wettest + 1],
                    CONTINENTALNESS[fromLand],
                    CONTINENTALNESS[toLand + 1],
                    EROSION[fromErosion],
                    EROSION[toErosion + 1],
                    depth,
                    depth,
                    WEIRDNESS[leastWeird],
                    WEIRDNESS[mostWeird + 1],
                    0);
        }
    }
}
