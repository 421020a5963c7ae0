package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.Shared;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The release 26.4, as a user meets it. All but the last test do without the game's data. */
class PreviewTest {
    private static final String RULES = "The rules for 26.4 are those of 26.4-pre-1";
    private static final String TERRAIN = "26.4 terrain is not verified against the game";
    private static final String STONE = "{'type': 'block', 'result_state': 'stone'}";

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = Cli.in(folder);
    }

    private static String declaring(Object min, Object max) {
        return "{'pack': {'description': '', 'min_format': " + min + ", 'max_format': " + max + "}}";
    }

    private Cli.Run port(TestPack pack, String... options) {
        pack.writeTo(folder.resolve("old"));
        return cli.run(Stream.concat(Stream.of("migrate", "old", "--to", "26.4", "--out", "new"), Stream.of(options))
                .toArray(String[]::new));
    }

    /** The demo pack, ported into the folder {@code new}. */
    private void portDemo() {
        assertThat(port(DemoPack.create(), "--no-probe").exitCode()).isZero();
    }

    private String read(String path) throws IOException {
        return Files.readString(folder.resolve("new").resolve(path))
                .replaceAll("\\s|minecraft:", "")
                .replace('"', '\'');
    }

    private void put(String path, String json) {
        cli.write("new/" + path, json.replace('\'', '"'));
    }

    private Cli.Run check(String... options) {
        return cli.run(Stream.concat(Stream.of("check", "new", "--format=json"), Stream.of(options))
                .toArray(String[]::new));
    }

    /** The least that passes for the game's data of 26.4, without a single tag or biome. */
    private static TestPack game(int format) {
        return TestPack.create()
                .without("pack.mcmeta")
                .json("version.json", "{'id': '26.4', 'pack_version': {'data_major': " + format + ", 'data_minor': 1}}")
                .with(
                        Registry.WORLD_PRESET,
                        "normal",
                        "{'dimensions': {'overworld': {'type': " + DemoPack.LOW
                                + ", 'generator': {'type': 'debug'}}}}");
    }

    @Test
    void aPortPassesAndSaysOnceHowLittleIsKnown() throws IOException {
        Cli.Run run = port(DemoPack.create());
        assertThat(run.out())
                .contains("(written for 26.3) to 26.4", "for 26.4: no findings")
                .containsOnlyOnce(RULES)
                .containsOnlyOnce(TERRAIN);
        assertThat(read("pack.mcmeta")).contains("'min_format':[128,1],'max_format':128");
        assertThat(read("data/demo/worldgen/noise_settings/realm.json"))
                .doesNotContain("default_block")
                .contains(
                        "'sequence':['demo:turf',{'type':'block','result_state':'stone'}]",
                        "'y':{'mode':'interpolate_linear','cell_size':8}");
        assertThat(check("--release=26.4", "--no-probe").json().get("caveats")).hasSize(1);
        assertThat(cli.run("chunk", "new", "--at=0,0", "--release=26.4").err()).contains(TERRAIN);
        assertThat(cli.run("snapshot", "new", "--release=26.4", "--chunks=4").out())
                .contains(TERRAIN);
        assertThat(cli.run("diff", "new", "--release=26.4").err()).contains(TERRAIN);
        assertThat(cli.run("migrate", "new", "--to=26.4", "--dry-run").out()).contains("already written for 26.4");
    }

    @Test
    void withoutItsDataItIsLeftOutOrAskedFor() {
        DemoPack.create().metadata(declaring(121, 999)).writeTo(folder.resolve("open"));
        Cli.Run open = cli.run("check", "open", "--no-probe");
        assertThat(open.out())
                .contains("for 26.3: no findings. Left out: 26.4.")
                .doesNotContain(RULES);
        portDemo();
        assertThat(check().rules()).containsExactly("error game-version");
        assertThat(check().out()).contains("needs the data of 26.4", "--game-data");
    }

    @Test
    void aFormOfTheOtherReleaseIsNamedAsSuch() {
        portDemo();
        put("pack.mcmeta", declaring(121, 121));
        assertThat(check("--no-probe").rules()).containsExactlyInAnyOrder("error unknown-type", "error missing-field");
        assertThat(check("--no-probe").findings())
                .allMatch(finding -> finding.get("message").asText().contains("26.4"));
        DemoPack.create().metadata(declaring(125, 125)).writeTo(folder.resolve("new"));
        assertThat(check("--release=26.4", "--no-probe").rules())
                .containsExactlyInAnyOrder("error outdated-format", "warning outdated-format", "warning pack-metadata");
        put("pack.mcmeta", declaring(140, 140));
        assertThat(check().rules()).containsExactly("error game-version");
    }

    @Test
    void laterDataChoosesTheOverlaysAndMustKeepTheRules() {
        game(129).writeTo(folder.resolve("game"));
        TestPack.create()
                .metadata(
                        "{'pack': {'description': '', 'min_format': 129, 'max_format': 129}, 'overlays': {'entries': [{'directory': 'final', 'min_format': 129, 'max_format': 129}]}}")
                .json("final/data/demo/worldgen/noise/bad.json", "{}")
                .writeTo(folder.resolve("new"));
        assertThat(check("--game-data=game").rules())
                .contains("error missing-field")
                .doesNotContain("error game-version");
        cli.write("game/data/minecraft/worldgen/density_function/odd.json", "{\"type\": \"later\"}");
        Cli.Run stale = check("--game-data=game");
        assertThat(stale.exitCode()).isEqualTo(2);
        assertThat(stale.err()).contains("density_function/odd.json", "26.4-pre-1");
    }

    @Test
    void groundThatTheRuleLeavesOutIsBlamedOnIt() {
        portDemo();
        for (String rule :
                List.of("{'type': 'sequence', 'sequence': []}", "{'type': 'sequence', 'sequence': ['demo:turf']}")) {
            put("data/demo/worldgen/material_rule/ground.json", rule);
            cli.write("new/data/demo/worldgen/noise_settings/realm.json", settingsWithRule("demo:ground"));
            assertThat(check("--release=26.4").findings())
                    .filteredOn(finding -> finding.get("rule").asText().endsWith("-terrain"))
                    .singleElement()
                    .satisfies(finding -> assertThat(finding.get("message").asText())
                            .contains("gives no block", "End the material rule in a `block`"));
        }
    }

    private String settingsWithRule(String id) {
        try {
            ObjectNode settings =
                    (ObjectNode) Cli.JSON.readTree(folder.resolve("new/data/demo/worldgen/noise_settings/realm.json")
                            .toFile());
            return settings.put("material_rule", id).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void overlapsAreErrorsAndTooLongAReachIsAWarning() {
        String box =
                "{'biome': '%s', 'parameters': {'humidity': %s, 'temperature': 0, 'continentalness': 0, 'erosion': 0, 'depth': 0, 'weirdness': 0, 'offset': 0}}";
        String boxes = String.join(
                ", ",
                box.formatted("demo:meadow", "[0, 1]"),
                box.formatted("plains", "[-1, 0]"),
                box.formatted("plains", 0.5),
                box.formatted("desert", "[0.6, 2]"),
                box.formatted("desert", "[0.7, 2]"));
        Cli.Run run = port(
                DemoPack.create()
                        .with(
                                Registry.DIMENSION,
                                "demo:realm",
                                "{'type': 'demo:low', 'generator': {'type': 'noise', 'settings': 'demo:realm', 'biome_source': {'type': 'multi_noise', 'biomes': ["
                                        + boxes + "]}}}")
                        .with(Registry.BIOME, "demo:meadow", biome("'demo:far'"))
                        .with(
                                Registry.PLACED_FEATURE,
                                "demo:far",
                                "{'feature': {'type': 'no_op'}, 'placement': [{'type': 'in_square'}, {'type': 'cuboid', 'xz_size': 4, 'y_size': 1}, {'type': 'offset', 'x': 13, 'y': 0, 'z': 0}]}"),
                "--no-probe",
                "--format=json");
        assertThat(run.json().at("/migration/notes"))
                .singleElement()
                .satisfies(note -> assertThat(note.get("pointer").asText()).endsWith("/biomes/3"));
        assertThat(run.rules()).containsOnlyOnce("error invalid-value", "warning feature-reach");
        assertThat(run.out()).contains("from 0 to 32 blocks");
    }

    private static String biome(String features) {
        return "{'has_precipitation': true, 'temperature': 0.7, 'downfall': 0.5, 'effects': {'water_color': 0}, 'carvers': [], 'features': [["
                + features + "]]}";
    }

    @Test
    void noVerdictRestsOnWhatIsKnownOnlyByItsFields() {
        portDemo();
        String never =
                "{'feature': %s, 'placement': [{'type': 'in_square'}, {'type': 'heightmap', 'heightmap': 'WORLD_SURFACE_WG'}, {'type': 'block_predicate_filter', 'predicate': {'type': 'matching_blocks', 'offset': [0, -1, 0], 'blocks': 'icicle'}}, {'type': 'biome'}]}";
        put(
                "data/demo/worldgen/placed_feature/on_ice.json",
                never.formatted("{'type': 'simple_block', 'to_place': {'id': 'ice'}}"));
        put("data/demo/worldgen/biome/meadow.json", biome("'demo:on_ice'"));
        assertThat(check("--release=26.4").rules()).contains("warning feature-never-places");
        put("data/demo/worldgen/placed_feature/crack.json", """
  {'placement': [], 'feature': {'type': 'crevasse', 'max_width': 2, 'max_length': 4, 'min_footprint': 1, 'twistiness': 1,
   'cursor_surface_search_range': 1, 'column_surface_search_range': 1, 'tapering': 0, 'turn_factor': 0, 'carve_depth': 1,
   'fill_depth': 1, 'surface_block': {'id': 'icicle'}, 'fill_block': {'id': 'ice'}, 'carvable_blocks': {'type': 'true'},
   'acceptable_barrier': {'type': 'true'}}}""");
        put("data/demo/worldgen/biome/meadow.json", biome("'demo:crack', 'demo:on_ice'"));
        assertThat(check("--release=26.4").rules()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
 {'type':'cuboid','xz_size':16,'y_size':{'type':'uniform','min_inclusive':1,'max_inclusive':3}} | 'xz_size':16,'y_size':{'type':'uniform','min_inclusive':2,'max_inclusive':4} | 1
 {'type':'fixed_placement','positions':[]} | {'type':'count','count':0} | 0
 {'type':'block_predicate_filter','predicate':{'type':'matching_fluids','fluids':['water','flowing_water']}} | 'fluids':['water']} | 0
 {'type':'block_predicate_filter','predicate':{'type':'matching_fluids','fluids':'lava'}} | 'fluids':'lava','state':{'source':true} | 0
 {'type':'block_predicate_filter','predicate':{'type':'matching_fluids','fluids':'flowing_lava'}} | 'fluids':'lava','state':{'source':false} | 0
 {'type':'block_predicate_filter','predicate':{'type':'matching_fluids','fluids':['water','flowing_lava']}} | 'fluids':['water','lava']} | 1
 """)
    void modifiersArePorted(String old, String ported, int notes) throws IOException {
        Cli.Run run = port(
                TestPack.create()
                        .with(
                                Registry.PLACED_FEATURE,
                                "demo:a",
                                "{'feature': {'type': 'no_op'}, 'placement': [" + old + "]}"),
                "--no-probe",
                "--format=json");
        assertThat(read("data/demo/worldgen/placed_feature/a.json")).contains(ported);
        assertThat(run.json().at("/migration/notes")).hasSize(notes);
        assertThat(run.rules()).noneMatch(rule -> rule.startsWith("error"));
    }

    @Test
    void aRuleThatGoesOnAfterVanillasGetsACopyWithoutItsStone() throws IOException {
        game(128)
                .with(
                        Registry.MATERIAL_RULE,
                        "overworld",
                        "{'type': 'sequence', 'sequence': ['overworld/surface', " + STONE + "]}")
                .writeTo(folder.resolve("game"));
        port(
                DemoPack.create()
                        .with(
                                Registry.MATERIAL_RULE,
                                "demo:turf",
                                "{'type': 'sequence', 'sequence': ['overworld', 'overworld_caves']}")
                        .with(Registry.MATERIAL_RULE, "overworld_caves", "{'type': 'sequence', 'sequence': []}"),
                "--game-data=game",
                "--no-probe");
        assertThat(read("data/demo/worldgen/material_rule/turf.json"))
                .contains("['demo:overworld_without_stone','overworld_caves']");
        assertThat(read("data/demo/worldgen/material_rule/overworld_without_stone.json"))
                .contains("['overworld/surface']");
        assertThat(read("data/minecraft/worldgen/material_rule/overworld_caves.json"))
                .contains("'result_state':'stone'");
    }

    @Test
    void anOverlayServesBothReleases() {
        assertThat(port(DemoPack.create(), "--overlay", "--no-probe").exitCode())
                .isZero();
        assertThat(folder.resolve("new/overlay_26_4/data/demo/worldgen/noise_settings/realm.json"))
                .exists();
        assertThat(check("--release=26.3", "--release=26.4", "--no-probe").rules())
                .isEmpty();
    }

    @Test
    void vanillaPortedAsAPackIsQuiet() {
        String games = Shared.path("game/26.4").toString();
        Cli.Run run = cli.run(
                "migrate",
                Shared.gameData().toString(),
                "--to=26.4",
                "--out=new",
                "--game-data",
                games,
                "--no-probe",
                "--format=json");
        assertThat(run.findings())
                .filteredOn(finding -> finding.get("severity").asText().equals("error"))
                .map(finding -> finding.get("file").asText())
                .hasSize(2)
                .allMatch(file -> file.contains("tags/entity_type"));
    }
}
