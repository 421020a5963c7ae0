package io.github.worldlint.rules.analysis;

import static io.github.worldlint.rules.testing.Snippets.NOISE;
import static io.github.worldlint.rules.testing.Snippets.binary;
import static io.github.worldlint.rules.testing.Snippets.biome;
import static io.github.worldlint.rules.testing.Snippets.block;
import static io.github.worldlint.rules.testing.Snippets.clamp;
import static io.github.worldlint.rules.testing.Snippets.dimension;
import static io.github.worldlint.rules.testing.Snippets.dimensionOf;
import static io.github.worldlint.rules.testing.Snippets.dimensionType;
import static io.github.worldlint.rules.testing.Snippets.ids;
import static io.github.worldlint.rules.testing.Snippets.not;
import static io.github.worldlint.rules.testing.Snippets.sequence;
import static io.github.worldlint.rules.testing.Snippets.settings;
import static io.github.worldlint.rules.testing.Snippets.typed;
import static io.github.worldlint.rules.testing.Snippets.when;
import static io.github.worldlint.rules.testing.Snippets.yAbove;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Examples;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DeadBranchTest {
    private static final String UNIT = clamp(NOISE, -1, 1);
    private static final String DIRT = block("dirt");

    private static String choice(String input, double min, double max) {
        return typed(
                "range_choice",
                "input",
                input,
                "min_inclusive",
                min,
                "max_exclusive",
                max,
                "when_in_range",
                1,
                "when_out_of_range",
                NOISE);
    }

    private static String select(String input, double first, double second) {
        return typed(
                "interval_select", "input", input, "thresholds", List.of(first, second), "functions", List.of(1, 2, 3));
    }

    private static String threshold(double min, double max) {
        return typed("noise_threshold", "noise", "'demo:hills'", "min_threshold", min, "max_threshold", max);
    }

    private static String inBiome(String... biomes) {
        return typed("biome", "biome_is", ids(List.of(biomes)));
    }

    private static String gradient(int trueAt, int falseAt) {
        return typed(
                "vertical_gradient",
                "random_name",
                "'demo:x'",
                "true_at_and_below",
                "{'absolute': " + trueAt + "}",
                "false_at_and_above",
                "{'absolute': " + falseAt + "}");
    }

    private static String vein(String density) {
        return typed(
                "ore_vein",
                "ore_block",
                "'iron_ore'",
                "raw_ore_block",
                "'raw_iron_block'",
                "filler_block",
                "'tuff'",
                "raw_ore_chance",
                0.1,
                "density",
                density,
                "richness",
                1,
                "filler_gap",
                -1);
    }

    /** Each with the pointer of the dead part, or with none for a healthy lookalike. */
    static Stream<Arguments> functions() {
        return Stream.of(
                arguments(binary("max", UNIT, binary("add", UNIT, 3)), "/left"),
                arguments(binary("min", UNIT, binary("add", UNIT, 3)), "/right"),
                arguments(binary("min", UNIT, binary("add", UNIT, 2)), ""),
                arguments(binary("min", NOISE, -5), "/left"),
                arguments(binary("mul", 0, NOISE), "/right"),
                arguments(binary("mul", typed("blend_alpha"), NOISE), ""),
                arguments(choice(UNIT, 1.5, 2), "/when_in_range"),
                arguments(choice(UNIT, -3, -1), "/when_in_range"),
                arguments(choice(UNIT, 1, 2), ""),
                arguments(choice(UNIT, -1, 1.5), "/when_out_of_range"),
                arguments(choice(UNIT, -1, 1), ""),
                arguments(choice(NOISE, 4, 5), "/when_in_range"),
                // Beyond the game's estimate, but not beyond what three octaves can add up to.
                arguments(choice(NOISE, 2.2, 5), ""),
                // The other branch catches NaN.
                arguments(choice(typed("sqrt", "input", UNIT), -10, 10), ""),
                arguments(choice(typed("sqrt", "input", typed("abs", "input", UNIT)), -10, 10), "/when_out_of_range"),
                arguments(choice("'demo:switch'", 0.5, 2), ""),
                arguments(select(UNIT, 0, 2), "/functions/2"),
                arguments(select(UNIT, 4, 5), "/functions/1"),
                arguments(select(UNIT, 0.5, 0.5), "/functions/1"),
                arguments(select(UNIT, -0.5, 1), ""),
                arguments(clamp(binary("add", UNIT, 5), 0, 4), "/input"),
                arguments(clamp(NOISE, 1, 1), "/input"),
                arguments(clamp(UNIT, -5, 5), ""),
                arguments(typed("lerp", "alpha", 1, "first", NOISE, "second", 2), "/first"),
                arguments(typed("lerp", "alpha", binary("add", UNIT, 5), "first", NOISE, "second", 2), ""),
                // What lies inside a dead part is not reported again.
                arguments(binary("min", UNIT, binary("max", 7, NOISE)), "/right"));
    }

    static Stream<Arguments> rules() {
        return Stream.of(
                arguments(sequence(sequence(when("'demo:top'", DIRT), typed("bandlands")), DIRT, DIRT), "/sequence/1"),
                arguments(sequence("'demo:fill'", when("'demo:top'", DIRT)), "/sequence/1"),
                arguments(sequence(when("'demo:top'", DIRT), DIRT), ""),
                arguments(
                        sequence(when("'demo:top'", DIRT), when(not(not("'demo:top'")), DIRT)), "/sequence/1/if_true"),
                arguments(sequence(when("'demo:top'", when(yAbove(70), DIRT)), when("'demo:top'", DIRT)), ""),
                arguments(sequence(when("'demo:top'", DIRT), when(not("'demo:top'"), DIRT), DIRT), ""),
                arguments(
                        sequence(when("'demo:top'", DIRT), when(not("'demo:top'"), DIRT), when(yAbove(9), DIRT)),
                        "/sequence/2"),
                arguments(sequence(when(yAbove(60), DIRT), when(yAbove(100), DIRT)), "/sequence/1/if_true"),
                arguments(sequence(when(yAbove(100), DIRT), when(yAbove(99), DIRT)), ""),
                arguments(when(not(yAbove(60)), when(yAbove(60), DIRT)), "/then_run/if_true"),
                arguments(when(not(yAbove(60)), when(yAbove(59), DIRT)), ""),
                arguments(when(yAbove(160), DIRT), "/if_true"),
                arguments(when(yAbove(159), DIRT), ""),
                arguments(when(not(yAbove(0)), DIRT), "/if_true"),
                arguments(when(inBiome("demo:moor"), when(yAbove(256), DIRT)), ""),
                arguments(when(gradient(-64, -59), DIRT), "/if_true"),
                arguments(when(gradient(-5, 0), DIRT), "/if_true"),
                arguments(when(gradient(-4, 1), DIRT), ""),
                arguments(when(gradient(200, 205), DIRT), ""),
                arguments(when(not(gradient(159, 164)), DIRT), "/if_true"),
                arguments(when(not(gradient(158, 164)), DIRT), ""),
                arguments(when(not(gradient(-64, -59)), DIRT), ""),
                arguments(when(inBiome("demo:spare"), DIRT), "/if_true"),
                arguments(when(inBiome("desert"), DIRT), "/if_true"),
                arguments(when(inBiome("pale_garden"), DIRT), ""),
                arguments(when(inBiome("demo:spare", "demo:moor"), DIRT), ""),
                arguments(when(not(inBiome("demo:spare")), DIRT), ""),
                arguments(when(not(inBiome("demo:heath", "demo:moor")), DIRT), "/if_true"),
                // A copy of vanilla's rules keeps vanilla's biomes, but not a stray one of the pack's.
                arguments(
                        sequence(
                                when(inBiome("desert", "beach", "taiga"), DIRT),
                                when(inBiome("swamp", "river"), DIRT),
                                when(inBiome("demo:spare"), DIRT)),
                        "/sequence/2/if_true"),
                arguments(when(threshold(5, 9), DIRT), "/if_true"),
                arguments(when(threshold(2.2, 9), DIRT), ""),
                arguments(
                        sequence(when(threshold(0.2, 9), DIRT), when(threshold(0.5, 0.7), DIRT)),
                        "/sequence/1/if_true"),
                arguments(sequence(when(threshold(0.5, 0.7), DIRT), when(threshold(0.2, 9), DIRT)), ""),
                arguments(when(inBiome("demo:heath"), when(inBiome("demo:moor"), DIRT)), "/then_run/if_true"),
                arguments(
                        sequence(when(inBiome("demo:heath", "demo:moor"), DIRT), when(inBiome("demo:moor"), DIRT)),
                        "/sequence/1/if_true"),
                arguments(
                        sequence(when(inBiome("demo:moor"), DIRT), when(inBiome("demo:heath", "demo:moor"), DIRT)), ""),
                arguments(vein(binary("sub", UNIT, 1)), "/density"),
                arguments(sequence(vein(UNIT), DIRT), ""));
    }

    @ParameterizedTest
    @MethodSource("functions")
    void inDensityFunctions(String function, String dead) {
        TestPack pack = Examples.pack()
                .with(Registry.DENSITY_FUNCTION, "demo:hills", function)
                .with(Registry.DENSITY_FUNCTION, "demo:switch", "1");
        assertThat(Checked.of(pack).faults())
                .isEqualTo(dead.isEmpty() ? List.of() : List.of("dead-branch hills.json " + dead));
    }

    @ParameterizedTest
    @MethodSource("rules")
    void inMaterialRules(String rule, String dead) {
        TestPack pack = Examples.pack()
                .with(Registry.MATERIAL_RULE, "demo:surface", rule)
                .with(Registry.BIOME, "demo:spare", biome("[]"))
                .with(Registry.MATERIAL_RULE, "demo:fill", sequence(DIRT));
        assertThat(Checked.of(pack).faults())
                .isEqualTo(dead.isEmpty() ? List.of() : List.of("dead-branch surface.json " + dead));
    }

    @Test
    void aHeightThatOneOfTheDimensionsReachesIsAlive() {
        TestPack pack = Examples.pack()
                .with(Registry.MATERIAL_RULE, "demo:surface", when(yAbove(200), DIRT))
                .with(Registry.DIMENSION_TYPE, "demo:tall", dimensionType(0, 256))
                .with(
                        Registry.DIMENSION,
                        "demo:tall",
                        dimensionOf("demo:tall", "demo:realm", typed("fixed", "biome", "'demo:moor'")));
        assertThat(Checked.of(pack).faults()).isEmpty();
    }

    @Test
    void aFunctionInsideFaultySettingsIsStillJudged() {
        String settings = settings(0, 160, 63)
                .replace("'stone'", "5")
                .replace("'erosion': 0", "'erosion': " + binary("max", UNIT, 4));
        assertThat(Checked.of(Examples.pack().with(Registry.NOISE_SETTINGS, "demo:realm", settings))
                        .faults())
                .containsExactly(
                        "invalid-value realm.json /default_block", "dead-branch realm.json /noise_router/erosion/left");
    }

    @Test
    void aRangeThatNeedsGameDataIsNotChecked() {
        Checked checked = Checked.of(
                Examples.pack().with(Registry.DENSITY_FUNCTION, "demo:hills", binary("min", "'overworld/ridges'", 9)));
        assertThat(checked.faults()).isEmpty();
        assertThat(checked.result().notChecked())
                .contains("dead-branch, where it needs density function minecraft:overworld/ridges");
    }

    @Test
    void onlyANamedZeroOrOneThatChoosesIsASwitch() {
        Supplier<TestPack> pack = () -> Examples.pack()
                .with(Registry.DENSITY_FUNCTION, "demo:off", "0")
                .with(Registry.DENSITY_FUNCTION, "demo:five", "5");
        assertThat(Checked.of(pack.get().with(Registry.DENSITY_FUNCTION, "demo:it", choice("'demo:off'", 1, 2)))
                        .faults())
                .isEmpty();
        assertThat(Checked.of(pack.get().with(Registry.DENSITY_FUNCTION, "demo:it", choice("'demo:five'", 1, 2)))
                        .faults())
                .containsExactly("dead-branch it.json /when_in_range");
        assertThat(Checked.of(pack.get().with(Registry.DENSITY_FUNCTION, "demo:it", binary("min", UNIT, "'demo:five'")))
                        .faults())
                .containsExactly("dead-branch it.json /right");
    }

    @Test
    void aThresholdInsideAnEarlierOneAndAnEmptyListOfBiomesNeverHold() {
        String rules = sequence(
                when(threshold(0, 0.5), DIRT),
                when(threshold(0.1, 0.2), DIRT),
                when(threshold(0.4, 0.6), DIRT),
                when(inBiome(), DIRT));
        assertThat(Checked.of(Examples.pack().with(Registry.MATERIAL_RULE, "demo:it", rules))
                        .faults())
                .containsExactly("dead-branch it.json /sequence/1/if_true", "dead-branch it.json /sequence/3/if_true");
    }

    @Test
    void aBiomeThatAnotherDimensionOrAModMayBringIsAlive() {
        Supplier<TestPack> pack = () -> Examples.pack()
                .with(Registry.BIOME, "demo:moors", biome("[]"))
                .with(Registry.MATERIAL_RULE, "demo:surface", when(inBiome("demo:moors"), DIRT));
        assertThat(Checked.of(pack.get()).message())
                .contains("demo:realm does not give demo:moors", "Did you mean demo:moor?");
        assertThat(Checked.of(pack.get().with(Registry.DIMENSION, "demo:other", dimension("demo:moors")))
                        .faults())
                .isEmpty();
        assertThat(Checked.of(pack.get().json("fabric.mod.json", "{}")).faults())
                .isEmpty();
    }

    @Test
    void theGreatestDoubleIsWrittenShort() {
        assertThat(Checked.of(Examples.pack()
                                .with(
                                        Registry.MATERIAL_RULE,
                                        "demo:surface",
                                        when(threshold(5, Double.MAX_VALUE), DIRT)))
                        .message())
                .contains("5 and 1.798e308.");
    }

    @Test
    void aBiomeThatVanillasOwnDimensionLacksIsOnlyNoted() {
        String plains = dimensionOf("demo:realm", "demo:realm", typed("fixed", "biome", "'plains'"));
        GameData vanilla = TestPack.create()
                .with(
                        Registry.WORLD_PRESET,
                        "normal",
                        "{'dimensions': {'overworld': %1$s, 'the_nether': %1$s, 'the_end': %1$s}}".formatted(plains))
                .asGameData();
        TestPack pack = Examples.pack()
                .without("data/demo/dimension/realm.json")
                .with(Registry.NOISE, "ridge", "{'base_octave': -7}")
                .with(Registry.MATERIAL_RULE, "demo:surface", when(inBiome("demo:moor"), DIRT));
        assertThat(Checked.of(vanilla, pack).findings())
                .filteredOn(finding -> finding.is(SharedRules.DEAD_BRANCH))
                .extracting(Finding::severity)
                .containsExactly(Severity.INFO);
    }
}
