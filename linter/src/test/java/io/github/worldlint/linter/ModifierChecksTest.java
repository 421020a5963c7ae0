package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What rules, probes, the cache and the other commands make of modifiers. */
class ModifierChecksTest {
    private static final String MARKER = "{'type': 'lithostitched:wrapped_marker'}";
    private static final String FILE = "pack/data/demo/lithostitched/worldgen_modifier/m.json";
    private static final String BIOME =
            "{'has_precipitation': true, 'temperature': 1, 'downfall': 1, 'effects': {'water_color': 0}, 'carvers': [], 'features': [[%s]]}";

    @TempDir
    Path root;

    private static TestPack pack() {
        return DemoPack.create().onNeoForge("lithostitched");
    }

    private static String raising(int by) {
        return "{'type': 'lithostitched:wrap_density_function', 'target_function': 'demo:realm', 'wrapper_function': {'type': 'add', 'left': %s, 'right': %d}}"
                .formatted(MARKER, by);
    }

    private static String adding(String biomes, String features) {
        return "{'type': 'neoforge:add_features', 'biomes': %s, 'features': %s, 'step': 'raw_generation'}"
                .formatted(biomes, features);
    }

    private static String fern(int y) {
        return """
            {'feature': {'type': 'simple_block', 'to_place': {'id': 'stone'}},
             'placement': [{'type': 'in_square'}, {'type': 'height_range', 'height': {'absolute': %d}},
                           {'type': 'block_predicate_filter', 'predicate': {'type': 'matching_blocks', 'blocks': 'air'}}, {'type': 'biome'}]}""".formatted(y);
    }

    private List<Finding> check(TestPack pack) {
        pack.writeTo(root.resolve("pack"));
        return check();
    }

    private List<Finding> check() {
        CheckResult result = Worldlint.check(
                Cli.in(root).request().packs(List.of(Path.of("pack"))).chunks(4));
        return result.findings().stream()
                .filter(finding -> finding.severity() != Severity.INFO)
                .toList();
    }

    private static List<String> places(List<Finding> findings) {
        return findings.stream()
                .map(finding -> finding.rule() + " "
                        + Path.of(finding.at().file().name()).getFileName() + " "
                        + finding.at().pointer())
                .toList();
    }

    @Test
    void theCacheFollowsAModifierThatFillsTheWorld() throws IOException {
        assertThat(check(pack())).isEmpty();
        assertThat(places(check(pack().with(Registry.WORLDGEN_MODIFIER, "demo:m", raising(50)))))
                .singleElement()
                .asString()
                .startsWith("solid-terrain m.json /wrapper_function");
        assertThat(places(check(pack().with(Registry.WORLDGEN_MODIFIER, "demo:m", raising(-50)))))
                .singleElement()
                .asString()
                .contains("-terrain m.json /wrapper_function")
                .doesNotContain("solid");
        Files.delete(root.resolve(FILE));
        assertThat(check()).isEmpty();
    }

    @Test
    void aDependencysDimensionIsProbedOnceAModifierChangesIt() {
        DemoPack.withDimension(DemoPack.create(), "demo:other").writeTo(root.resolve("base"));
        TestPack.create()
                .onNeoForge("lithostitched")
                .with(
                        Registry.WORLDGEN_MODIFIER,
                        "demo:m",
                        "{'type': 'lithostitched:wrap_noise_router', 'dimension': 'demo:other', 'target': 'final_density', 'wrapper_function': {'type': 'abs', 'input': "
                                + MARKER + "}}")
                .writeTo(root.resolve("pack"));
        Cli.Run run = Cli.in(root).run("check", "pack", "--with", "base", "--chunks", "4", "--format", "json");

        assertThat(run.json().get("dimensions").findValuesAsText("id")).containsExactly("demo:other");
        assertThat(run.findings())
                .filteredOn(finding -> finding.get("rule").asText().equals("solid-terrain"))
                .singleElement()
                .satisfies(finding -> assertThat(finding.get("file").asText()).isEqualTo(FILE));
    }

    @Test
    void aCycleThatAModifierClosesIsBlamedOnIt() {
        List<Finding> findings = check(pack().with(Registry.PLACED_FEATURE, "demo:a", fern(90))
                .with(Registry.PLACED_FEATURE, "demo:b", fern(91))
                .with(Registry.BIOME, "demo:meadow", BIOME.formatted("'demo:a', 'demo:b'"))
                .with(Registry.BIOME, "demo:moor", BIOME.formatted("'demo:b'"))
                .with(
                        Registry.DIMENSION,
                        "demo:realm",
                        "{'type': 'demo:low', 'generator': {'type': 'noise', 'settings': 'demo:realm', 'biome_source': {'type': 'checkerboard', 'biomes': ['demo:moor', 'demo:meadow']}}}")
                .with(Registry.BIOME_MODIFIER, "demo:m", adding("'demo:moor'", "['demo:a']")));

        assertThat(places(findings)).containsExactly("feature-order-cycle m.json /features/0");
        assertThat(findings.get(0).remedy()).contains("The modifier demo:m appends demo:a", "demo:moor");
        assertThat(findings.get(0).fixes()).isEmpty();
    }

