package io.github.worldlint.engine;

import static io.github.worldlint.engine.TestWorld.binary;
import static io.github.worldlint.engine.TestWorld.block;
import static io.github.worldlint.engine.TestWorld.sequence;
import static io.github.worldlint.engine.TestWorld.unary;
import static io.github.worldlint.engine.TestWorld.when;

import io.github.worldlint.schema.Registry;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Writes a dimension with what {@link RandomWorlds} seldom has, and what neighbouring chunks could get wrong for each other: beardifiers,
 * NaN among the corners, steep splines, carvers that draw Gaussians or go on and on, and more biomes than a signature has bits.
 */
final class RareWorlds {
    private static final String BEARDIFIER = "{'type': 'beardifier'}";

    private final Random random;
    private final TestWorld world =
            new TestWorld().level(-48, 64).noise(-48, 64).set("sea_level", "-10");

    private RareWorlds(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    static World of(long seed) {
        RareWorlds worlds = new RareWorlds(seed);
        worlds.writeTerrain();
        worlds.writeBiomes();
        return worlds.world.build(seed);
    }

    private String any(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String noise(int yScale) {
        return "{'type': 'noise', 'noise': 'test:noise', 'xz_scale': %s, 'y_scale': %d}"
                .formatted(any("1", "2", "2", "0.7"), yScale);
    }

    private String interpolated(String input) {
        return "{'type': 'interpolated', 'cell_size_xz': %s, 'cell_size_y': %s, 'input': %s}"
                .formatted(any("4", "4", "3", "20"), any("8", "5"), input);
    }

    /** Its bends cross 0 where its points do not. */
    private String spline(String coordinate, int depth) {
        List<String> points = new ArrayList<>();
        for (int i = -1; i <= 1; i++) {
            String value =
                    depth > 0 && i == 0 ? spline(interpolated(noise(1)), depth - 1) : "" + (random.nextFloat() - 0.5f);
            points.add("{'location': %s, 'value': %s, 'derivative': %d}"
                    .formatted(0.6 * i, value, random.nextInt(17) - 8));
        }
        return "{'coordinate': %s, 'points': %s}".formatted(coordinate, points);
    }

    private void writeTerrain() {
        world.with(Registry.NOISE, "test:noise", "{'base_octave': -5, 'octave_count': 2}");
        String holes = binary("mul", "0.1", unary("sqrt", binary("add", "0.3", noise(1))));
        world.function(
                "test:flat",
                unary(
                        "cache",
                        binary(
                                "add",
                                noise(0),
                                any("0", "0", unary("cache", unary("log", binary("add", "0.6", noise(0))))))));
        String ground = binary(
                "add",
                binary("add", noise(1), any("0", "'test:flat'")),
                "{'type': 'gradient', 'axis': 'y', 'from_coordinate': -48, 'to_coordinate': 16, 'from_value': 0.8, 'to_value': -0.8}");
        String cells = interpolated(binary("add", ground, any("0", BEARDIFIER, holes, holes, interpolated(noise(1)))));
        world.density(binary(
                "add", any("0", BEARDIFIER), any(cells, "{'type': 'spline', 'spline': " + spline(cells, 1) + "}")));
        String surface = binary(
                "mul",
                "40",
                binary("add", any(noise(0), "'test:flat'"), any("0", "0", binary("mul", "9", BEARDIFIER), holes)));
        world.set("aquifers", """
{'barrier': %s, 'fluid_level_floodedness': %s, 'fluid_level_spread': %s, 'lava': %s, 'exclusion': 0, 'surface_level': %s}""".formatted(noise(1), noise(2), noise(1), noise(1), surface));
    }

    private void writeBiomes() {
        world.with(Registry.CARVER, "test:odd", """
{'type': 'cave', 'probability': 0.05, 'y': {'absolute': -20}, 'thickness': %s, 'floor_level': -0.7,
 'count': {'type': 'weighted_list', 'distribution': [{'data': 1, 'weight': 20}, {'data': 30, 'weight': 1}]},
 'room_vertical_radius_multiplier': 0.5, 'horizontal_radius_multiplier': %s, 'vertical_radius_multiplier': 1}""".formatted(
                any("2", "{'type': 'clamped_normal', 'mean': 2, 'deviation': 1, 'min': 0, 'max': 4}"), any("1", "3")));
        List<String> boxes = new ArrayList<>();
        for (int i = 0; i < 70; i++) {
            world.biome("test:b" + i, 0.5, i % 7 == 0 ? "[]" : "['test:odd']");
            // Biomes that are 64 apart lie side by side.
            boxes.add("""
{'biome': 'test:b%d', 'parameters': {'temperature': %s,
 'humidity': 0, 'continentalness': 0, 'erosion': 0, 'depth': 0, 'weirdness': 0, 'offset': 0}}""".formatted(i, i % 64 < 6 ? (i % 64 * 2 + i / 64 - 6) / 16.0 : 1 + i / 100.0));
        }
        world.router.put("temperature", any(noise(0), noise(1), "'test:flat'"));
        world.biomeSource = "{'type': 'multi_noise', 'biomes': " + boxes + "}";
        world.rule(sequence(
                when("{'type': 'biome', 'biome_is': ['test:b2', 'test:b67']}", block("sand")),
                when("{'type': 'biome', 'biome_is': ['test:b3', 'test:b4', 'test:b68']}", block("tuff"))));
    }
}
