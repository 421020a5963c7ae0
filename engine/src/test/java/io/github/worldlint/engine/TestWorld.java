package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.testing.TestPack;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A small dimension that needs no game data. JSON is written with single quotes. */
final class TestWorld {
    static final String ORIGIN_AQUIFER =
            "{'barrier': 0, 'fluid_level_floodedness': 1, 'fluid_level_spread': 0, 'lava': 0, 'exclusion': 0, 'surface_level': 0}";

    final TestPack pack = TestPack.create();
    private final Map<Key, String> documents = new HashMap<>();
    final Map<String, String> router = new TreeMap<>();
    final Map<String, String> settings = new TreeMap<>(Map.of(
            "default_block",
            "'stone'",
            "default_fluid",
            "'water'",
            "sea_level",
            "0",
            "legacy_random_source",
            "false",
            "disable_mob_generation",
            "false",
            "spawn_target",
            "[]",
            "material_rule",
            "{'type': 'sequence', 'sequence': []}"));
    String biomeSource = "{'type': 'fixed', 'biome': 'test:plain'}";
    String generator;

    TestWorld() {
        List.of(
                        "temperature",
                        "vegetation",
                        "continents",
                        "erosion",
                        "depth",
                        "ridges",
                        "chunk_surface_level",
                        "final_density")
                .forEach(slot -> router.put(slot, "0"));
        level(-64, 128).noise(-64, 128).biome("test:plain", 0.5, "[]");
    }

    static String object(Map<String, String> members) {
        return members.entrySet().stream()
                .map(member -> "'" + member.getKey() + "': " + member.getValue())
                .collect(Collectors.joining(", ", "{", "}"));
    }

    /** Solid below a height and open from there up. */
    static String groundBelow(int y) {
        return "{'type': 'gradient', 'axis': 'y', 'from_coordinate': %d, 'to_coordinate': %d, 'from_value': 1, 'to_value': -1}"
                .formatted(y - 1, y);
    }

    static String block(String id) {
        return "{'type': 'block', 'result_state': '" + id + "'}";
    }

    static String when(String condition, String rule) {
        return "{'type': 'condition', 'if_true': " + condition + ", 'then_run': " + rule + "}";
    }

    static String sequence(String... rules) {
        return "{'type': 'sequence', 'sequence': [" + String.join(", ", rules) + "]}";
    }

    TestWorld with(Registry registry, String id, String json) {
        documents.put(Key.of(registry, Id.of(id)), json);
        pack.with(registry, id, json);
        return this;
    }

    TestWorld level(int minY, int height) {
        with(Registry.DIMENSION_TYPE, "test:level", """
                {'min_y': %d, 'height': %d, 'logical_height': 0, 'coordinate_scale': 1, 'has_skylight': true,
                 'has_ceiling': false, 'has_ender_dragon_fight': false, 'ambient_light': 0, 'infiniburn': [],
                 'monster_spawn_light_level': 0, 'monster_spawn_block_light_limit': 0}""".formatted(minY, height));
        return this;
    }

    TestWorld noise(int minY, int height) {
        return set("noise", "{'min_y': %d, 'height': %d}".formatted(minY, height));
    }

    TestWorld biome(String id, double temperature, String carvers) {
        with(Registry.BIOME, id, """
                {'has_precipitation': true, 'temperature': %s, 'downfall': 0, 'effects': {'water_color': 0},
                 'carvers': %s, 'features': []}""".formatted(temperature, carvers));
        return this;
    }

    TestWorld set(String key, String json) {
        settings.put(key, json);
        return this;
    }

    TestWorld density(String json) {
        router.put("final_density", json);
        return this;
    }

    TestWorld function(String id, String json) {
        with(Registry.DENSITY_FUNCTION, id, json);
        return this;
    }

    TestWorld rule(String json) {
        return set("material_rule", json);
    }

    World build() {
        return build(1);
    }

    World build(long seed) {
        return build(load().worldgen(), seed);
    }

    static World build(Worldgen worldgen, long seed) {
        return World.of(worldgen, worldgen.dimension(Id.of("test:world")), seed);
    }

    /** Decodes the documents without validating them, so that they may use the spellings that only lowering writes. */
    Worldgen lowered() {
        writeDimension();
        return new LoweredWorldgen(documents);
    }

    private void writeDimension() {
        set("noise_router", object(router));
        String noise = "{'type': 'noise', 'biome_source': " + biomeSource + ", 'settings': " + object(settings) + "}";
        with(
                Registry.DIMENSION,
                "test:world",
                "{'type': 'test:level', 'generator': " + (generator == null ? noise : generator) + "}");
    }

    LoadedStack load() {
        writeDimension();
        LoadedStack loaded = StackLoader.load(pack.stack(), key -> false, 1);
        assertThat(loaded.findings()).noneMatch(finding -> finding.severity() == Severity.ERROR);
        return loaded;
    }
}
