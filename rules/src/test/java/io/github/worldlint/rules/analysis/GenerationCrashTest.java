package io.github.worldlint.rules.analysis;

import static io.github.worldlint.rules.testing.Snippets.NOISE;
import static io.github.worldlint.rules.testing.Snippets.binary;
import static io.github.worldlint.rules.testing.Snippets.biome;
import static io.github.worldlint.rules.testing.Snippets.block;
import static io.github.worldlint.rules.testing.Snippets.dimension;
import static io.github.worldlint.rules.testing.Snippets.dimensionOf;
import static io.github.worldlint.rules.testing.Snippets.dimensionType;
import static io.github.worldlint.rules.testing.Snippets.not;
import static io.github.worldlint.rules.testing.Snippets.placed;
import static io.github.worldlint.rules.testing.Snippets.sequence;
import static io.github.worldlint.rules.testing.Snippets.settings;
import static io.github.worldlint.rules.testing.Snippets.structure;
import static io.github.worldlint.rules.testing.Snippets.structureSet;
import static io.github.worldlint.rules.testing.Snippets.typed;
import static io.github.worldlint.rules.testing.Snippets.when;
import static io.github.worldlint.rules.testing.Snippets.yAbove;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Examples;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class GenerationCrashTest {
    private static final String BIOME_FILTER = typed("biome");
    private static final String NO_OP = typed("no_op");
    private static final String NAN_RANGE = typed(
            "find_top_surface",
            "density",
            1,
            "upper_bound",
            typed("log", "input", -1),
            "lower_bound",
            0,
            "cell_height",
            8);

    private static String range(String type, int min, int max) {
        return typed(type, "min_inclusive", min, "max_inclusive", max);
    }

    private static String randomized(String source, String property, String values) {
        return typed("randomized_int", "source", source, "property", "'" + property + "'", "values", values);
    }

    private static String speleothem(String pointed) {
        return typed(
                "speleothem",
                "base_block",
                "'stone'",
                "pointed_block",
                "'" + pointed + "'",
                "replaceable_blocks",
                "[]");
    }

    private static String patch(String offset) {
        return typed(
                "vegetation_patch",
                "replaceable",
                "[]",
                "ground_state",
                "{'id': 'dirt'}",
                "vegetation_feature",
                placed(NO_OP),
                "surface",
                "'floor'",
                "depth",
                1,
                "vertical_range",
                1,
                "extra_bottom_block_chance",
                0,
                "extra_edge_column_chance",
                0,
                "vegetation_chance",
                0,
                "xz_radius",
                offset);
    }

    private static String height(int plateau) {
        return placed(
                NO_OP,
                typed(
                        "height_range",
                        "height",
                        typed(
                                "trapezoid",
                                "min_inclusive",
                                "{'absolute': 0}",
                                "max_inclusive",
                                "{'below_top': 149}",
                                "plateau",
                                plateau)));
    }

    /** Each with the pointer of the crash, or with none for a healthy lookalike. */
    static Stream<Arguments> documents() {
        String wheat = "{'id': 'wheat'}";
        String crops =
                typed("weighted", "entries", "[{'data': 'wheat', 'weight': 1}, {'data': 'beetroots', 'weight': %d}]");
        return Stream.of(
                arguments(Registry.DENSITY_FUNCTION, typed("shift_a", "noise", "{'base_octave': -3}"), "/noise"),
                arguments(
                        Registry.BLOCK_STATE_PROVIDER,
                        typed("noise", "seed", 1, "scale", 1, "states", "['dirt']", "noise", "{'base_octave': -3}"),
                        ""),
                arguments(
                        Registry.DENSITY_FUNCTION,
                        binary("min", typed("cache", "input", NAN_RANGE), NOISE),
                        "/left/input"),
                arguments(Registry.DENSITY_FUNCTION, binary("add", NAN_RANGE, NOISE), ""),
                arguments(
                        Registry.DIMENSION,
                        dimensionOf("demo:realm", "demo:realm", typed("checkerboard", "biomes", "'#demo:none'")),
                        "/generator/biome_source/biomes"),
                arguments(Registry.FEATURE, speleothem("end_rod"), "/pointed_block"),
                arguments(Registry.FEATURE, speleothem("pointed_dripstone"), ""),
                arguments(Registry.FEATURE, patch(range("uniform", 0, Integer.MAX_VALUE)), "/xz_radius"),
                arguments(Registry.FEATURE, patch(range("uniform", 1, Integer.MAX_VALUE)), ""),
                arguments(
                        Registry.FEATURE,
                        patch(range("biased_to_bottom", -2_000_000_000, 2_000_000_000)),
                        "/xz_radius"),
                arguments(
                        Registry.FEATURE,
                        patch(typed("trapezoid", "min", 0, "max", 4, "plateau", -6)),
                        "/xz_radius/plateau"),
                arguments(Registry.FEATURE, patch(typed("trapezoid", "min", 0, "max", 4, "plateau", -5)), ""),
                arguments(Registry.BLOCK_STATE_PROVIDER, randomized(wheat, "age", range("uniform", 0, 8)), "/values"),
                arguments(Registry.BLOCK_STATE_PROVIDER, randomized(wheat, "age", range("uniform", 0, 7)), ""),
                arguments(
                        Registry.BLOCK_STATE_PROVIDER,
                        randomized(
                                wheat,
                                "age",
                                typed(
                                        "clamped",
                                        "source",
                                        range("uniform", 2, 5),
                                        "min_inclusive",
                                        0,
                                        "max_inclusive",
                                        20)),
                        ""),
                arguments(Registry.BLOCK_STATE_PROVIDER, randomized(crops.formatted(1), "age", "7"), "/values"),
                arguments(Registry.BLOCK_STATE_PROVIDER, randomized(crops.formatted(0), "age", "7"), ""),
                arguments(Registry.BLOCK_STATE_PROVIDER, randomized("'demo:pickle'", "pickles", "0"), "/values"),
                arguments(
                        Registry.FEATURE,
                        typed(
                                "coral_claw",
                                "feature",
                                placed(NO_OP, typed("randomly_selected", "placements", List.of(BIOME_FILTER)))),
                        "/feature/placement/0/placements/0"),
                arguments(Registry.FEATURE, typed("coral_claw", "feature", "'demo:ferns'"), "/feature"),
                arguments(Registry.FEATURE, typed("overlay", "features", "'#demo:plants'"), "/features"),
                arguments(Registry.FEATURE, typed("coral_claw", "feature", placed(NO_OP, typed("in_square"))), ""),
                arguments(
                        Registry.TEMPLATE_POOL,
                        "{'fallback': 'empty', 'elements': [{'weight': 1, 'element': {'element_type': 'feature_pool_element', 'projection': 'rigid', 'feature': 'demo:ferns'}}]}",
                        "/elements/0/element/feature"),
                arguments(
                        Registry.BIOME,
                        biome("[[" + placed(NO_OP, BIOME_FILTER) + ", 'demo:ferns'], '#demo:plants']"),
                        ""));
    }

    @ParameterizedTest
    @MethodSource("documents")
    void inOneDocument(Registry registry, String json, String crash) {
        assertThat(Checked.of(runningIt(registry, packWith(registry, json))).faults())
                .isEqualTo(crash.isEmpty() ? List.of() : List.of("generation-crash it.json " + crash));
    }

    @ParameterizedTest
    @MethodSource("documents")
    void nothingCrashesInAFileThatNothingRuns(Registry registry, String json, String crash) {
        boolean runsUnasked = registry == Registry.DIMENSION || registry == Registry.TEMPLATE_POOL;
        assertThat(Checked.of(packWith(registry, json)).faults()).hasSize(runsUnasked && !crash.isEmpty() ? 1 : 0);
    }

    @Test
    void aChainRunsOnlyIfItsTopDoes() {
        Supplier<TestPack> pack = () -> Examples.pack()
                .with(Registry.FEATURE, "demo:it", speleothem("end_rod"))
                .with(
                        Registry.PLACED_FEATURE,
                        "demo:it",
                        placed("'demo:it'", typed("in_square"), typed("heightmap", "heightmap", "'OCEAN_FLOOR'")))
                .with(Registry.BIOME, "demo:fen", biome("[['demo:it']]"))
                .with(Registry.STRUCTURE, "demo:hut", structure("'demo:fen'", "none"))
                .with(Registry.STRUCTURE_SET, "demo:huts", structureSet("'demo:hut'"));
        assertThat(Checked.of(pack.get()).faults()).isEmpty();
        assertThat(List.of(
                        pack.get().with(Registry.DIMENSION, "demo:fen", dimension("demo:fen")),
                        pack.get().text("data/demo/function/grow.mcfunction", "place feature demo:it"),
                        pack.get().json("fabric.mod.json", "{}")))
                .allSatisfy(run -> assertThat(Checked.of(run).faults())
                        .containsExactly("generation-crash it.json /pointed_block"));
    }

    @Test
    void aNoiseThatIsLookedUpLateIsAnErrorOnlyWhereItRuns() {
        Function<String, List<Severity>> severities = id -> Checked.of(Examples.pack()
                        .with(
                                Registry.MATERIAL_CONDITION,
                                id,
                                typed(
                                        "noise_threshold",
                                        "noise",
                                        "'demo:gone'",
                                        "min_threshold",
                                        0,
                                        "max_threshold",
                                        1)))
                .stack()
                .findings()
                .stream()
                .map(Finding::severity)
                .toList();
        assertThat(severities.apply("demo:top")).containsExactly(Severity.ERROR);
        assertThat(severities.apply("demo:spare")).containsExactly(Severity.WARNING);
    }

    /** Has the example's dimension run {@code demo:it}. */
    private static TestPack runningIt(Registry registry, TestPack pack) {
        return switch (registry) {
            case DENSITY_FUNCTION -> pack.with(registry, "demo:hills", typed("abs", "input", "'demo:it'"));
            case FEATURE -> pack.with(Registry.BIOME, "demo:moor", biome("[[" + placed("'demo:it'") + "]]"));
            case BLOCK_STATE_PROVIDER ->
                pack.with(
                        Registry.BIOME,
                        "demo:moor",
                        biome("[[" + placed(typed("simple_block", "to_place", "'demo:it'")) + "]]"));
            default -> pack;
        };
    }

    private static TestPack packWith(Registry registry, String json) {
        return Examples.pack()
                .with(registry, "demo:it", json)
                .with(Registry.BLOCK_STATE_PROVIDER, "demo:pickle", typed("rotated", "state", "{'id': 'sea_pickle'}"))
                .tag(Registry.PLACED_FEATURE, "demo:plants", "demo:poppies")
                .tag(Registry.BIOME, "demo:none");
    }

    @Test
    void aHeightsNegativePlateauIsJudgedInItsDimension() {
        assertThat(Checked.of(Examples.pack().with(Registry.PLACED_FEATURE, "demo:ferns", height(-12)))
                        .message())
                .contains("negative plateau", "in demo:realm");
        assertThat(Checked.of(Examples.pack().with(Registry.PLACED_FEATURE, "demo:ferns", height(-11)))
                        .faults())
                .isEmpty();
    }

    @Test
    void onlyTheNethersClimateNoisesMustKeepToOctaveZero() {
        BiFunction<String, Integer, List<String>> faults = (id, base) -> Checked.of(
                        TestPack.create().with(Registry.NOISE, id, "{'octave_count': 3, 'base_octave': " + base + "}"))
                .faults();
        assertThat(faults.apply("nether/vegetation", -1))
                .containsExactly("generation-crash vegetation.json /base_octave");
        assertThat(faults.apply("nether/vegetation", -2)).isEmpty();
        assertThat(faults.apply("vegetation", -1)).isEmpty();
    }

    @Test
    void aBiomeModifierPutIntoAPlacedFeatureThatVanillaNests() {
        GameData vanilla = TestPack.create()
                .with(Registry.PLACED_FEATURE, "oak_checked", placed(NO_OP))
                .with(Registry.FEATURE, "trees_plains", typed("coral_claw", "feature", "'oak_checked'"))
                .asGameData();
        assertThat(Checked.of(
                                vanilla,
                                TestPack.create()
                                        .with(Registry.PLACED_FEATURE, "oak_checked", placed(NO_OP, BIOME_FILTER)))
                        .faults())
                .containsExactly("generation-crash oak_checked.json /placement/0");
    }

    @Test
    void bandlandsCrashOnlyWhereTheyRunFarDown() {
        BiFunction<Integer, String, List<String>> faults = (minY, rule) -> Checked.of(Examples.pack()
                        .with(Registry.DIMENSION_TYPE, "demo:realm", dimensionType(minY, 512))
                        .with(Registry.NOISE_SETTINGS, "demo:realm", settings(minY, 512, 63))
                        .with(Registry.MATERIAL_RULE, "demo:surface", rule))
                .faults();
        String bands = typed("bandlands");
        assertThat(faults.apply(-256, sequence(when("'demo:top'", block("sand")), bands)))
                .containsExactly("generation-crash surface.json /sequence/1");
        assertThat(faults.apply(-256, when(typed("biome", "biome_is", "'demo:moor'"), bands)))
                .hasSize(1);
        assertThat(faults.apply(-192, bands)).isEmpty();
        assertThat(faults.apply(-256, when(yAbove(-100), bands))).isEmpty();
        assertThat(faults.apply(-256, when(typed("above_preliminary_surface"), bands)))
                .isEmpty();
        assertThat(faults.apply(-256, sequence(when(not(yAbove(0)), block("deepslate")), bands)))
                .isEmpty();
    }
}
