package io.github.worldlint.engine.biome;

import io.github.worldlint.schema.model.BiomeTables;
import io.github.worldlint.schema.model.ClimatePreset;

/** The parameter lists that the game hard-codes. All numbers are quantised, and order matters to the search tree. */
public final class BiomePresets {
    /** Takes one box: a biome's path, then min and max on each of the six axes, then the offset. */
    public interface Boxes {
        void add(String biome, int... bounds);
    }

    private BiomePresets() {}

    public static void emit(ClimatePreset preset, BiomeTables tables, Boxes boxes) {
        switch (preset) {
            case OVERWORLD -> new OverworldBiomes(tables, boxes).emit();
            case NETHER -> {
                nether(boxes, "nether_wastes", 0, 0, 0);
                nether(boxes, "soul_sand_valley", 0, -5000, 0);
                nether(boxes, "crimson_forest", 4000, 0, 0);
                nether(boxes, "warped_forest", 0, 5000, 3750);
                nether(boxes, "basalt_deltas", -5000, 0, 1750);
            }
        }
    }

    private static void nether(Boxes boxes, String biome, int temperature, int humidity, int offset) {
        boxes.add(biome, temperature, temperature, humidity, humidity, 0, 0, 0, 0, 0, 0, 0, 0, offset);
    }
}
