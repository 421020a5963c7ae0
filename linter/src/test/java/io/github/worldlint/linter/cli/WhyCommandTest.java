package io.github.worldlint.linter.cli;

import static io.github.worldlint.linter.testing.Worlds.binary;
import static io.github.worldlint.linter.testing.Worlds.gradient;
import static io.github.worldlint.linter.testing.Worlds.solidUpTo;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.ChunkGenerator;
import io.github.worldlint.linter.GeneratedChunk;
import io.github.worldlint.linter.Worldlint;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.testing.Samples;
import io.github.worldlint.linter.testing.Snapshots;
import io.github.worldlint.linter.testing.Worlds;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhyCommandTest {
    private static final String CHOICE = """
            {'type': 'range_choice', 'min_inclusive': 0, 'max_exclusive': 2,
             'input': %s,
             'when_in_range': {'type': 'abs', 'input': 'demo:half'},
             'when_out_of_range': {'type': 'sqrt', 'input': 'demo:half'}}""".formatted(solidUpTo(40));

    @TempDir
    Path folder;

    private Cli.Run run(TestPack pack, String options) {
        pack.writeTo(folder.resolve("pack"));
        return Cli.in(folder).run(("why pack " + options).split(" "));
    }

    private JsonNode json(TestPack pack, String options) {
        Cli.Run run = run(pack, options + " --format json");
        assertThat(run.exitCode()).as(run.err()).isZero();
        return run.json();
    }

    private static TestPack choice() {
        return Worlds.withDensity(CHOICE).with(Registry.DENSITY_FUNCTION, "demo:half", binary("mul", "-0.25", "2"));
    }

    /** So many wide tunnels that the whole layer is hollow. */
    private static TestPack carved(TestPack pack, int y) {
        return pack.with(Registry.CARVER, "demo:worm", """
                        {'type': 'cave', 'probability': 1, 'y': {'absolute': %d}, 'count': 2, 'thickness': 6, 'floor_level': -1,
                         'room_vertical_radius_multiplier': 1, 'horizontal_radius_multiplier': 3, 'vertical_radius_multiplier': 1}""".formatted(y))
                .with(
                        Registry.BIOME,
                        "demo:meadow",
                        "{'has_precipitation': true, 'temperature': 1, 'downfall': 1, 'effects': {'water_color': 0}, 'carvers': 'demo:worm', 'features': []}");
    }

    private static String aquifers(String floodedness, int surface) {
        return "'aquifers': {'barrier': 0, 'fluid_level_floodedness': " + floodedness
                + ", 'fluid_level_spread': 0, 'lava': 0, 'exclusion': 0, 'surface_level': " + surface + "},";
    }

    private static TestPack withAquifers(String density, String floodedness, int surface) {
        return Worlds.withDensity(density)
                .with(Registry.NOISE_SETTINGS, "demo:realm", Worlds.settings(aquifers(floodedness, surface)));
    }

    private static Stream<JsonNode> nodes(JsonNode node) {
        return Stream.concat(Stream.of(node), node.get("inputs").valueStream().flatMap(WhyCommandTest::nodes));
    }

    @Test
    void theTextTellsEveryStage() {
        Snapshots.assertMatches("why.txt", run(choice(), "--at 3,5").out());
    }

    @Test
    void theManualShowsWhatItsCommandPrints() {
        String printed = Cli.in(folder)
                .run("why", Samples.path("highlands"), "--at", "-290,-250", "--depth", "3")
                .out();
        assertThat(Path.of("../docs/why.md"))
                .content(StandardCharsets.UTF_8)
                .contains("```text\n" + printed.substring(0, printed.indexOf("\nFiles:")));
    }

    @Test
    void theTreeHasValuesBranchesAndLines() {
        JsonNode why = json(choice(), "--at 3,41,5");
        assertThat(why.get("block").asText()).isEqualTo("minecraft:air");
        assertThat(why.get("density").asText()).isEqualTo("NaN");
        assertThat(nodes(why.get("tree"))
                        .map(node -> Stream.of("field", "value", "taken", "line", "shown")
                                .map(key -> node.get(key).asText())
                                .collect(Collectors.joining(" "))))
                .containsExactly(
                        "final_density NaN true 1 all",
                        "input -1.0 true 2 all",
                        "when_in_range 0.5 false 3 not-taken",
                        "when_out_of_range NaN true 4 all",
                        "input -0.5 true 1 all",
                        "left -0.25 true 1 all",
                        "right 2.0 true 1 all");
        assertThat(json(choice(), "--at 3,41,5 --all-branches")
                        .at("/tree/inputs/1/inputs/0/id")
                        .asText())
                .isEqualTo("demo:half");
    }

    @Test
    void depthAndFunctionChooseThePartOfTheTree() {
        assertThat(json(choice(), "--at 0,0,0 --depth 1")
                        .at("/tree/inputs/1/shown")
                        .asText())
                .isEqualTo("cut");
        assertThat(run(choice(), "--at 0,0,0 --depth 1").out()).contains("abs ...", "--depth N");
        JsonNode why = json(choice(), "--at 0,0,0 --function demo:half");
        assertThat(why.at("/tree/value").asDouble()).isEqualTo(-0.5);
        assertThat(why.get("density").asDouble()).isEqualTo(0.5);
    }

    @Test
    void anExponentialGraphIsUnfoldedOnce() {
        TestPack pack = Worlds.withDensity(binary("add", "'demo:f0'", "0"))
                .with(Registry.DENSITY_FUNCTION, "demo:f60", solidUpTo(40));
        for (int i = 0; i < 60; i++) {
            String next = "'demo:f" + (i + 1) + "'";
            pack.with(
                    Registry.DENSITY_FUNCTION,
                    "demo:f" + i,
                    "{'type': 'cache', 'input': " + binary("add", next, next) + "}");
        }
        assertThat(nodes(json(pack, "--at 0,0,0 --depth 1000").get("tree"))).hasSize(3 + 60 * 3);
        assertThat(run(pack, "--at 0,0,0").out().lines())
                .hasSizeLessThan(100)
                .anyMatch(line -> line.contains("(shown elsewhere)"));
    }

    @Test
    void ofAVeryWideSelectionOnlyTheChosenBranchIsShown() {
        String wide = "{'type': 'interval_select', 'input': " + gradient("x", 0, 1000, 0, 1000) + ", 'thresholds': "
                + IntStream.range(1, 300).boxed().toList() + ", 'functions': "
                + IntStream.range(0, 300).boxed().toList() + "}";
        JsonNode tree = json(Worlds.withDensity(wide), "--at 250,0,0").get("tree");
        assertThat(tree.get("shown").asText()).isEqualTo("cut");
        assertThat(tree.get("inputs")
                        .valueStream()
                        .map(input -> input.get("field").asText()))
                .containsExactly("input", "functions/250");
    }

    @ParameterizedTest
    @CsvSource({
        "4, solid-density, minecraft:stone, unmatched",
        "5, solid-density, minecraft:grass_block[snowy=false], matched",
        "19, no-aquifers, minecraft:water[level=0], skipped",
        "20, no-aquifers, minecraft:air, skipped"
    })
    void eachStageHasItsOutcome(int y, String fill, String block, String material) {
        JsonNode why = json(Worlds.withDensity(solidUpTo(5)), "--at 0," + y + ",0");
        assertThat(Stream.of("/fill/outcome", "/block", "/material/outcome", "/carver/outcome")
                        .map(pointer -> why.at(pointer).asText()))
                .containsExactly(fill, block, material, "missed");
    }

    @ParameterizedTest
    @CsvSource({"-1, minecraft:air, is dry", "1, minecraft:water[level=0], holds minecraft:water below y=20"})
    void theAquifersDecisionIsTold(int floodedness, String block, String words) {
        JsonNode fill = json(withAquifers("-1", Integer.toString(floodedness), 90), "--at 0,5,0")
                .get("fill");
        assertThat(fill.get("outcome").asText()).isEqualTo("nearest-cell");
        assertThat(fill.get("block").asText()).isEqualTo(block);
        assertThat(fill.get("message").asText()).contains(words);
    }

    @ParameterizedTest
    @CsvSource({
        "stone, 90, cut, minecraft:air",
        "bedrock, 90, uncarvable, minecraft:bedrock",
        "stone, 10, open, minecraft:air"
    })
    void aCarverIsNamed(String rock, int ground, String outcome, String block) {
        TestPack pack = carved(Worlds.withDensity(solidUpTo(ground)), 50)
                .with(Registry.MATERIAL_RULE, "demo:turf", "{'type': 'block', 'result_state': '" + rock + "'}");
        JsonNode carver = json(pack, "--at 8,50,8").get("carver");
        assertThat(carver.get("outcome").asText()).isEqualTo(outcome);
        assertThat(carver.get("block").asText()).isEqualTo(block);
        assertThat(carver.at("/sources/0/file").asText()).endsWith("carver/worm.json");
    }

    @Test
    void aBlockAboveTheNoiseHasNoDensity() {
        TestPack pack = Worlds.withDensity("1")
                .with(Registry.NOISE_SETTINGS, "demo:realm", Worlds.settings("").replace("112", "64"));
        JsonNode why = json(pack, "--at 0,48,0");
        assertThat(why.has("density")).isFalse();
        assertThat(why.at("/fill/message").asText()).contains("outside the noise range, y=-16 to 47");
    }

    @Test
    void theGamesOwnLandformsAreToldFromRules() {
        TestPack pack = Worlds.withDensity(solidUpTo(30))
                .with(
                        Registry.BIOME,
                        "minecraft:eroded_badlands",
                        "{'has_precipitation': false, 'temperature': 2, 'downfall': 0, 'effects': {'water_color': 0}, 'carvers': [], 'features': []}")
                .with(
                        Registry.DIMENSION,
                        "demo:realm",
                        "{'type': 'demo:low', 'generator': {'type': 'noise', 'settings': 'demo:realm', 'biome_source': {'type': 'fixed', 'biome': 'eroded_badlands'}}}");
        assertThat(IntStream.range(0, 8)
                        .mapToObj(i -> json(pack, "--dimension demo:realm --at " + 53 * i + ",40,7")
                                .at("/material/outcome")
                                .asText()))
                .containsOnly("landform", "skipped");
    }

    @Test
    void aFlatWorldNamesItsLayer() {
        assertThat(json(Worlds.flat(), "--at 0,0").at("/fill/sources/0/pointer").asText())
                .isEqualTo("/generator/settings/layers/1");
        assertThat(run(Worlds.flat(), "--at 0,-13,0").out())
                .contains("minecraft:air at", "above the flat generator's layers")
                .doesNotContain("Density");
    }

    @Test
    void itAgreesWithTheGeneratedChunksOfHighlands() {
        Cli cli = Cli.in(folder);
        Random random = new Random(11);
        try (ChunkGenerator generator = Worldlint.generator(
                cli.request().packs(List.of(Path.of(Samples.path("highlands")))), Id.of("highlands:highlands"), 3)) {
            for (int round = 0; round < 8; round++) {
                int x = random.nextInt(4000) - 2000;
                int y = random.nextInt(120) - 32;
                int z = random.nextInt(4000) - 2000;
                JsonNode why = cli.run(
                                "why",
                                Samples.path("highlands"),
                                "--seed",
                                "3",
                                "--at",
                                x + "," + y + "," + z,
                                "--format",
                                "json")
                        .json();
                GeneratedChunk chunk = generator.generate(x >> 4, z >> 4);
                assertThat(why.get("block").asText())
                        .isEqualTo(chunk.block(x & 15, y, z & 15).toString());
                assertThat(why.get("biome").asText())
                        .isEqualTo(chunk.biome(x & 15, y, z & 15).toString());
                assertThat(why.at("/climate/pointer").asText()).startsWith("/generator/biome_source/biomes/");
                assertThat(why.at("/climate/axes").valueStream())
                        .hasSize(6)
                        .allSatisfy(axis -> assertThat(axis.get("value").asDouble())
                                .isBetween(
                                        axis.get("min").asDouble(),
                                        axis.get("max").asDouble()));
            }
        }
    }

    @Test
    void aPacksTextCannotMoveTheCursor() {
        Cli.Run run = run(
                Worlds.withDensity("{'type': 'abs', 'input': 1, 'x\\u001b[2J': 'a\\nb', '_note': 'unseen'}"),
                "--at 0,0,0");
        assertThat(run.out()).contains("x\\u001B[2J=a\\u000Ab").doesNotContain("\u001b", "unseen");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--at 0,96,0|spans y=-16 to 95",
                "--at 1|X,Y,Z",
                "--at 1,two,3|is not X,Y,Z",
                "--at -2147483648,0,0|the world ends",
                "--at 0,0|no ground at 0,0",
                "--at 0,0,0 --format sarif|text, json",
                "--at 0,99999999999,0|far out of range",
                "--at 0,0,0 --seed hello|gives the seed 99162322",
                "--seed 1|--at"
            })
    void badOptionsAreRefused(String options, String message) {
        Cli.Run run = run(Worlds.withDensity("-1"), options);
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"-0.01, fill", "1, carver"})
    void waterOverADryAquiferRestsOnAWall(String density, String stage) {
        TestPack pack = carved(withAquifers(density, gradient("y", 3, 4, -1, 1), 90), 4);
        assertThat(IntStream.range(-6, 14)
                        .mapToObj(y -> json(pack, "--at 8," + y + ",8").get(stage))
                        .filter(step -> step.get("outcome").asText().equals("barrier"))
                        .findFirst())
                .hasValueSatisfying(step -> {
                    assertThat(step.get("block").asText()).isEqualTo("minecraft:stone");
                    assertThat(step.get("message").asText()).contains("wall between aquifer cells");
                });
    }

    @Test
    void theSkyLiesAboveTheAquifers() {
        JsonNode fill = json(withAquifers("-1", "1", 0), "--at 0,90,0").get("fill");
        assertThat(fill.get("outcome").asText()).isEqualTo("above-aquifers");
        assertThat(fill.get("block").asText()).isEqualTo("minecraft:air");
    }

    @Test
    void theDepthsAreLavaWhateverTheAquifersSay() {
        JsonNode fill = json(
                        Worlds.withDensity("-1")
                                .with(Registry.DIMENSION_TYPE, "demo:low", DemoPack.LOW.replace("-16", "-64"))
                                .with(
                                        Registry.NOISE_SETTINGS,
                                        "demo:realm",
                                        Worlds.settings(aquifers("1", 90)).replace("-16", "-64")),
                        "--at 0,-55,0")
                .get("fill");
        assertThat(fill.get("outcome").asText()).isEqualTo("global-lava");
        assertThat(fill.get("block").asText()).isEqualTo("minecraft:lava[level=0]");
    }

    @Test
    void dirtUnderCarvedGrassIsCoveredAgain() {
        // Only ground that ends just at the tunnels' floor loses its grass and keeps its dirt.
        assertThat(IntStream.range(-14, 50)
                        .mapToObj(ground -> json(
                                carved(Worlds.withDensity(solidUpTo(ground)), 50)
                                        .with(
                                                Registry.NOISE_SETTINGS,
                                                "demo:realm",
                                                Worlds.settings("").replace("'stone'", "'dirt'")),
                                "--at 8," + (ground - 1) + ",8"))
                        .filter(why -> why.at("/carver/outcome").asText().equals("bared"))
                        .findFirst())
                .hasValueSatisfying(why -> {
                    assertThat(why.at("/material/block").asText()).isEqualTo("minecraft:dirt");
                    assertThat(why.get("block").asText()).isEqualTo("minecraft:grass_block[snowy=false]");
                });
    }

    @Test
    void theDebugGeneratorHasNoTerrain() {
        TestPack pack = DemoPack.create()
                .with(
                        Registry.BIOME,
                        "minecraft:plains",
                        "{'has_precipitation': false, 'temperature': 1, 'downfall': 0, 'effects': {'water_color': 0}, 'carvers': [], 'features': []}")
                .with(Registry.DIMENSION, "demo:realm", "{'type': 'demo:low', 'generator': {'type': 'debug'}}");
        JsonNode why = json(pack, "--dimension demo:realm --at 0,0,0");
        assertThat(why.at("/fill/outcome").asText()).isEqualTo("debug");
        assertThat(why.get("block").asText()).isEqualTo("minecraft:air");
    }
}
