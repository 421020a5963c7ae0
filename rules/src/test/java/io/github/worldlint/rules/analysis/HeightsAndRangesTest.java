package io.github.worldlint.rules.analysis;

import static io.github.worldlint.rules.testing.Snippets.NOISE;
import static io.github.worldlint.rules.testing.Snippets.biome;
import static io.github.worldlint.rules.testing.Snippets.dimension;
import static io.github.worldlint.rules.testing.Snippets.dimensionOf;
import static io.github.worldlint.rules.testing.Snippets.dimensionType;
import static io.github.worldlint.rules.testing.Snippets.placed;
import static io.github.worldlint.rules.testing.Snippets.settings;
import static io.github.worldlint.rules.testing.Snippets.typed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Examples;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class HeightsAndRangesTest {
    private static String between(String type, String min, String max, Object... more) {
        return typed(
                type,
                Stream.concat(
                                Stream.of("min_inclusive", "{" + min + "}", "max_inclusive", "{" + max + "}"),
                                Stream.of(more))
                        .toArray());
    }

    private static String atHeight(String provider) {
        return placed(typed("no_op"), typed("height_range", "height", provider));
    }

    private static String gradient(String trueAt, String falseAt) {
        return typed(
                "vertical_gradient",
                "random_name",
                "'demo:x'",
                "true_at_and_below",
                "{" + trueAt + "}",
                "false_at_and_above",
                "{" + falseAt + "}");
    }

    private static String spline(Object inner, double... locations) {
        return "{'coordinate': " + NOISE + ", 'points': "
                + Arrays.stream(locations)
                        .mapToObj(at -> "{'location': " + at + ", 'derivative': 0, 'value': " + inner + "}")
                        .toList()
                + "}";
    }

    /** Four values, of which the middle two share a location. */
    private static String steps(int... values) {
        int[] locations = {-1, 0, 0, 1};
        return typed(
                "spline",
                "spline",
                "{'coordinate': " + NOISE + ", 'points': "
                        + IntStream.range(0, 4)
                                .mapToObj(i -> "{'location': " + locations[i] + ", 'derivative': 0, 'value': "
                                        + values[i] + "}")
                                .toList()
                        + "}");
    }

    /** Each replaces a file that the example pack's dimension uses. */
    static Stream<Arguments> inFeatures() {
        Key ferns = Key.of(Registry.PLACED_FEATURE, Id.of("demo:ferns"));
        String height = "empty-range ferns.json /placement/0/height/min_inclusive";
        return Stream.of(
                arguments(ferns, atHeight(between("uniform", "'absolute': 61", "'absolute': 60")), height),
                arguments(ferns, atHeight(between("uniform", "'absolute': 60", "'absolute': 60")), ""),
                arguments(ferns, atHeight(between("trapezoid", "'below_top': 0", "'below_top': 10")), height),
                arguments(ferns, atHeight(between("trapezoid", "'below_top': 10", "'below_top': 0")), ""),
                arguments(
                        ferns,
                        atHeight(between("uniform", "'relative_to_sea_level': 0", "'above_bottom': 62")),
                        height),
                arguments(ferns, atHeight(between("uniform", "'relative_to_sea_level': 0", "'above_bottom': 63")), ""),
                arguments(
                        ferns,
                        atHeight(between("biased_to_bottom", "'absolute': 0", "'absolute': 7", "inner", 8)),
                        height),
                arguments(
                        ferns,
                        atHeight(between("very_biased_to_bottom", "'absolute': 0", "'absolute': 8", "inner", 8)),
                        ""),
                arguments(
                        ferns,
                        placed(
                                typed("no_op"),
                                typed(
                                        "block_predicate_filter",
                                        "predicate",
                                        between("height_range", "'absolute': 5", "'absolute': 4"))),
                        "empty-range ferns.json /placement/0/predicate/min_inclusive"),
                arguments(
                        ferns,
                        placed(
                                typed("no_op"),
                                typed(
                                        "surface_relative_threshold_filter",
                                        "heightmap",
                                        "'OCEAN_FLOOR'",
                                        "min_inclusive",
                                        2,
                                        "max_inclusive",
                                        -2)),
                        "empty-range ferns.json /placement/0/min_inclusive"),
                arguments(
                        ferns,
                        placed(
                                typed("no_op"),
                                typed(
                                        "surface_relative_threshold_filter",
                                        "heightmap",
                                        "'OCEAN_FLOOR'",
                                        "max_inclusive",
                                        -2)),
                        ""),
                arguments(
                        ferns,
                        placed(
                                typed(
                                        "replace_single_block",
                                        "targets",
                                        "[{'state': 'dirt', 'target': {'predicate_type': 'height_match', 'min_inclusive': 1, 'max_inclusive': 0}}]"),
                                typed("in_square"),
                                typed("heightmap", "heightmap", "'OCEAN_FLOOR'"),
                                typed("biome")),
                        "empty-range ferns.json /feature/targets/0/target/min_inclusive"));
    }

    static Stream<Arguments> inTerrain() {
        Key top = Key.of(Registry.MATERIAL_CONDITION, Id.of("demo:top"));
        Key hills = Key.of(Registry.DENSITY_FUNCTION, Id.of("demo:hills"));
        return Stream.of(
                arguments(top, gradient("'below_top': 0", "'below_top': 5"), "empty-range top.json /true_at_and_below"),
                arguments(top, gradient("'below_top': 5", "'below_top': 0"), ""),
                arguments(
                        top,
                        gradient("'above_bottom': 40", "'absolute': 8"),
                        "empty-range top.json /true_at_and_below"),
                arguments(
                        top,
                        typed("noise_threshold", "noise", "'demo:hills'", "min_threshold", 9, "max_threshold", 8),
                        "empty-range top.json /min_threshold"),
                arguments(
                        hills,
                        typed(
                                "range_choice",
                                "input",
                                NOISE,
                                "min_inclusive",
                                9,
                                "max_exclusive",
                                9,
                                "when_in_range",
                                1,
                                "when_out_of_range",
                                0),
                        "empty-range hills.json /min_inclusive"),
                arguments(
                        hills,
                        typed(
                                "gradient",
                                "axis",
                                "'y'",
                                "from_coordinate",
                                9,
                                "to_coordinate",
                                0,
                                "from_value",
                                1,
                                "to_value",
                                0),
                        ""),
                arguments(
                        hills,
                        typed("spline", "spline", spline(1, 3, 2, 1)),
                        "unsorted-spline hills.json /spline/points/1/location"),
                arguments(
                        hills,
                        typed("spline", "spline", spline(spline(1, 0, 0.5, 0.5), 0)),
                        "unsorted-spline hills.json /spline/points/0/value/points/2/location"),
                arguments(hills, typed("spline", "spline", spline(spline(1, -1, 0), 0.5, 0.50001)), ""),
                arguments(hills, steps(-1, -1, 1, 2), ""),
                arguments(hills, steps(-2, -1, 1, 1), ""),
                arguments(hills, steps(-2, -1, 1, 2), "unsorted-spline hills.json /spline/points/2/location"),
                arguments(hills, typed("spline", "spline", 1), ""));
    }

    @ParameterizedTest
    @MethodSource({"inFeatures", "inTerrain"})
    void endsMustBeInOrder(Key file, String json, String fault) {
        assertThat(Checked.of(Examples.pack().json(file.path(), json)).faults())
                .isEqualTo(fault.isEmpty() ? List.of() : List.of(fault));
    }

    @Test
    void mixedAnchorsAreJudgedOnlyInTheDimensionsThatUseThem() {
        TestPack pack = Examples.pack()
                .with(
                        Registry.PLACED_FEATURE,
                        "demo:high",
                        atHeight(between("uniform", "'absolute': 200", "'below_top': 0")));
        assertThat(Checked.of(pack).faults()).isEmpty();
        assertThat(Checked.of(pack.with(Registry.BIOME, "demo:moor", biome("[['demo:high']]")))
                        .message())
                .contains("In demo:realm", "(y 200)", "(y 159)");
    }

    @ParameterizedTest
    @CsvSource({
        "-16, 176, 63, /noise/min_y",
        "0, 176, 63, /noise/height",
        "0, 256, 200, /noise/height",
        "0, 160, 160, /sea_level",
        "0, 160, 159,",
        "0, 64, 100,",
        "16, 64, 63, /noise/min_y",
        "0, 160, -64,"
    })
    void theNoiseAndTheSeaMustFitTheDimensionType(int minY, int height, int sea, @Nullable String pointer) {
        TestPack pack = Examples.pack()
                .with(Registry.NOISE_SETTINGS, "demo:realm", settings(minY, height, sea))
                .with(Registry.DIMENSION, "demo:twin", dimension("demo:moor"));
        assertThat(Checked.of(pack).faults())
                .isEqualTo(pointer == null ? List.of() : List.of("height-mismatch realm.json " + pointer));
    }

    @Test
    void aMismatchLandsInTheCheckedPacksOwnFile() {
        Pack base = Examples.pack()
                .with(Registry.DIMENSION_TYPE, "demo:low", dimensionType(0, 128))
                .asDependency();
        Function<TestPack, List<String>> faults =
                addon -> Checked.of(GameData.none(Release.newest()), List.of(base, addon.build()))
                        .faults();
        String fixed = typed("fixed", "biome", "'demo:moor'");
        assertThat(faults.apply(TestPack.named("addon")
                        .with(Registry.DIMENSION, "addon:pit", dimensionOf("demo:low", "demo:realm", fixed))))
                .containsExactly("height-mismatch pit.json /type");
        assertThat(faults.apply(TestPack.named("addon")
                        .with(Registry.DIMENSION_TYPE, "addon:short", dimensionType(0, 96))
                        .with(Registry.DIMENSION, "addon:pit", dimensionOf("addon:short", "demo:realm", fixed))))
                .containsExactly("height-mismatch short.json /height");
    }

    @Test
    void aDeeperTypeOverVanillasNoiseLeavesAGapUnlessThatIsIslands() {
        Function<String, List<String>> faults = id -> Checked.of(
                        TestPack.create()
                                .with(Registry.NOISE_SETTINGS, id, settings(0, 160, 63))
                                .asGameData(),
                        Examples.pack()
                                .with(Registry.DIMENSION_TYPE, "demo:deep", dimensionType(-64, 224))
                                .with(
                                        Registry.DIMENSION,
                                        "demo:deep",
                                        dimensionOf("demo:deep", id, typed("fixed", "biome", "'demo:moor'"))))
                .faults();
        assertThat(faults.apply("nether")).containsExactly("height-mismatch deep.json /min_y");
        assertThat(faults.apply("floating_islands")).isEmpty();
    }
}
