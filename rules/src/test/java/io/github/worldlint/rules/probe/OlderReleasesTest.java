package io.github.worldlint.rules.probe;

import static io.github.worldlint.rules.testing.Snippets.typed;
import static io.github.worldlint.rules.testing.Snippets.when;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Snippets;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The faults of the other probe tests, written as 1.21.1 reads them. Findings keep to that release's files and names. */
class OlderReleasesTest {
    private static final Pattern NEWER_NAMES = Pattern.compile(
            "material|`(gradient|left|right|input|cache|aquifers|surface_level|chunk_surface_level|beardifier|find_top_surface|ore_vein|reciprocal)`|cells of");
    private static final String TOP = typed(
            "stone_depth",
            "surface_type",
            "'floor'",
            "offset",
            0,
            "add_surface_depth",
            false,
            "secondary_depth_range",
            0);
    private static final String SOIL = when(TOP, block("grass_block"));
    private static final String HILLS = Realm.HILLS;
    private static final String SLOPE = slope(16, 144, 4, -4);
    private static final String SETTINGS = "realm.json /noise_router/";

    private final Map<String, Object> settings = new LinkedHashMap<>(
            Map.of("sea_level", 63, "aquifers_enabled", false, "ore_veins_enabled", true, "surface_rule", SOIL));
    private final Map<String, Object> router = new LinkedHashMap<>();
    private final TestPack pack = Probed.forAnyRelease("pack");
    private Release release = Release.oldest();

    OlderReleasesTest() {
        noise("hills", "{'firstOctave': -7, 'amplitudes': [1, 1, 0.5]}");
        noise("caves", "{'firstOctave': -6, 'amplitudes': [1]}");
        terrain(add(SLOPE, HILLS));
        router.put("final_density", typed("interpolated", "argument", "'demo:terrain'"));
    }

    @Test
    void hillsWithVeinsAndAquifersAreHealthy() {
        withCaves();
        settings.put("aquifers_enabled", true);
        settings.put("surface_rule", when(typed("above_preliminary_surface"), SOIL));
        router.put("initial_density_without_jaggedness", add(SLOPE, add(HILLS, 3)));
        assertThat(probe().findings()).isEmpty();
    }

    @Test
    void aGradientIsBlamedUnderItsOwnName() {
        terrain(add(slope(16, 144, 4, 2), HILLS));
        assertFinds("solid-terrain terrain.json /argument1", "the `y_clamped_gradient` is 2");
    }

    @Test
    void aBiasIsBlamedAtItsArgument() {
        terrain(add(SLOPE, add(HILLS, -8)));
        assertFinds("void-terrain terrain.json /argument2/argument2", "a constant of -8", "the surface rule");
    }

    @Test
    void aDensityLeftAtZeroIsBlamedAndNotTheBeardifier() {
        router.put("final_density", 0);
        assertFinds("void-terrain " + SETTINGS + "final_density", "a constant of 0");
    }

    @Test
    void aSamplerThatLoweringExpandsIsBlamedAsAWhole() {
        String sampler = typed(
                "weird_scaled_sampler", "input", HILLS, "noise", "'demo:caves'", "rarity_value_mapper", "'type_1'");
        noise("caves", "{'firstOctave': -2, 'amplitudes': [20000]}");
        terrain(add(SLOPE, sampler));
        assertFinds("solid-terrain terrain.json /argument2", "the `weird_scaled_sampler`");
    }

    @Test
    void aWeakNoiseIsBlamedAtItsAmplitudes() {
        noise("hills", "{'firstOctave': -7, 'amplitudes': [0.001]}");
        assertFinds("flat-terrain hills.json /amplitudes", "varies by only");
    }

    @Test
    void aNoiseThatIsTooWideIsBlamedAtItsFirstOctave() {
        noise("hills", "{'firstOctave': -27, 'amplitudes': [1]}");
        assertFinds("flat-terrain hills.json /firstOctave", "over 10,000 blocks");
    }

    @Test
    void aFadeLeftTooLowClipsThePeaks() {
        terrain(add(-4, mul(slope(104, 112, 1, 0), add(4, add(slope(0, 160, 4, -2.4), mul(2, HILLS))))));
        assertFinds("clipped-terrain terrain.json /argument2/argument1", "A fade sets in at y 104");
    }

    @Test
    void aSurfaceLevelThatIsNeverFoundLeavesTheSurfaceBare() {
        settings.put("surface_rule", when(typed("above_preliminary_surface"), SOIL));
        assertFinds("bare-surface " + SETTINGS + "initial_density_without_jaggedness", "finds no surface level");
    }

