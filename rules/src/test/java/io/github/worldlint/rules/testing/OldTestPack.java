package io.github.worldlint.rules.testing;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.release.Folders;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;

/** Builds a tiny pack for a release before 26.3, in that release's folders. */
public final class OldTestPack {
    private final Release release;
    private final TestPack pack;

    public OldTestPack(Release release) {
        this.release = release;
        int format = release.format();
        pack = TestPack.create()
                .metadata("{'pack': {'description': 'Test', "
                        + (release.isBefore(Release.V1_21_10)
                                ? "'pack_format': " + format
                                : "'min_format': " + format + ", 'max_format': " + format)
                        + "}}");
        with(Registry.NOISE, "demo:hills", "{'firstOctave': -7, 'amplitudes': [1]}");
    }

    /** The dimension demo:realm of 1.21.1, from y 0 to 127, whose one biome is demo:moor. */
    public static OldTestPack realm(String settings) {
        return new OldTestPack(Release.V1_21_1)
                .with(Registry.DIMENSION, "demo:realm", Snippets.dimension("demo:moor"))
                .with(Registry.BIOME, "demo:moor", """
                        {'has_precipitation': true, 'temperature': 0.5, 'downfall': 0.5, 'carvers': {}, 'features': [],
                         'effects': {'water_color': 0, 'sky_color': 0, 'fog_color': 0, 'water_fog_color': 0},
                         'spawners': {}, 'spawn_costs': {}}""")
                .with(Registry.DIMENSION_TYPE, "demo:realm", """
                        {'min_y': 0, 'height': 128, 'logical_height': 16, 'coordinate_scale': 1, 'has_skylight': true,
                         'has_ceiling': false, 'ambient_light': 0, 'infiniburn': '#infiniburn_end', 'ultrawarm': false,
                         'natural': true, 'piglin_safe': false, 'respawn_anchor_works': false, 'bed_works': true,
                         'has_raids': true, 'monster_spawn_light_level': 0, 'monster_spawn_block_light_limit': 0}""")
                .with(Registry.NOISE_SETTINGS, "demo:realm", settings);
    }

    /** Noise settings of 1.21.1 with aquifers and veins, whose other slots are 0. */
    public static String settings(int height, String finalDensity, String surfaceRule) {
        return """
                {'noise': {'min_y': 0, 'height': %d, 'size_horizontal': 1, 'size_vertical': 2}, 'sea_level': 63,
                 'default_block': {'Name': 'stone'}, 'default_fluid': {'Name': 'water'}, 'legacy_random_source': false,
                 'disable_mob_generation': false, 'aquifers_enabled': true, 'ore_veins_enabled': true,
                 'spawn_target': [], 'surface_rule': %s,
                 'noise_router': {'temperature': 0, 'vegetation': 0, 'continents': 0, 'erosion': 0, 'depth': 0,
                  'ridges': 0, 'barrier': 0, 'fluid_level_floodedness': 0, 'fluid_level_spread': 0, 'lava': 0,
                  'vein_toggle': 0, 'vein_ridged': -1, 'vein_gap': 0, 'initial_density_without_jaggedness': 0,
                  'final_density': %s}}""".formatted(height, surfaceRule, finalDensity);
    }

    public OldTestPack with(Registry registry, String id, String json) {
        pack.json(Folders.of(release).path(Key.of(registry, Id.of(id))), json);
        return this;
    }

    public TestPack files() {
        return pack;
    }

    /** With no game data. */
    public Checked check() {
        return Checked.of(GameData.none(release), pack);
    }
}
