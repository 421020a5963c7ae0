package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A small dimension in the format of 1.21.1, which needs no game data. JSON is written with single quotes. */
final class OldWorld {
    final TestPack pack = TestPack.create().metadata("{'pack': {'description': 'Test', 'pack_format': 48}}");
    final Map<String, String> router = new TreeMap<>();
    final Map<String, String> settings = new TreeMap<>(Map.of(
            "default_block",
            state("stone"),
            "default_fluid",
            state("water"),
            "sea_level",
            "-64",
            "legacy_random_source",
            "false",
            "disable_mob_generation",
            "false",
            "aquifers_enabled",
            "false",
            "ore_veins_enabled",
            "false",
            "spawn_target",
            "[]",
            "surface_rule",
            TestWorld.sequence(),
            "noise",
            "{'min_y': -64, 'height': 128, 'size_horizontal': 2, 'size_vertical': 1}"));
    String carvers = "[]";

    OldWorld() {
        Stream.of(
                        "barrier fluid_level_floodedness fluid_level_spread lava vein_toggle vein_ridged vein_gap temperature vegetation continents erosion depth ridges initial_density_without_jaggedness"
                                .split(" ", -1))
                .forEach(slot -> router.put(slot, "0"));
        router.put("final_density", groundBelow(60));
        pack.with(Registry.NOISE, "test:noise", "{'firstOctave': -4, 'amplitudes': [1, 1]}");
    }

    static String state(String block) {
        return "{'Name': '" + block + "'}";
    }

    static String block(String block) {
        return "{'type': 'block', 'result_state': " + state(block) + "}";
    }

    static String unary(String type, String argument) {
        return "{'type': '" + type + "', 'argument': " + argument + "}";
    }

    static String noise(String id) {
        return "{'type': 'noise', 'noise': '" + id + "', 'xz_scale': 1, 'y_scale': 1}";
    }

    static String groundBelow(int y) {
        return "{'type': 'y_clamped_gradient', 'from_y': %d, 'to_y': %d, 'from_value': 1, 'to_value': -1}"
                .formatted(y - 1, y);
    }

    OldWorld set(String key, String json) {
        (router.containsKey(key) ? router : settings).put(key, json);
        return this;
    }

    World build() {
        settings.put("noise_router", TestWorld.object(router));
        pack.with(Registry.BIOME, "test:plain", """
                {'has_precipitation': true, 'temperature': 0.5, 'downfall': 0, 'carvers': {'air': %s}, 'features': [],
                 'effects': {'sky_color': 0, 'fog_color': 0, 'water_color': 0, 'water_fog_color': 0},
                 'spawners': {}, 'spawn_costs': {}}""".formatted(carvers));
        pack.with(Registry.DIMENSION_TYPE, "test:level", """
                {'min_y': -64, 'height': 128, 'logical_height': 0, 'coordinate_scale': 1, 'has_skylight': true,
                 'has_ceiling': false, 'ambient_light': 0, 'infiniburn': '#minecraft:infiniburn_overworld',
                 'monster_spawn_light_level': 0, 'monster_spawn_block_light_limit': 0, 'ultrawarm': false,
                 'natural': true, 'piglin_safe': false, 'respawn_anchor_works': false, 'bed_works': true,
                 'has_raids': true}""");
        pack.with(Registry.DIMENSION, "test:world", """
                {'type': 'test:level', 'generator':
                 {'type': 'noise', 'biome_source': {'type': 'fixed', 'biome': 'test:plain'}, 'settings': %s}}""".formatted(TestWorld.object(settings)));
        LoadedStack loaded = StackLoader.load(pack.stack(GameData.none(Release.V1_21_1)));
        assertThat(loaded.findings()).noneMatch(finding -> finding.severity() == Severity.ERROR);
        return TestWorld.build(loaded.worldgen(), 1);
    }
}
