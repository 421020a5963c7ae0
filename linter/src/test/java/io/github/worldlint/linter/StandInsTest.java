package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.settings.UserFiles;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.testing.FeaturePacks;
import io.github.worldlint.linter.testing.OldPack;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandInsTest {
    private static final String SETTINGS = "worldlint.toml";
    private static final String FUNCTIONS = "[mods.stand-ins.density_function]\n";
    private static final String ERODED = "{'type': 'mod:erode', 'passes': 3, 'argument': %s}";
    private static final String PASS_ON = FUNCTIONS + "\"mod:erode\" = \"$argument\"\n";

    @TempDir
    Path root;

    @Test
    void passingOnAFieldGivesThatFieldsTerrain() {
        String plain = hash(write(DemoPack.create(), ""));
        Cli cli = write(relief(ERODED.formatted(DemoPack.HILLS)), PASS_ON);

        assertThat(hash(cli)).isEqualTo(plain);
        Cli.Run check = cli.run("check", "--format", "json", "--chunks", "8");
        assertThat(check.rules()).containsExactly("info mod-content");
        JsonNode dimension = check.json().get("dimensions").get(0);
        assertThat(dimension.get("approximate").toString()).isEqualTo("[\"mod:erode\"]");
        assertThat(dimension.get("summary").asText())
                .contains("Approximate: it rests on the stand-in for `mod:erode`.");
    }

    @Test
    void anExactKeyWinsAndThenTheFirstPattern() {
        String plain = hash(write(DemoPack.create(), ""));
        TestPack nested = relief("{'type': 'mod:erode', 'config': {'input': " + DemoPack.HILLS + "}}");

        assertThat(hash(write(nested, FUNCTIONS + "'mod:*' = 0\n'mod:erode' = '$config.input'")))
                .isEqualTo(plain);
        assertThat(hash(write(nested, FUNCTIONS + "'*:e*' = '$config.input'\n'mod:*' = 0")))
                .isEqualTo(plain);
        assertThat(hash(write(nested, FUNCTIONS + "'mod:*' = 0\n'*:e*' = '$config.input'")))
                .isNotEqualTo(plain);
    }

    @Test
    void oneSpellingServesAnOlderReleaseToo() {
        TestPack old = OldPack.create(61, 61);
        String plain = hash(write(old, ""));
        old.json(
                OldPack.RELIEF,
                "{'type': 'mod:boost', 'strength': 1, 'input': {'type': 'add', 'argument1': 0, 'argument2': "
                        + DemoPack.HILLS + "}}");

        assertThat(hash(write(old, FUNCTIONS + "'mod:boost' = { type = 'mul', left = '$input', right = '$strength' }")))
                .isEqualTo(plain);
        assertThat(hash(write(old, FUNCTIONS + "'mod:boost' = { type = 'mul', argument1 = '$input', argument2 = 1 }")))
                .isEqualTo(plain);
    }

    @Test
    void aTakenFieldIsCheckedOnceAtItsOwnPlaceAndTheOthersAreNot() {
        Cli cli = write(
                relief("{'type': 'mod:erode', 'other': {'type': 'nois'}, 'argument': "
                        + DemoPack.HILLS.replace("hills", "hils") + "}"),
                FUNCTIONS + "'mod:erode' = { type = 'add', left = '$argument', right = '$argument' }");

        Cli.Run run = cli.run("check", "--format", "json");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.findings())
                .filteredOn(finding -> finding.get("severity").asText().equals("error"))
                .extracting(finding -> finding.get("rule").asText() + " "
                        + finding.get("pointer").asText())
                .containsExactly("unbound-reference /argument/noise");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        density_function | 'mod:erode' = '$input' | takes the field `input`, which the object at
        density_function | 'mod:erode' = { type = 'mul', left = 1 } | `right`
        density_function | 'mod:erode' = { type = 'abs', input = 1, wobble = 2 } | `wobble`
        density_function | 'mod:erode' = { type = 'mod:erode' } | uses `mod:erode`, which is unknown itself
        density_function | 'mod:erode' = 'demo:nothing' | There is no density function `demo:nothing`
        density_function | 'mod:erode' = true | is no density function of
        density_function | 'mod:erode' = nan | which JSON cannot say
        density_function | 'minecraft:abs' = 0 | one of the game's own
        density_function | 'Mod:Erode' = 0 | an id or a pattern
        block | 'mod:goo' = 'watr' | Did you mean `minecraft:water`?
        block | 'mod:goo' = 'other:goo' | one of the game's blocks
        condition | 'mod:config' = 1 | true or false
        """)
    void aFaultyStandInIsAnErrorWithItsLine(String kind, String line, String message) {
        TestPack pack = relief(ERODED.formatted(0))
                .with(Registry.MATERIAL_RULE, "demo:turf", "{'type': 'block', 'result_state': 'mod:goo'}");

        Cli.Run run = write(pack, "[mods.stand-ins." + kind + "]\n\n" + line).run("check", "--no-probe");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("worldlint.toml:3: ", message);
    }

    @Test
    void aStandInThatDoublesNestedTypesIsRefusedInTime() {
        String deep = "0";
        for (int i = 0; i < 40; i++) {
            deep = ERODED.formatted(deep);
        }

        assertThat(write(
                                relief(deep),
                                FUNCTIONS + "'mod:erode' = { type = 'add', left = '$argument', right = '$argument' }")
                        .run("check")
                        .err())
                .contains("worldlint.toml:2: ", "Take each field once");
    }

    @Test
    void oneThatMatchesNothingIsReported() {
        Cli cli = write(
                relief(ERODED.formatted(0)),
                PASS_ON + "'mod:fold' = 0\n'mod:*' = 0\n[mods.stand-ins.block]\n'mod:goo' = 'water'");

        assertThat(cli.run("check", "--no-probe", "--format", "json").findings())
                .filteredOn(finding -> finding.get("rule").asText().equals("unused-suppression"))
                .extracting(finding -> finding.get("line").asInt())
                .containsExactly(3, 4, 6);
    }

    @Test
    void theShownSettingsGiveTheSameStandIns() {
        Cli cli = write(
                relief(ERODED.formatted(DemoPack.HILLS)),
                FUNCTIONS
                        + "'mod:erode' = { type = 'mul', left = '$argument', right = 1.5 }\n[mods.stand-ins.condition]\n'mod:on' = true");
        String before = hash(cli);
        String shown = cli.run("check", "--show-settings").out();

        assertThat(shown).contains("[mods.stand-ins.condition]\n\"mod:on\" = true");
        assertThat(hash(cli.write(SETTINGS, shown))).isEqualTo(before);
    }

    @Test
    void findingsOfAnApproximateDimensionAreWarningsAndFollowTheSettingsPastTheCache() {
        Cli cli = write(relief(ERODED.formatted(DemoPack.HILLS)), PASS_ON);
        assertThat(cli.run("check", "--fail-on", "warning", "--chunks", "8").exitCode())
                .isZero();

        Cli.Run run = cli.write(SETTINGS, FUNCTIONS + "'mod:erode' = { type = 'add', left = -3, right = '$argument' }")
                .run("check", "--format", "json", "--chunks", "8");

        assertThat(run.exitCode()).isZero();
        assertThat(run.rules()).containsExactlyInAnyOrder("info mod-content", "warning flooded-terrain");
        assertThat(run.out()).contains("The terrain is approximate: it rests on the stand-in for `mod:erode`.");
    }

    @Test
    void aStandInProvesNoDeadBranch() {
        String choice =
                "{'type': 'range_choice', 'input': %s, 'min_inclusive': 5, 'max_exclusive': 6, 'when_in_range': 1, 'when_out_of_range': "
                        + DemoPack.HILLS + "}";
        assertThat(write(relief(choice.formatted(DemoPack.HILLS)), "")
                        .run("check", "--no-probe", "--format", "json")
                        .rules())
                .contains("warning dead-branch");

        assertThat(write(relief(choice.formatted(ERODED.formatted(DemoPack.HILLS))), PASS_ON)
                        .run("check", "--no-probe", "--format", "json")
                        .rules())
                .containsExactly("info mod-content");
        assertThat(write(relief(ERODED.formatted(choice.formatted(DemoPack.HILLS))), PASS_ON)
                        .run("check", "--no-probe", "--format", "json")
                        .rules())
                .contains("warning dead-branch");
    }

    @Test
    void theLinesOfAnUnprobedDimensionWorkWhenPasted() {
        TestPack pack = relief(ERODED.formatted("{'type': 'mod:warp', 'mode': 'fast', 'source': 'demo:inner'}"))
                .with(
                        Registry.DENSITY_FUNCTION,
                        "demo:inner",
                        "{'type': 'add', 'left': {'type': 'mod:ridge', 'size': 2}, 'right': " + DemoPack.HILLS + "}")
                .with(
                        Registry.MATERIAL_RULE,
                        "demo:turf",
                        "{'type': 'sequence', 'sequence': [{'type': 'mod:paint'}, {'type': 'condition', 'if_true': {'type': 'mod:cliff'}, 'then_run': {'type': 'block', 'result_state': 'dirt'}}]}")
                .with(
                        Registry.DIMENSION,
                        "demo:realm",
                        "{'type': 'demo:low', 'generator': {'type': 'noise', 'settings': 'demo:realm', 'biome_source': {'type': 'mod:rings', 'inner': {'type': 'fixed', 'biome': 'demo:meadow'}}}}");
        Cli cli = write(pack, "");

        Cli.Run before = cli.run("check", "--format", "json");
        String message = before.findings().stream()
                .filter(finding -> finding.get("severity").asText().equals("warning"))
                .map(finding -> finding.get("message").asText())
                .collect(Collectors.joining());
        String lines = message.substring(message.indexOf("[mods."));

        assertThat(before.exitCode()).isEqualTo(2);
        assertThat(message).contains("demo:realm is not probed", "`mod:erode`");
        assertThat(lines)
                .contains(
                        "\"mod:erode\" = \"$argument\"",
                        "\"mod:warp\" = \"$source\"",
                        "\"mod:ridge\" = 0",
                        "\"mod:rings\" = \"$inner\"");
        assertThat(cli.run("chunk", ".", "--at", "0,0").err())
                .contains(lines.lines().toList());
        Cli.Run after = cli.write(SETTINGS, lines).run("check", "--format", "json", "--chunks", "8");
        assertThat(after.exitCode()).as(after.err()).isZero();
        assertThat(after.json().get("dimensions").get(0).get("approximate")).hasSize(6);
    }

    @Test
    void everyCommandSaysWhatItRestsOn() {
        Cli cli = write(
                relief(ERODED.formatted(DemoPack.HILLS)), PASS_ON + "[baseline]\nseeds = [1]\nchunks = 4\nmap = false");
        String basis = "Approximate: it rests on the stand-in for `mod:erode`.";

        assertThat(cli.run("chunk", ".", "--at", "0,0").err()).contains(basis);
        assertThat(cli.run("why", ".", "--at", "0,20,0").err()).contains(basis);
        assertThat(cli.run("map", ".", "--size", "16", "--out", "map.png").err())
                .contains(basis);
        assertThat(cli.run("snapshot").out()).contains(basis);
        assertThat(cli.run("diff").out()).contains(basis, "identical");
        assertThat(cli.run("diff", "--format", "json").out()).contains("restsOn", basis);
        assertThat(cli.write(SETTINGS, FUNCTIONS + "'mod:erode' = 0")
                        .run("diff")
                        .out())
                .contains("(recorded with other stand-ins)", "Terrain changed");
    }

    @Test
    void aModsBlockKeepsItsIdAndBehavesAsItsStandIn() {
        TestPack pack = DemoPack.create();
        String plain = write(pack, "")
                .run("chunk", ".", "--at", "0,0", "--format", "json")
                .out();
        Path file = root.resolve("data/demo/worldgen/noise_settings/realm.json");
        Cli cli = Cli.in(root)
                .write(
                        root.relativize(file).toString(),
                        UserFiles.read(file, "")
                                .text()
                                .replace("\"stone\"", "\"mod:marble\"")
                                .replace("\"water\"", "\"mod:goo\""));

        assertThat(cli.run("chunk", ".", "--at", "0,0", "--format", "json").out())
                .isEqualTo(
                        plain.replace("minecraft:stone", "mod:marble").replace("minecraft:water[level=0]", "mod:goo"));
        Cli.Run check = cli.run("check", "--fail-on", "warning", "--chunks", "8");
        assertThat(check.exitCode()).isZero();
        assertThat(check.out())
                .contains("`mod:marble` is taken as stone; `mod:goo` is taken as water")
                .doesNotContain("Approximate");
        assertThat(cli.write(SETTINGS, "[mods.stand-ins.block]\n'mod:marble' = 'water'")
                        .run("check", "--format", "json", "--chunks", "8")
                        .rules())
                .anyMatch(rule -> rule.startsWith("error "));
    }

    @Test
    void featuresPlaceModsBlocksAndTakeStandIns() {
        Cli cli = write(
                FeaturePacks.with(
                        FeaturePacks.ore("mod:tin_ore", 20),
                        FeaturePacks.block("gold_block", 0)
                                .replace("'simple_block'", "'mod:rock'")
                                .replace("'placement': [", "'placement': [{'type': 'mod:thin'}, ")),
                "[mods.stand-ins.feature]\n'mod:rock' = { type = 'simple_block', to_place = '$to_place' }\n[mods.stand-ins.placement_modifier]\n'mod:thin' = { type = 'count', count = 1 }");

        Cli.Run run = cli.run("chunk", ".", "--at", "0,0", "--stage", "features", "--format", "json");

        assertThat(run.out()).as(run.err()).contains("\"mod:tin_ore\"", "minecraft:gold_block");
        assertThat(run.err())
                .contains("`mod:rock` and `mod:thin` are replaced by a stand-in; `mod:tin_ore` is taken as stone");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'tag_match', 'tag': 'demo:rock' | true",
                "'block_match', 'block': 'stone' | false",
                "'block_match', 'block': 'mod:marble' | true"
            })
    void aModsBlockIsInTheTagsOfItsStandInButIsNotThatBlock(String test, boolean matches) {
        TestPack pack = FeaturePacks.with(FeaturePacks.ore("gold_block", 20).replace("'always_true'", test))
                .tag(Registry.BLOCK, "demo:rock", "stone");
        pack.writeTo(root);
        String settings = "data/demo/worldgen/noise_settings/realm.json";
        Cli cli = Cli.in(root)
                .write(
                        settings,
                        UserFiles.read(root.resolve(settings), "").text().replace("\"stone\"", "\"mod:marble\""));

        String chunk = cli.run("chunk", ".", "--at", "0,0", "--stage", "features", "--format", "json")
                .out();

        assertThat(chunk).contains("mod:marble");
        assertThat(chunk.contains("gold_block")).isEqualTo(matches);
    }

    @Test
    void anUnknownCarverIsLeftOut() {
        String plain = hash(write(DemoPack.create(), ""));
        Cli cli = write(
                DemoPack.create()
                        .with(Registry.CARVER, "demo:worm", "{'type': 'mod:worm'}")
                        .with(
                                Registry.BIOME,
                                "demo:meadow",
                                "{'has_precipitation': true, 'temperature': 0.7, 'downfall': 0.5, 'effects': {'water_color': 1}, 'carvers': ['demo:worm', 'mod:tunnel'], 'features': []}"),
                "[mods]\nids = ['mod:tunnel']");

        assertThat(hash(cli)).isEqualTo(plain);
        assertThat(cli.run("check", "--chunks", "8").out())
                .contains("`mod:tunnel` and `mod:worm` are left out")
                .doesNotContain("Not checked");
    }

    @Test
    void aLoadConditionTakesItsStandIn() {
        TestPack pack = DemoPack.create()
                .with(
                        Registry.NOISE,
                        "demo:hills",
                        "{'fabric:load_conditions': {'condition': 'mod:config'}, 'base_octave': -6}");
        String settings = "[mods]\nloaders = ['fabric']\n[mods.stand-ins.condition]\n'mod:config' = ";

        Cli.Run on = write(pack, settings + "true").run("check", "--chunks", "8", "--fail-on", "warning");
        assertThat(on.exitCode()).isZero();
        assertThat(on.out()).contains("`mod:config` is taken as true");
        assertThat(write(pack, settings + "false")
                        .run("check", "--format", "json")
                        .rules())
                .contains("error unbound-reference");
    }

    @Test
    void standInsAndALibrarysTypesNestEitherWay() {
        String sine = "{'type': 'larion:sine', 'argument': %s}";
        String plain = hash(write(DemoPack.create(), ""));
        String ofSine = hash(write(relief(sine.formatted(DemoPack.HILLS)), ""));

        assertThat(hash(write(relief(sine.formatted(DemoPack.HILLS)), FUNCTIONS + "'larion:sine' = '$argument'")))
                .isEqualTo(plain)
                .isNotEqualTo(ofSine);
        assertThat(hash(write(relief(sine.formatted(ERODED.formatted(DemoPack.HILLS))), PASS_ON)))
                .isEqualTo(ofSine);
        assertThat(hash(write(
                        relief(ERODED.formatted(DemoPack.HILLS)),
                        FUNCTIONS + "'mod:erode' = { type = 'larion:sine', argument = '$argument' }")))
                .isEqualTo(ofSine);
    }

    @Test
    void aLibrarysTypeThatIsNotComputedGetsLinesToPaste() {
        Cli cli = write(
                relief("{'type': 'add', 'left': {'type': 'lithostitched:cellular'}, 'right': " + DemoPack.HILLS + "}"),
                "");
        String error = cli.run("chunk", ".", "--at", "0,0").err();

        assertThat(error).contains("\"lithostitched:cellular\" = 0");
        assertThat(hash(cli.write(SETTINGS, error.substring(error.indexOf("[mods.")))))
                .isEqualTo(hash(write(DemoPack.create(), "")));
    }

    @Test
    void theUnmoddedGameTakesNoStandIn() {
        assertThat(write(relief(ERODED.formatted(DemoPack.HILLS)), PASS_ON)
                        .run("check", "--loader", "none", "--format", "json")
                        .rules())
                .containsExactly("error unknown-type");
    }

    private static TestPack relief(String function) {
        return DemoPack.create().with(Registry.DENSITY_FUNCTION, "demo:realm", function);
    }

    private Cli write(TestPack pack, String settings) {
        pack.writeTo(root);
        return Cli.in(root).write(SETTINGS, settings);
    }

    private static String hash(Cli cli) {
        Cli.Run run = cli.run("chunk", ".", "--at", "0,0", "--format", "hash");
        assertThat(run.exitCode()).as(run.err()).isZero();
        return run.out();
    }
}