    @Test
    void aSurfaceLevelAboveTheGroundLeavesTheSurfaceBare() {
        settings.put("surface_rule", when(typed("above_preliminary_surface"), SOIL));
        router.put("initial_density_without_jaggedness", slope(100, 200, 4, -4));
        assertFinds(
                "bare-surface " + SETTINGS + "initial_density_without_jaggedness",
                "The surface level from `initial_density_without_jaggedness` is 144");
    }

    @Test
    void aRuleThatMissesTheTopIsBlamedAndNotTheVeins() {
        settings.put("surface_rule", when(typed("hole"), block("gravel")));
        assertFinds("bare-surface realm.json /surface_rule", "Nothing in the surface rule matches");
    }

    @Test
    void aquifersThatAreSwitchedOffAreBlamedAtTheirFlag() {
        withCaves();
        assertFinds("flooded-caves realm.json /aquifers_enabled", "Set `aquifers_enabled` to true");
    }

    @Test
    void aquifersWithoutASurfaceLevelAreBlamedAtItsSlot() {
        withCaves();
        settings.put("aquifers_enabled", true);
        assertFinds("flooded-caves " + SETTINGS + "initial_density_without_jaggedness", "finds no surface level");
    }

    @Test
    void aStaleInitialDensityLeavesTheSeasDry() {
        terrain(add(SLOPE, add(mul(2, HILLS), -1.5)));
        settings.put("aquifers_enabled", true);
        router.put("initial_density_without_jaggedness", add(SLOPE, 1));

        assertFinds("aquifer-mismatch " + SETTINGS + "initial_density_without_jaggedness", "dry pits");
    }

    @Test
    void aConstantPreliminarySurfaceLeavesTheSeasDry() {
        release = Release.V1_21_10;
        terrain(add(SLOPE, add(mul(2, HILLS), -1.5)));
        settings.put("aquifers_enabled", true);
        router.put("preliminary_surface_level", 100);

        assertFinds("aquifer-mismatch " + SETTINGS + "preliminary_surface_level", "`preliminary_surface_level` is 100");
    }

    @Test
    void aFadeToRockPutsALidOnTheWorld() {
        terrain(add(0.1, mul(slope(136, 144, 1, 0), add(-0.1, add(SLOPE, HILLS)))));

        assertFinds("clipped-terrain terrain.json /argument1", "a lid of rock");
    }

    @Test
    void aSlopeThatEndsEarlyMakesPillars() {
        terrain(add(slope(48, 104, 2, -1), mul(2, HILLS)));

        assertFinds("clipped-terrain terrain.json /argument1", "rise as pillars", "ends at y 104");
    }

    @Test
    void aFlippedFactorIsBlamedAtItsArgument() {
        terrain(add(slope(0, 8, 40, 0), mul(-4, add(SLOPE, HILLS))));

        assertFinds("flooded-terrain terrain.json /argument2/argument1", "upside down", "the factor of -4");
    }

    @Test
    void slowNoiseIsNotBlamedOnCellsThatCannotBeWritten() {
        noise("caves", "{'firstOctave': -9, 'amplitudes': " + Collections.nCopies(18, 1) + "}");
        router.put("final_density", add(typed("interpolated", "argument", "'demo:terrain'"), mul(0.1, Realm.CAVES)));
        assertFinds(
                "slow-generation " + SETTINGS + "final_density/argument2/argument2", "`size_vertical`", "`cache_once`");
    }

    @Test
    void aMovedSampleIsSlowUnlessAFlatCacheMayAnswerIt() {
        noise("caves", "{'firstOctave': -9, 'amplitudes': " + Collections.nCopies(18, 1) + "}");
        UnaryOperator<String> warped = input -> add(
                typed("interpolated", "argument", "'demo:terrain'"),
                typed("larion:flat_domain_warp", "input", input, "warp_x", 1, "warp_z", 1));
        router.put("final_density", warped.apply(mul(0.1, Realm.CAVES)));
        assertFinds("slow-generation " + SETTINGS + "final_density/argument2", "anew at each moved block");

        router.put("final_density", warped.apply(typed("flat_cache", "argument", mul(0.1, Realm.CAVES))));
        assertThat(probe().findings()).isEmpty();
    }

    @Test
    void aDivisionByZeroNamesItsArgument() {
        release = Release.V1_21_10;
        terrain(add(SLOPE, typed("invert", "argument", typed("max", "argument1", 0, "argument2", HILLS))));
        assertFinds("non-finite-density terrain.json /argument2", "the `invert`", "`argument` is 0");
    }

