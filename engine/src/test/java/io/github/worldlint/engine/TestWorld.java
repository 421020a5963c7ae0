package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.release.GameData;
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
    private Release release = Release.newest();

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

    static String unary(String type, String input) {
        return "{'type': '%s', 'input': %s}".formatted(type, input);
    }

    static String binary(String type, String left, String right) {
        return "{'type': '%s', 'left': %s, 'right': %s}".formatted(type, left, right);
    }

    /** 0 everywhere. The input is the coordinate of a nested spline that no block reaches. */
    static String splineThatNeverReads(String input) {
        return """
{'type': 'spline', 'spline': {
 'coordinate': {'type': 'clamp', 'input': {'type': 'beardifier'}, 'min': 0, 'max': 1}, 'points': [
 {'location': 0, 'value': 0, 'derivative': 0}, {'location': 4, 'value': 0, 'derivative': 0},
 {'location': 9, 'derivative': 0,
  'value': {'coordinate': %s, 'points': [{'location': 0, 'value': 1, 'derivative': 0}]}}]}}""".formatted(input);
    }

    static String vein(String density, String richness, String fillerGap) {
        return "{'type': 'ore_vein', 'ore_block': 'iron_ore', 'raw_ore_block': 'raw_iron_block', 'filler_block': 'granite', 'raw_ore_chance': 0.3, 'density': %s, 'richness': %s, 'filler_gap': %s}"
                .formatted(density, richness, fillerGap);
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

    /** Makes it a world of 26.4, which has no default block. */
    TestWorld preview() {
        release = Release.V26_4;
        settings.remove("default_block");
        return this;
    }

    /** @param cells a mode and a size for each of x, y and z */
    static String upscale(String input, Object... cells) {
        return ("{'type': 'upscale', 'x': {'mode': '%s', 'cell_size': %d}, 'y': {'mode': '%s', 'cell_size': %d}, 'z': {'mode': '%s', 'cell_size': %d}, 'input': ")
                        .formatted(cells)
                + input + "}";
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
        LoadedStack loaded = StackLoader.load(pack.stack(GameData.none(release)), key -> false, 1);
        assertThat(loaded.findings()).noneMatch(finding -> finding.severity() == Severity.ERROR);
        return loaded;
    }

    /** 1 for an input from 0 to 9 and otherwise -1, so that a NaN or a small difference reaches a block. */
    static String inRange(String input) {
        return "{'type': 'range_choice', 'input': %s, 'min_inclusive': 0, 'max_exclusive': 9, 'when_in_range': 1, 'when_out_of_range': -1}"
                .formatted(input);
    }
}
