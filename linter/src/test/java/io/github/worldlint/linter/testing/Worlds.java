package io.github.worldlint.linter.testing;

import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;

/** Variations on {@link DemoPack} whose blocks can be worked out by hand. The level spans y = -16 to 95. */
public final class Worlds {
    private Worlds() {}

    /** Above 0 up to a height and not above it. */
    public static String solidUpTo(int y) {
        return gradient("y", y, y + 1, 1, -1);
    }

    public static String gradient(String axis, int from, int to, double fromValue, double toValue) {
        return "{'type': 'gradient', 'axis': '%s', 'from_coordinate': %d, 'to_coordinate': %d, 'from_value': %s, 'to_value': %s}"
                .formatted(axis, from, to, fromValue, toValue);
    }

    public static String binary(String type, String left, String right) {
        return "{'type': '%s', 'left': %s, 'right': %s}".formatted(type, left, right);
    }

    /** With this as the whole final density, named {@code demo:realm}, and the sea level at 20. */
    public static TestPack withDensity(String density) {
        return DemoPack.create()
                .without("data/demo/worldgen/noise/hills.json")
                .with(Registry.DENSITY_FUNCTION, "demo:realm", density)
                .with(Registry.NOISE_SETTINGS, "demo:realm", settings(""));
    }

    /** @param more further fields, each followed by a comma */
    public static String settings(String more) {
        return """
                {%s'noise': {'min_y': -16, 'height': 112}, 'default_block': 'stone', 'default_fluid': 'water',
                 'sea_level': 20, 'legacy_random_source': false, 'disable_mob_generation': false,
                 'material_rule': 'demo:turf', 'spawn_target': [],
                 'noise_router': {'temperature': 0, 'vegetation': 0, 'continents': 0, 'erosion': 0, 'depth': 0,
                  'ridges': 0, 'chunk_surface_level': 0, 'final_density': 'demo:realm'}}""".formatted(more);
    }

    /** Two layers of stone under one of sand. */
    public static TestPack flat() {
        return DemoPack.create().with(Registry.DIMENSION, "demo:realm", """
                {'type': 'demo:low', 'generator': {'type': 'flat', 'settings': {'biome': 'demo:meadow',
                 'structure_overrides': [], 'layers': [{'block': 'stone', 'height': 2}, {'block': 'sand', 'height': 1}]}}}""");
    }
}
