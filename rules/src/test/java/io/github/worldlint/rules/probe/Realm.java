package io.github.worldlint.rules.probe;

import static io.github.worldlint.rules.testing.Snippets.binary;
import static io.github.worldlint.rules.testing.Snippets.typed;

import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.testing.Examples;
import io.github.worldlint.rules.testing.Snippets;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A dimension to probe, over the example pack. It is healthy until a test changes it, and needs no game data. */
final class Realm {
    /** Spreads over about -0.8 to 0.8, within a few hundred blocks. */
    static final String HILLS = noise("hills", 1, 0);

    static final String REGIONS = noise("regions", 1, 0);
    static final String CAVES = noise("caves", 1, 2);
    static final String SOIL = Snippets.when("'demo:top'", Snippets.block("grass_block"));

    private final TestPack pack = Examples.pack();
    private final Map<String, String> settings = new LinkedHashMap<>();
    private final Map<String, String> router = new LinkedHashMap<>();
    private String id = "demo:realm";
    private String biomeSource = typed("fixed", "biome", "'demo:heath'");
    private @Nullable String flatSettings;
    private Options options = Options.defaults().withThreads(2);

    Realm() {
        pack.without("data/demo/dimension/realm.json")
                .with(Registry.NOISE, "demo:regions", "{'base_octave': -9}")
                .with(Registry.NOISE, "demo:damp", "{'base_octave': -9}")
                .with(Registry.NOISE, "demo:caves", "{'base_octave': -6}")
                .with(Registry.BIOME, "demo:heath", Snippets.biome("[]"))
                .with(Registry.BIOME, "demo:fen", Snippets.biome("[]"))
                .with(Registry.BIOME, "demo:grotto", Snippets.biome("[]"));
        Stream.of("temperature", "vegetation", "continents", "erosion", "depth", "ridges", "chunk_surface_level")
                .forEach(name -> router.put(name, "0"));
        router.put("final_density", cells("'demo:terrain'"));
        heights(0, 160)
                .set("default_block", "'stone'")
                .set("default_fluid", "'water'")
                .set("sea_level", 63)
                .set("spawn_target", "[]")
                .set("legacy_random_source", false)
                .set("disable_mob_generation", false)
                .set("material_rule", "'demo:surface'")
                .terrain(ground(80, 20));
    }

    static String noise(String name, double xzScale, double yScale) {
        return typed("noise", "noise", "'demo:" + name + "'", "xz_scale", xzScale, "y_scale", yScale);
    }

    static String gradient(int fromY, int toY, double from, double to) {
        return typed(
                "gradient",
                "axis",
                "'y'",
                "from_coordinate",
                fromY,
                "to_coordinate",
                toY,
                "from_value",
                from,
                "to_value",
                to);
    }

    static String add(Object left, Object right) {
        return binary("add", left, right);
    }

    static String mul(Object left, Object right) {
        return binary("mul", left, right);
    }

    static String unary(String type, Object input) {
        return typed(type, "input", input);
    }

    static String cells(String input) {
        return typed("interpolated", "input", input, "cell_size_xz", 4, "cell_size_y", 8);
    }

    /** Solid below a height, which may be a function. */
    static String below(Object height) {
        return mul(binary("sub", height, gradient(-2000, 2000, -2000, 2000)), 0.03125);
    }

    static String ground(int level, double relief) {
        return below(add(level, mul(HILLS, relief)));
    }

    /** One function where {@link #REGIONS} is at least a value, and another elsewhere. 0.4 picks about an eighth. */
    static String inRegions(double from, Object inside, Object outside) {
        return typed(
                "range_choice",
                "input",
                REGIONS,
                "min_inclusive",
                from,
                "max_exclusive",
                9,
                "when_in_range",
                inside,
                "when_out_of_range",
                outside);
    }

    /** Turns into a value between two heights. */
    static String fade(int fromY, int toY, double value, String terrain) {
        return typed("lerp", "alpha", gradient(fromY, toY, 1, 0), "first", value, "second", terrain);
    }

    /** Air between a floor and a roof, in a world of 160 blocks. */
    static String cavern(double fill) {
        return add(add(gradient(0, 40, 2, 0), gradient(120, 160, 0, 2)), add(CAVES, fill));
    }

