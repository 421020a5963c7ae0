package io.github.worldlint.linter.testing;

import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;

/** A small healthy pack that needs no game data. Each dimension has hills of its own. */
public final class DemoPack {
    public static final String HILLS = "{'type': 'noise', 'noise': 'demo:hills', 'xz_scale': 1, 'y_scale': 0}";

    /** The dimension type {@code demo:low}. */
    public static final String LOW = """
            {'min_y': -16, 'height': 112, 'logical_height': 112, 'coordinate_scale': 1, 'has_skylight': true,
             'has_ceiling': false, 'has_ender_dragon_fight': false, 'ambient_light': 0, 'infiniburn': [],
             'monster_spawn_light_level': 0, 'monster_spawn_block_light_limit': 0}""";

    private DemoPack() {}

    /** With the one dimension {@code demo:realm}. */
    public static TestPack create() {
        TestPack shared = TestPack.create()
                .with(Registry.DIMENSION_TYPE, "demo:low", LOW)
                .with(Registry.NOISE, "demo:hills", "{'base_octave': -6, 'octave_count': 2}")
                .with(Registry.MATERIAL_RULE, "demo:turf", """
                        {'type': 'condition', 'then_run': {'type': 'block', 'result_state': 'grass_block'},
                         'if_true': {'type': 'stone_depth', 'surface_type': 'floor', 'offset': 0,
                                     'add_surface_depth': false, 'secondary_depth_range': 0}}""")
                .with(Registry.BIOME, "demo:meadow", """
                        {'has_precipitation': true, 'temperature': 0.7, 'downfall': 0.5,
                         'effects': {'water_color': '#3a70d0'}, 'carvers': [], 'features': []}""");
        return withDimension(shared, "demo:realm");
    }

    /** Adds a dimension whose relief is the density function of the same id. */
    public static TestPack withDimension(TestPack pack, String id) {
        return pack.with(Registry.DENSITY_FUNCTION, id, HILLS)
                .with(Registry.DIMENSION, id, """
                        {'type': 'demo:low', 'generator': {'type': 'noise', 'settings': '%s',
                         'biome_source': {'type': 'fixed', 'biome': 'demo:meadow'}}}""".formatted(id))
                .with(Registry.NOISE_SETTINGS, id, """
                        {'noise': {'min_y': -16, 'height': 112}, 'default_block': 'stone', 'default_fluid': 'water',
                         'sea_level': 20, 'legacy_random_source': false, 'disable_mob_generation': false,
                         'material_rule': 'demo:turf', 'spawn_target': [],
                         'noise_router': {'temperature': 0, 'vegetation': 0, 'continents': 0, 'erosion': 0, 'depth': 0,
                          'ridges': 0, 'chunk_surface_level': 0,
                          'final_density': {'type': 'interpolated', 'cell_size_xz': 4, 'cell_size_y': 8,
                           'input': {'type': 'add', 'right': '%s',
                            'left': {'type': 'gradient', 'axis': 'y', 'from_coordinate': -16, 'to_coordinate': 80,
                                     'from_value': 4, 'to_value': -4}}}}}""".formatted(id));
    }

    /** With one warning: {@code unknown-field}. */
    public static TestPack withStrayKey() {
        return create().with(Registry.NOISE, "demo:hills", "{'base_octave': -6, 'octave_count': 2, 'wobble': 1}");
    }

    /** With one error, which stops the probes: {@code unbound-reference}. */
    public static TestPack withMissingNoise() {
        return create().with(Registry.DENSITY_FUNCTION, "demo:realm", HILLS.replace("demo:hills", "demo:hils"));
    }
}
