package io.github.worldlint.engine.biome;

import io.github.worldlint.schema.model.BiomeTables;

/** The overworld's choice of land biome for one band of temperature and humidity and one sign of weirdness. */
record LandBiomes(BiomeTables tables, int temperature, int humidity, boolean positive) {
    // Rows are temperatures and columns humidities; "a/b" is a for negative weirdness and b for positive.
    private static final String[][] MIDDLE = {
        {"snowy_plains/ice_spikes", "snowy_plains", "snowy_plains/snowy_taiga", "snowy_taiga", "taiga"},
        {"plains/dappled_forest", "plains", "forest", "taiga", "old_growth_spruce_taiga/old_growth_pine_taiga"},
        {"flower_forest/sunflower_plains", "plains", "forest", "birch_forest/old_growth_birch_forest", "dark_forest"},
        {"savanna", "savanna", "forest/plains", "jungle/sparse_jungle", "jungle/bamboo_jungle"},
        {"desert", "desert", "desert", "desert", "desert"}
    };
    private static final String[][] PLATEAU = {
        {"snowy_plains/ice_spikes", "snowy_plains", "snowy_plains", "snowy_taiga", "snowy_taiga"},
        {
            "meadow/cherry_grove",
            "meadow",
            "forest/meadow",
            "taiga/meadow",
            "old_growth_spruce_taiga/old_growth_pine_taiga"
        },
        {"meadow/cherry_grove", "meadow/cherry_grove", "meadow/forest", "meadow/birch_forest", "pale_garden"},
        {"savanna_plateau", "savanna_plateau", "forest", "forest", "jungle"},
        {"badlands/eroded_badlands", "badlands/eroded_badlands", "badlands", "wooded_badlands", "wooded_badlands"}
    };

    private String side(String choice) {
        int slash = choice.indexOf('/');
        if (slash < 0) {
            return choice;
        }
        return positive ? choice.substring(slash + 1) : choice.substring(0, slash);
    }

    String middle() {
        String biome = side(MIDDLE[temperature][humidity]);
        return biome.equals("dappled_forest") && !tables.hasDappledForest() ? "plains" : biome;
    }

    String plateau() {
        String biome = side(PLATEAU[temperature][humidity]);
        boolean isPale = switch (tables.paleGarden()) {
            case NOWHERE -> false;
            case POSITIVE_WEIRDNESS -> positive;
            case EVERYWHERE -> true;
        };
        return biome.equals("pale_garden") && !isPale ? "dark_forest" : biome;
    }

    String shattered() {
        if (temperature > 2) {
            return middle();
        }
        if (humidity > 2) {
            return "windswept_forest";
        }
        return temperature < 2 && humidity < 2 ? "windswept_gravelly_hills" : "windswept_hills";
    }

    String middleOrBadlands() {
        return temperature == 4 ? plateau() : middle();
    }

    String middleOrBadlandsOrSnow() {
        return temperature == 0 ? slope() : middleOrBadlands();
    }

    String slope() {
        if (temperature > 2) {
            return plateau();
        }
        return humidity < 2 ? "snowy_slopes" : "grove";
    }

    String peak() {
        if (temperature < 3) {
            return side("jagged_peaks/frozen_peaks");
        }
        return temperature == 3 ? "stony_peaks" : plateau();
    }

    String beach() {
        if (temperature == 0) {
            return "snowy_beach";
        }
        return temperature == 4 ? "desert" : "beach";
    }

    String shore() {
        return positive ? middle() : beach();
    }

    String windsweptOr(String otherwise) {
        return positive && temperature >= 2 && humidity <= 3 ? "windswept_savanna" : otherwise;
    }
}