    @Test
    void anAddedFeatureIsProbed() {
        assertThat(check(pack().with(Registry.BIOME_MODIFIER, "demo:m", adding("'demo:meadow'", fern(90)))))
                .isEmpty();
        assertThat(places(check(pack().with(Registry.BIOME_MODIFIER, "demo:m", adding("'demo:meadow'", fern(-15))))))
                .singleElement()
                .asString()
                .startsWith("feature-never-places m.json /features/placement");
    }

    @Test
    void aStrayMarkerCrashesAndStopsTheProbe() {
        assertThat(places(check(pack().with(
                                Registry.DENSITY_FUNCTION, "demo:realm", "{'type': 'abs', 'input': " + MARKER + "}"))))
                .containsExactly("generation-crash realm.json /input");
        assertThat(Cli.in(root).run("check", "pack").exitCode()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"0, 'structure-never-starts m.json /spawn_condition'", "9, "})
    void aSpawnConditionIsTestedOnTheGround(int count, String finding) {
        assertThat(places(check(pack().with(
                                Registry.STRUCTURE,
                                "demo:hut",
                                "{'type': 'swamp_hut', 'biomes': 'demo:meadow', 'step': 'surface_structures', 'spawn_overrides': {}}")
                        .with(
                                Registry.STRUCTURE_SET,
                                "demo:huts",
                                "{'structures': [{'structure': 'demo:hut', 'weight': 1}], 'placement': {'type': 'random_spread', 'salt': 1, 'spacing': 9, 'separation': 2}}")
                        .with(Registry.WORLDGEN_MODIFIER, "demo:m", """
                    {'type': 'lithostitched:set_structure_spawn_condition', 'structures': 'demo:hut',
                     'spawn_condition': {'type': 'lithostitched:grid', 'radius': 8, 'distance_between_points': 8, 'allowed_count': %d,
                       'condition': {'type': 'lithostitched:height_filter', 'range_type': 'absolute', 'heightmap': 'OCEAN_FLOOR_WG', 'permitted_range': [0, 90]}}}""".formatted(count)))))
                .isEqualTo(Stream.ofNullable(finding).toList());
    }

    @Test
    void anInjectorWithholdsTheVerdictOnBiomes() {
        String box =
                "{'biome': '%s', 'parameters': {'temperature': %d, 'humidity': 0, 'continentalness': 0, 'erosion': 0, 'depth': 0, 'weirdness': 0, 'offset': 0}}";
        TestPack pack = pack().with(Registry.BIOME, "demo:moor", BIOME.formatted(""))
                .with(
                        Registry.DIMENSION,
                        "demo:realm",
                        "{'type': 'demo:low', 'generator': {'type': 'noise', 'settings': 'demo:realm', 'biome_source': {'type': 'multi_noise', 'biomes': [%s, %s]}}}"
                                .formatted(box.formatted("demo:meadow", 0), box.formatted("demo:moor", 1)));

        assertThat(check(pack)).map(Finding::rule).containsExactly("biome-dominates");
        assertThat(check(pack.with(
                        Registry.BIOME_INJECTOR,
                        "demo:i",
                        "{'type': 'lithostitched:force_placement', 'biome': 'demo:moor'}")))
                .isEmpty();
        assertThat(Cli.in(root).run("check", "pack", "--chunks", "4").out()).contains("Approximate", "force_placement");
    }

    @Test
    void diffNamesTheModifier() {
        pack().writeTo(root.resolve("old"));
        pack().with(Registry.WORLDGEN_MODIFIER, "demo:m", raising(1)).writeTo(root.resolve("pack"));
        Cli.Run run = Cli.in(root).run("diff", "pack", "--against", "old", "--chunks", "2", "--format", "json");

        assertThat(run.findings())
                .filteredOn(finding -> finding.get("rule").asText().equals("terrain-changed"))
                .singleElement()
                .satisfies(finding -> assertThat(finding.get("file").asText()).isEqualTo(FILE));
    }

    @Test
    void migrateKeepsConditionalOverlaysAndPortsTheirModifiers() throws IOException {
        String condition = "'neoforge:conditions': [{'type': 'neoforge:mod_loaded', 'modid': 'other'}]";
        String modifier = "/data/demo/lithostitched/worldgen_modifier/m.json";
        String old = "{'type': 'lithostitched:replace_climate', 'biomes': [], 'climate': {}}";
        TestPack.create()
                .onNeoForge("lithostitched")
                .metadata("""
                    {'pack': {'description': '', 'pack_format': 48}, 'overlays': {'entries': [{'directory': 'a', 'formats': 48, %1$s}]},
                     'neoforge:overlays': {'entries': [{'directory': 'b', 'formats': [1, 60], %1$s}, {'directory': 'c', 'formats': 15, %1$s}]}}""".formatted(condition))
                .json("a" + modifier, old)
                .json("b" + modifier, old)
                .json("c" + modifier, old)
                .writeTo(root.resolve("pack"));
        Cli.Run run = Cli.in(root).run("migrate", "pack", "--out", "new");

        assertThat(run.exitCode()).as("%s", run).isZero();
        assertThat(root.resolve("new/a" + modifier)).content().contains("set_biome_climate");
        assertThat(root.resolve("new/b" + modifier)).content().contains("set_biome_climate");
        assertThat(root.resolve("new" + modifier)).doesNotExist();
        assertThat(Cli.JSON.readTree(root.resolve("new/pack.mcmeta").toFile()).findValuesAsText("directory"))
                .containsExactly("a", "b");
    }
}