    @Test
    void anOverrideIsComparedWithTheFileThatItHides() {
        TestPack upper = Probed.forAnyRelease("upper")
                .with(Registry.DENSITY_FUNCTION, "demo:terrain", add(slope(16, 144, 4, 2), HILLS));
        Finding finding = Probed.of(GameData.none(release), Options.defaults(), pack().asDependency(), upper.build())
                .only();
        assertThat(Checked.brief(finding)).isEqualTo("solid-terrain terrain.json /argument1/to_value");
        assertThat(finding.notes())
                .extracting(Finding.Note::text)
                .contains("The file that this one replaces has -4.0 here.");
    }

    private void assertFinds(String brief, String... phrases) {
        Finding finding = probe().only();
        assertThat(Checked.brief(finding)).as(finding.message()).isEqualTo(brief);
        assertThat(finding.message()).contains(phrases).doesNotContainPattern(NEWER_NAMES);
    }

    /** Caves from y 24 to 48, under dry land. */
    private void withCaves() {
        terrain(add(
                SLOPE,
                typed(
                        "range_choice",
                        "input",
                        slope(0, 160, 0, 160),
                        "min_inclusive",
                        24,
                        "max_exclusive",
                        48,
                        "when_in_range",
                        mul(8, Realm.CAVES),
                        "when_out_of_range",
                        add(3, HILLS))));
    }

    private void terrain(String density) {
        pack.with(Registry.DENSITY_FUNCTION, "demo:terrain", density);
    }

    private void noise(String name, String json) {
        pack.with(Registry.NOISE, "demo:" + name, json);
    }

    private Probed probe() {
        return Probed.of(GameData.none(release), Options.defaults(), pack().build());
    }

    private TestPack pack() {
        Stream.of(
                        "barrier fluid_level_floodedness fluid_level_spread lava vein_toggle vein_ridged vein_gap temperature vegetation"
                                .concat(
                                        " continents erosion depth ridges initial_density_without_jaggedness preliminary_surface_level")
                                .split(" "))
                .forEach(slot -> router.putIfAbsent(slot, 0));
        return pack.with(
                        Registry.DIMENSION,
                        "demo:realm",
                        Snippets.dimensionOf("demo:realm", "demo:realm", typed("fixed", "biome", "'demo:heath'")))
                .with(Registry.NOISE_SETTINGS, "demo:realm", """
                        {'noise': {'min_y': 0, 'height': 160, 'size_horizontal': 1, 'size_vertical': 2},
                         'default_block': {'Name': 'stone'}, 'default_fluid': {'Name': 'water'}, 'spawn_target': [],
                         'legacy_random_source': false, 'disable_mob_generation': false, %s, 'noise_router': {%s}}""".formatted(members(settings), members(router)))
                .with(Registry.DIMENSION_TYPE, "demo:realm", """
                        {'min_y': 0, 'height': 160, 'logical_height': 160, 'coordinate_scale': 1, 'has_skylight': true,
                         'has_ceiling': false, 'ambient_light': 0, 'infiniburn': '#infiniburn_overworld', 'ultrawarm': false,
                         'natural': true, 'piglin_safe': false, 'respawn_anchor_works': false, 'bed_works': true, 'has_raids': true,
                         'monster_spawn_light_level': 0, 'monster_spawn_block_light_limit': 0}""")
                .with(Registry.BIOME, "demo:heath", """
                        {'has_precipitation': true, 'temperature': 0.7, 'downfall': 0.5, 'spawners': {}, 'spawn_costs': {},
                         'effects': {'water_color': 1, 'sky_color': 2, 'fog_color': 3, 'water_fog_color': 4},
                         'features': [], 'carvers': %s}""".formatted(release == Release.oldest() ? "{}" : "[]"));
    }

    private static String members(Map<String, Object> members) {
        return members.entrySet().stream()
                .map(member -> "'" + member.getKey() + "': " + member.getValue())
                .collect(Collectors.joining(", "));
    }

    private static String slope(int fromY, int toY, double from, double to) {
        return typed("y_clamped_gradient", "from_y", fromY, "to_y", toY, "from_value", from, "to_value", to);
    }

    private static String add(Object first, Object second) {
        return typed("add", "argument1", first, "argument2", second);
    }

    private static String mul(Object first, Object second) {
        return typed("mul", "argument1", first, "argument2", second);
    }

    private static String block(String name) {
        return typed("block", "result_state", "{'Name': '" + name + "'}");
    }
}