    static String box(String biome, Object temperature, Object depth, double offset) {
        return "{'biome': 'demo:%s', 'parameters': {'temperature': %s, 'humidity': 0, 'continentalness': 0, 'erosion': 0, 'depth': %s, 'weirdness': 0, 'offset': %s}}"
                .formatted(biome, temperature, depth, offset);
    }

    Realm terrain(String density) {
        return with(Registry.DENSITY_FUNCTION, "demo:terrain", density);
    }

    Realm material(String... rules) {
        return with(Registry.MATERIAL_RULE, "demo:surface", Snippets.sequence(rules));
    }

    Realm heights(int minY, int height) {
        return with(Registry.DIMENSION_TYPE, "demo:realm", Snippets.dimensionType(minY, height))
                .set("noise", "{'min_y': " + minY + ", 'height': " + height + "}");
    }

    Realm set(String key, Object value) {
        settings.put(key, String.valueOf(value));
        return this;
    }

    Realm route(String key, Object function) {
        router.put(key, String.valueOf(function));
        return this;
    }

    Realm aquifers(Object floodedness, Object surfaceLevel) {
        return set(
                "aquifers",
                "{'barrier': 0, 'fluid_level_floodedness': %s, 'fluid_level_spread': 0, 'lava': 0, 'exclusion': -1, 'surface_level': %s}"
                        .formatted(floodedness, surfaceLevel));
    }

    Realm biomeSource(String source) {
        biomeSource = source;
        return this;
    }

    /** A multi-noise source, whose temperature is {@link #REGIONS}. */
    Realm boxes(String... boxes) {
        return route("temperature", REGIONS).biomeSource(typed("multi_noise", "biomes", List.of(boxes)));
    }

    /** Gives the heath a carver of tunnels. */
    Realm carved(double probability) {
        return with(
                        Registry.BIOME,
                        "demo:heath",
                        Snippets.biome("[]").replace("'carvers': []", "'carvers': ['demo:tunnels']"))
                .with(
                        Registry.CARVER,
                        "demo:tunnels",
                        typed(
                                "cave",
                                "probability",
                                probability,
                                "count",
                                2,
                                "thickness",
                                2,
                                "y",
                                typed(
                                        "uniform",
                                        "min_inclusive",
                                        "{'absolute': 16}",
                                        "max_inclusive",
                                        "{'absolute': 140}"),
                                "room_vertical_radius_multiplier",
                                0.5,
                                "horizontal_radius_multiplier",
                                1,
                                "vertical_radius_multiplier",
                                1,
                                "floor_level",
                                -0.7));
    }

    /** A flat generator of one layer, which runs no structure set. */
    Realm flat(String biome, String block, int height) {
        flatSettings = "{'biome': '%s', 'layers': [{'block': '%s', 'height': %s}], 'structure_overrides': []}"
                .formatted(biome, block, height);
        return this;
    }

    Realm asOverworld() {
        id = "minecraft:overworld";
        return this;
    }

    Realm with(Registry registry, String name, String json) {
        pack.with(registry, name, json);
        return this;
    }

    Realm options(UnaryOperator<Options> change) {
        options = change.apply(options);
        return this;
    }

    Realm intending(Intent intent) {
        return options(before -> before.withIntents(Id.of(id), Set.of(intent)));
    }

    TestPack pack() {
        set("noise_router", object(router));
        return pack.with(Registry.NOISE_SETTINGS, "demo:realm", object(settings))
                .with(
                        Registry.DIMENSION,
                        id,
                        flatSettings == null
                                ? Snippets.dimensionOf("demo:realm", "demo:realm", biomeSource)
                                : "{'type': 'demo:realm', 'generator': " + typed("flat", "settings", flatSettings)
                                        + "}");
    }

    Probed probe() {
        return Probed.of(GameData.none(Release.newest()), options, pack().build());
    }

    /** As {@link Probed#faults}. */
    List<String> faults() {
        return probe().faults();
    }

    private static String object(Map<String, String> members) {
        return members.entrySet().stream()
                .map(member -> "'" + member.getKey() + "': " + member.getValue())
                .collect(Collectors.joining(", ", "{", "}"));
    }
}
