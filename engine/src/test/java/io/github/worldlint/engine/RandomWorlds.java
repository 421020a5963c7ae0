package io.github.worldlint.engine;

import static io.github.worldlint.engine.TestWorld.binary;
import static io.github.worldlint.engine.TestWorld.block;
import static io.github.worldlint.engine.TestWorld.inRange;
import static io.github.worldlint.engine.TestWorld.sequence;
import static io.github.worldlint.engine.TestWorld.unary;
import static io.github.worldlint.engine.TestWorld.vein;
import static io.github.worldlint.engine.TestWorld.when;

import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.load.LoadedStack;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Writes a random dimension that uses every kind of density function, rule, condition and biome source. */
public final class RandomWorlds {
    private static final List<String> BIOMES =
            List.of("test:a", "test:b", "test:c", "minecraft:eroded_badlands", "minecraft:frozen_ocean");

    private final Random random;
    private final TestWorld world = new TestWorld();
    private final boolean lowered;
    private boolean preview;
    private int functions;

    private RandomWorlds(long seed, boolean lowered) {
        this.lowered = lowered;
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    static World of(long seed) {
        return new RandomWorlds(seed, false).write().build(seed);
    }

    /** Also has the nodes and fields that only older releases and mod libraries are lowered to. */
    static World lowered(long seed) {
        return TestWorld.build(new RandomWorlds(seed, true).write().lowered(), seed);
    }

    /** A world of 26.4. */
    static World preview(long seed) {
        RandomWorlds worlds = new RandomWorlds(seed, false);
        worlds.preview = true;
        TestWorld world = worlds.write().preview();
        return world.rule(sequence(
                        world.settings.get("material_rule"), worlds.any(block("stone"), block("stone"), sequence())))
                .build(seed);
    }

    /** Has caches whose point and volume values differ, which several functions of a chunk read in both ways. */
    static World withSharedCaches(long seed, boolean lowered) {
        RandomWorlds worlds = new RandomWorlds(seed, lowered);
        TestWorld world = worlds.write();
        worlds.shareCaches();
        return TestWorld.build(lowered ? world.lowered() : world.load().worldgen(), seed);
    }

    public static LoadedStack stack(long seed) {
        return new RandomWorlds(seed, false).write().load();
    }

    @SafeVarargs
    private <T> T any(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private double number(double limit) {
        return Math.round((random.nextDouble() * 2 - 1) * limit * 100) / 100.0;
    }

    private TestWorld write() {
        for (int i = 0; i < 3; i++) {
            world.with(
                    Registry.NOISE,
                    "test:n" + i,
                    "{'base_octave': %d, 'octave_count': %d}".formatted(-2 - random.nextInt(6), 1 + random.nextInt(2)));
        }
        if (lowered) {
            writeOldFields();
        }
        for (int i = 0; i < 4; i++) {
            world.function(
                    "test:f" + i,
                    "{'type': '%s', 'input': %s}"
                            .formatted(any("cache", "cache", "blend_density"), density(2, random.nextInt(4) == 0)));
            functions++;
        }
        int minY = any(-64, -64, -80, 0);
        world.level(minY, any(144, 160)).noise(minY + any(0, 0, 16), any(96, 128));
        world.set("sea_level", "" + (minY + random.nextInt(110)))
                .set("legacy_random_source", "" + random.nextBoolean());
        world.set("default_fluid", any("'water'", "'water'", "'water'", "'lava'", "'air'", "'cave_air'", "'clay'"));
        String ground =
                interpolated("{'type': 'add', 'left': %s, 'right': %s}".formatted(slope(minY), density(3, false)));
        world.density(
                random.nextInt(4) == 0
                        ? density(4, true)
                        : "{'type': '%s', 'left': %s, 'right': %s}"
                                .formatted(
                                        any("add", "min", "max"),
                                        ground,
                                        any("0", density(2, true), interpolated(density(3, false)))));
        world.router.replaceAll((slot, old) ->
                slot.equals("final_density") ? old : any(noise(0), noise(0), noise(1), density(1, false), slope(minY)));
        world.router.put("chunk_surface_level", surface(minY));
        if (random.nextInt(4) > 0) {
            world.set(
                    "aquifers",
                    TestWorld.object(Map.of(
                            "barrier",
                            density(1, false),
                            "fluid_level_floodedness",
                            noise(1),
                            "fluid_level_spread",
                            noise(1),
                            "lava",
                            noise(1),
                            "exclusion",
                            any("0", density(1, false)),
                            "surface_level",
                            surface(minY))));
        }
        String carvers = carvers();
        BIOMES.forEach(biome -> world.biome(biome, number(0.4), random.nextInt(5) == 0 ? carvers() : carvers));
        world.biomeSource = biomeSource();
        return world.rule(sequence(
                rule(3), when(floor(0), block("grass_block")), rule(3), when(floor(3), block("dirt")), rule(2)));
    }

    private void shareCaches() {
        boolean flat = random.nextInt(3) == 0;

        String cache = lowered && flat && random.nextBoolean() ? "flat_cache" : "cache";
        world.function("test:inner", unary(cache, twoValued(flat ? 0 : 1)));
        world.function("test:outer", unary(cache, inRange("'test:inner'")));
        Supplier<String> reader = () -> any("'test:outer'", inRange("'test:inner'"));
        Supplier<String> volume =
                () -> any(unreached(reader.get()), unreached(reader.get()), interpolated(reader.get()));
        Supplier<String> level = () -> any(
                "0",
                binary("mul", "30", reader.get()),
                "{'type': 'find_top_surface', 'density': %s, 'upper_bound': %s, 'lower_bound': -64, 'cell_height': 8}"
                        .formatted(reader.get(), binary("add", "8", unreached(reader.get()))));
        world.level(-32, 48).noise(-32, any(32, 48)).set("sea_level", "0");
        world.density(binary("add", interpolated(binary("add", slope(-64), noise(1))), volume.get()));
        world.router.put("chunk_surface_level", level.get());
        if (random.nextInt(4) == 0) {
            world.router.put("temperature", volume.get());
            world.router.put("erosion", binary("mul", "0.02", level.get()));
        }
        if (random.nextBoolean()) {
            world.set(
                    "aquifers",
                    TestWorld.object(Map.of(
                            "barrier", reader.get(),
                            "fluid_level_floodedness", any(noise(1), reader.get()),
                            "fluid_level_spread", reader.get(),
                            "lava", reader.get(),
                            "exclusion", any("0", reader.get()),
                            "surface_level", level.get())));
        }
        Supplier<String> chance = () -> any("1", "1", binary("add", "1", volume.get()));
        world.rule(sequence(
                when("{'type': 'above_preliminary_surface'}", when(floor(0), block("grass_block"))),
                when(floor(2), block("dirt")),
                vein(chance.get(), chance.get(), reader.get())));
    }

    /** A function whose value at a point is not always its value in a volume. */
    private String twoValued(double yScale) {
        String noise = noise(yScale);
        String solid = noise(1);
        String zeroOrOne = unary("floor", unary("abs", binary("mul", "3", noise(yScale))));
        String notFinite = any(unary("sqrt", noise), unary("log", noise), unary("reciprocal", zeroOrOne));
        return switch (random.nextInt(8)) {
            case 0 -> binary(any("mul", "div"), zeroOrOne, notFinite);
            case 1 -> binary(any("min", "max"), noise(yScale), notFinite);
            // The reciprocal of -0 lies below the range that the game infers.
            case 2 ->
                binary(
                        "min",
                        zeroOrOne,
                        unary(
                                "reciprocal",
                                unary(
                                        "negate",
                                        "{'type': 'clamp', 'input': %s, 'min': -1, 'max': 0}".formatted(noise))));
            // The sign of a zero.
            case 3 ->
                unary(
                        "sign",
                        any(
                                        unary("reciprocal", "%s"),
                                        binary("div", "1", "%s"),
                                        "{'type': 'pow', 'base': %s, 'exponent': -1}")
                                .formatted(unary(
                                        "cache",
                                        any(binary("mul", zeroOrOne, noise), binary("min", zeroOrOne, "-0.0")))));
            // The last bit of a coordinate, at a scale where that is a good part of a lattice cell.
            case 4 ->
                "{'type': 'noise', 'noise': 'test:n0', 'xz_scale': 1234567890123.7, 'y_scale': %s}".formatted(yScale);
            // Two points that a cache takes for one.
            case 5 -> binary("sub", slice("y", 0, unary("cache", solid)), slice("y", 4096, unary("cache", solid)));
            case 6 -> interpolated(noise);
            default -> density(2, true);
        };
    }

    /** 0, with an input that a volume samples for nothing, or never. */
    private String unreached(String input) {
        return any(
                TestWorld.splineThatNeverReads(input),
                "{'type': 'range_choice', 'input': %s, 'min_inclusive': 50, 'max_exclusive': 60, 'when_in_range': %s, 'when_out_of_range': 0}"
                        .formatted(noise(1), input));
    }

    private void writeOldFields() {
        world.with(
                Registry.NOISE,
                "test:n1",
                "{'base_octave': %d, 'normalize': 'legacy', 'amplitude_modifiers': %s}"
                        .formatted(
                                any(-5, -5, -40, 2000),
                                any(
                                        "[-1, 1]",
                                        "[1, 0, -0.5]",
                                        "[0]",
                                        Collections.nCopies(36, 1).toString())));
        world.with(Registry.NOISE, "minecraft:temperature", "{'base_octave': -4}");
        world.set("default_block_only", "true").set("default_block", any("'stone'", "'stone'", "'granite'"));
        world.set(
                "sampling",
                "{'cell_size_xz': %d, 'cell_size_y': %d, 'legacy_climate_noises': %s}"
                        .formatted(any(4, 4, 8, 12, 16), any(8, 8, 4, 12), random.nextBoolean()));
    }

    private String oldNode(Supplier<String> input) {
        return switch (random.nextInt(8)) {
            case 0 -> "{'type': 'end_islands'}";
            case 1 -> "{'type': 'noise', 'noise': 'temperature', 'xz_scale': 4, 'y_scale': 0}";
            case 2 ->
                "{'type': 'test:raised', 'arguments': [%d], 'children': [%s]}".formatted(random.nextInt(9), noise(1));
            default -> "{'type': 'flat_cache', 'input': %s}".formatted(input.get());
        };
    }

    private String replacement() {
        return !lowered
                ? ""
                : ", 'replaceable': %s, 'lava_level': %s, 'cave_air': %s"
                        .formatted(
                                any(
                                        "'stone'",
                                        "['stone', 'granite', 'dirt', 'grass_block', 'water']",
                                        "'#test:absent'"),
                                anchor(),
                                random.nextInt(4) == 0);
    }

    private String slope(int minY) {
        double steepness = 1 + random.nextInt(8);
        return "{'type': 'gradient', 'axis': 'y', 'from_coordinate': %d, 'to_coordinate': %d, 'from_value': %s, 'to_value': %s}"
                .formatted(minY, minY + 128, steepness, -steepness);
    }

    private String surface(int minY) {
        return any(
                "" + (minY + 40),
                "{'type': 'add', 'left': %d, 'right': {'type': 'mul', 'left': 30, 'right': %s}}"
                        .formatted(minY + 50, noise(0)),
                "{'type': 'find_top_surface', 'density': {'type': 'add', 'left': %s, 'right': %s}, 'upper_bound': %d, 'lower_bound': %d, 'cell_height': 8}"
                        .formatted(slope(minY), density(1, false), minY + 128, minY));
    }

    private String noise(double yScale) {
        return "{'type': 'noise', 'noise': 'test:n%d', 'xz_scale': %s, 'y_scale': %s}"
                .formatted(random.nextInt(3), any(1.0, 0.7, 3.0), yScale);
    }

    private String interpolated(String input) {
        if (preview) {
            boolean isLinear = random.nextInt(3) > 0;
            Supplier<String> mode = () -> isLinear
                    ? "interpolate_linear"
                    : any(
                            "nearest_neighbor",
                            "interpolate_linear",
                            "interpolate_cosine",
                            "interpolate_cubic",
                            "b_spline_cubic");
            int width = any(4, 4, 8, 3, 20, 1);
            return TestWorld.upscale(
                    input, mode.get(), width, mode.get(), any(8, 8, 4, 1, 5), mode.get(), any(width, width, width, 2));
        }
        if (lowered && random.nextInt(4) > 0) {
            return "{'type': 'interpolated', 'input': %s}".formatted(input);
        }
        return "{'type': 'interpolated', 'cell_size_xz': %d, 'cell_size_y': %d, 'input': %s}"
                .formatted(any(4, 4, 4, 8, 3, 16, 20), any(8, 8, 8, 4, 1, 5, 24), input);
    }

    private String leaf() {
        int from = random.nextInt(100) - 70;
        return switch (random.nextInt(14)) {
            case 0, 1 -> "" + any(0.0, 1.0, number(1), number(1));
            case 2 -> noise(0);
            case 3, 4 -> functions == 0 ? "-0.0" : "'test:f" + random.nextInt(functions) + "'";
            case 5 ->
                "{'type': 'gradient', 'axis': '%s', 'tiling': '%s', 'from_coordinate': %d, 'to_coordinate': %d, 'from_value': %s, 'to_value': 1}"
                        .formatted(
                                any("x", "y", "y", "z"),
                                any("clamp_to_edge", "clamp_to_edge", "repeat", "mirrored_repeat"),
                                from,
                                from + any(-16, 8, 32),
                                any(0, -1));
            case 6 ->
                any(
                        "{'type': 'beardifier'}",
                        "{'type': 'blend_alpha'}",
                        "{'type': 'blend_offset'}",
                        "{'type': 'end_outer_islands'}",
                        "{'type': '%s', 'noise': 'test:n0'}".formatted(any("shift", "shift_a", "shift_b")),
                        "{'type': 'mul', 'left': 0.0001, 'right': {'type': 'distance_to_point', 'point': [1, 2, 3], 'metric': 'euclidean'}}",
                        "{'type': 'old_blended_noise', 'xz_scale': 0.25, 'y_scale': 0.2, 'xz_factor': 80, 'y_factor': 160, 'smear_scale_multiplier': 4}");
            default -> noise(any(1.0, 0.3, 2.5));
        };
    }

    private String density(int depth, boolean mayInterpolate) {
        if (depth == 0) {
            return leaf();
        }
        Supplier<String> input = () -> density(random.nextInt(3) == 0 ? 0 : depth - 1, mayInterpolate);
        if (lowered && random.nextInt(6) == 0) {
            return oldNode(input);
        }
        double low = number(0.5);
        return switch (random.nextInt(mayInterpolate ? 20 : 15)) {
            case 0, 1 ->
                "{'type': '%s', 'input': %s}"
                        .formatted(
                                any(
                                        "abs",
                                        "square",
                                        "cube",
                                        "half_negative",
                                        "quarter_negative",
                                        "negate",
                                        "squeeze",
                                        "sign",
                                        "cache",
                                        any("sqrt", "log", "reciprocal")),
                                input.get());
            case 2, 3, 4, 5, 6 ->
                "{'type': '%s', 'left': %s, 'right': %s}"
                        .formatted(any("add", "sub", "mul", "min", "max", any("add", "div")), input.get(), input.get());
            case 7 -> "{'type': 'clamp', 'input': %s, 'min': %s, 'max': %s}".formatted(input.get(), low, low + 0.5);
            case 8 ->
                "{'type': 'lerp', 'alpha': %s, 'first': %s, 'second': %s}"
                        .formatted(input.get(), input.get(), input.get());
            case 9, 10 ->
                "{'type': 'range_choice', 'input': %s, 'min_inclusive': %s, 'max_exclusive': %s, 'when_in_range': %s, 'when_out_of_range': %s}"
                        .formatted(
                                input.get(),
                                any(low, 0.0, -1000.0),
                                any(0.0, 1.0, low + 0.3),
                                input.get(),
                                input.get());
            case 11 ->
                "{'type': 'interval_select', 'input': %s, 'thresholds': [%s, 1], 'functions': [%s, %s, %s]}"
                        .formatted(input.get(), any(low, 0.0), input.get(), input.get(), leaf());
            case 12 ->
                "{'type': 'spline', 'spline': {'coordinate': %s, 'points': [{'location': -0.3, 'value': %s, 'derivative': 0}, {'location': 0.4, 'derivative': 0, 'value': {'coordinate': %s, 'points': [{'location': 0, 'value': 0.1, 'derivative': 1}]}}]}}"
                        .formatted(input.get(), low, noise(any(0, 1)));
            case 13 ->
                any(
                        "{'type': '%s', 'input': %s, 'multiple': 0.25}"
                                .formatted(any("floor", "round", "ceil", "truncate"), input.get()),
                        "{'type': 'pow', 'base': %s, 'exponent': %s}".formatted(input.get(), any(2, 3, 4)));
            case 14 ->
                any(
                        slice(any("x", "y", "z"), 5, input.get()),
                        "{'type': 'noise', 'noise': 'test:n1', 'xz_scale': 1, 'y_scale': 1, 'shift_y': %s}"
                                .formatted(input.get()));
            default -> interpolated(input.get());
        };
    }

    private static String floor(int offset) {
        return "{'type': 'stone_depth', 'offset': %d, 'add_surface_depth': false, 'secondary_depth_range': 0, 'surface_type': 'floor'}"
                .formatted(offset);
    }

    private String anchor() {
        return "{'%s': %d}"
                .formatted(
                        any("absolute", "above_bottom", "below_top", "relative_to_sea_level"), random.nextInt(80) - 20);
    }

    private String condition() {
        return switch (random.nextInt(10)) {
            case 0, 1 -> "{'type': 'biome', 'biome_is': ['%s', '%s']}".formatted(biome(), biome());
            case 2 ->
                "{'type': 'noise_threshold', 'noise': 'test:n0', 'min_threshold': %s, 'max_threshold': 1, 'is_3d': %s}"
                        .formatted(number(0.4), random.nextBoolean());
            case 3 ->
                "{'type': 'vertical_gradient', 'random_name': 'test:x', 'true_at_and_below': %s, 'false_at_and_above': %s}"
                        .formatted(anchor(), anchor());
            case 4 ->
                "{'type': 'y_above', 'anchor': %s, 'surface_depth_multiplier': %d, 'add_stone_depth': %s}"
                        .formatted(anchor(), any(-2, 0, 3), random.nextBoolean());
            case 5 ->
                "{'type': 'water', 'offset': %d, 'surface_depth_multiplier': %d, 'add_stone_depth': %s}"
                        .formatted(any(-9, -1, 0, Integer.MAX_VALUE), any(-2, 0, 3), random.nextBoolean());
            case 6, 7 ->
                "{'type': 'stone_depth', 'offset': %d, 'add_surface_depth': %s, 'secondary_depth_range': %d, 'surface_type': '%s'}"
                        .formatted(any(-2, 0, 5, 70), random.nextBoolean(), any(0, 6, -4), any("floor", "ceiling"));
            case 8 -> "{'type': '%s'}".formatted(any("temperature", "steep", "hole", "above_preliminary_surface"));
            default -> "{'type': 'not', 'invert': %s}".formatted(condition());
        };
    }

    private String rule(int depth) {
        String result = block(any("sand", "gravel", "clay", "tuff", "air", "cave_air", "water", "bedrock"));
        return switch (random.nextInt(depth == 0 ? 2 : 8)) {
            case 0, 1 ->
                when(condition(), when(condition(), random.nextInt(8) == 0 ? "{'type': 'bandlands'}" : result));
            case 2 -> vein(any(density(2, true), interpolated(noise(1))), density(1, true), density(1, false));
            case 3, 4, 5 -> sequence(rule(depth - 1), rule(depth - 1), rule(depth - 1));
            default -> when(condition(), rule(depth - 1));
        };
    }

    private String biome() {
        return BIOMES.get(random.nextInt(BIOMES.size()));
    }

    private String biomeSource() {
        if (random.nextInt(5) == 0) {
            return "{'type': 'checkerboard', 'scale': 0, 'biomes': ['%s', '%s', '%s']}"
                    .formatted(biome(), biome(), biome());
        }
        // 26.4 refuses entries that overlap at one offset.
        PrimitiveIterator.OfDouble offsets =
                DoubleStream.iterate(0, offset -> offset + 0.001).iterator();
        // Few distinct ends make ties common.
        Supplier<String> range = () -> any("[-1, 0]", "[0, 1]", "[-1, 1]", "[-0.25, 0.25]", "0.5");
        return Stream.generate(() ->
                        "{'biome': '%s', 'parameters': {'temperature': %s, 'humidity': %s, 'continentalness': %s, 'erosion': %s, 'depth': %s, 'weirdness': %s, 'offset': %s}}"
                                .formatted(
                                        biome(),
                                        range.get(),
                                        range.get(),
                                        range.get(),
                                        range.get(),
                                        range.get(),
                                        range.get(),
                                        preview ? offsets.nextDouble() : any(0, 0, 0.1)))
                .limit(any(1, 6, 60))
                .collect(Collectors.joining(", ", "{'type': 'multi_noise', 'biomes': [", "]}"));
    }

    private String carvers() {
        String cave =
                "{'type': 'cave', 'probability': %s, 'y': {'type': 'uniform', 'min_inclusive': {'above_bottom': 8}, 'max_inclusive': {'below_top': 8}}, 'count': 2, 'thickness': 2, 'room_vertical_radius_multiplier': 0.5, 'horizontal_radius_multiplier': 1, 'vertical_radius_multiplier': 1, 'floor_level': -0.7%s}"
                        .formatted(any(0.1, 0.3), replacement());
        String canyon =
                "{'type': 'canyon', 'probability': 0.03, 'y': {'above_bottom': 50}, 'vertical_rotation': 0, 'shape': {'distance_factor': 1, 'thickness': 3, 'horizontal_radius_factor': 1, 'y_scale': 3, 'width_smoothness': 3, 'vertical_radius_default_factor': 1, 'vertical_radius_center_factor': 0}%s}"
                        .formatted(replacement());
        String name = "test:c" + random.nextInt(1000);
        world.with(Registry.CARVER, name, cave);
        return any("[]", "['" + name + "']", "['" + name + "', " + canyon + "]");
    }

    private static String slice(String axis, int coordinate, String input) {
        return "{'type': 'slice', 'axis': '%s', 'coordinate': %d, 'input': %s}".formatted(axis, coordinate, input);
    }
}
