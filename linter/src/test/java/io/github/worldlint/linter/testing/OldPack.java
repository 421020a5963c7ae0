package io.github.worldlint.linter.testing;

import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;

/** A small healthy pack that needs no game data, in the forms of 1.21.3 to 1.21.8. */
public final class OldPack {
    public static final String HILLS = "data/demo/worldgen/noise/hills.json";
    public static final String RELIEF = "data/demo/worldgen/density_function/relief.json";
    public static final String MEADOW = "data/demo/worldgen/biome/meadow.json";

    public static final String BIOME = """
            {'has_precipitation': true, 'temperature': 0.7, 'downfall': 0.5, 'carvers': [], 'features': [],
             'effects': {'water_color': 1, 'water_fog_color': 1, 'fog_color': 1, 'sky_color': 1},
             'spawners': {}, 'spawn_costs': {}}""";

    private OldPack() {}

    /** Declares a range of formats as every release within it needs. */
    public static String formats(int lowest, int highest) {
        String old = "'pack_format': %d, 'supported_formats': [%d, %d]".formatted(lowest, lowest, highest);
        String current = "'min_format': %d, 'max_format': %d".formatted(lowest, highest);
        return "'pack': {'description': 'Old', " + (highest <= 81 ? old : lowest > 81 ? current : old + ", " + current)
                + "}";
    }

    /** With the one dimension {@code demo:realm}. */
    public static TestPack create(int lowest, int highest) {
        return TestPack.create()
                .metadata("{" + formats(lowest, highest) + "}")
                .json(HILLS, "{'firstOctave': -6, 'amplitudes': [1, 1]}")
                .json(RELIEF, "{'type': 'add', 'argument1': 0, 'argument2': " + DemoPack.HILLS + "}")
                .json(MEADOW, BIOME)
                .with(Registry.DIMENSION_TYPE, "demo:low", """
                    {'min_y': -16, 'height': 112, 'logical_height': 112, 'coordinate_scale': 1, 'has_skylight': true,
                     'has_ceiling': false, 'ambient_light': 0, 'infiniburn': '#infiniburn_overworld',
                     'monster_spawn_light_level': 0, 'monster_spawn_block_light_limit': 0, 'ultrawarm': false,
                     'natural': true, 'piglin_safe': false, 'respawn_anchor_works': false, 'bed_works': true,
                     'has_raids': true}""")
                .with(Registry.DIMENSION, "demo:realm", """
                    {'type': 'demo:low', 'generator': {'type': 'noise', 'settings': 'demo:realm',
                     'biome_source': {'type': 'fixed', 'biome': 'demo:meadow'}}}""")
                .with(Registry.NOISE_SETTINGS, "demo:realm", """
                    {'noise': {'min_y': -16, 'height': 112, 'size_horizontal': 1, 'size_vertical': 2},
                     'default_block': {'Name': 'stone'}, 'default_fluid': {'Name': 'water'}, 'sea_level': 20,
                     'legacy_random_source': false, 'disable_mob_generation': false, 'aquifers_enabled': false,
                     'ore_veins_enabled': false, 'spawn_target': [],
                     'surface_rule': {'type': 'condition',
                      'then_run': {'type': 'block', 'result_state': {'Name': 'grass_block'}},
                      'if_true': {'type': 'stone_depth', 'surface_type': 'floor', 'offset': 0,
                                  'add_surface_depth': false, 'secondary_depth_range': 0}},
                     'noise_router': {'temperature': 0, 'vegetation': 0, 'continents': 0, 'erosion': 0, 'depth': 0,
                      'ridges': 0, 'barrier': 0, 'fluid_level_floodedness': 0, 'fluid_level_spread': 0, 'lava': 0,
                      'vein_toggle': 0, 'vein_ridged': 0, 'vein_gap': 0, 'initial_density_without_jaggedness': 0,
                      'final_density': {'type': 'interpolated',
                       'argument': {'type': 'add', 'argument2': 'demo:relief',
                        'argument1': {'type': 'y_clamped_gradient', 'from_y': -16, 'to_y': 80,
                                      'from_value': 4, 'to_value': -4}}}}}""");
    }
}
