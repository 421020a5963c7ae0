package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Severities, suppressions and accepted findings, and what they must never hide. */
class GatingTest {
    private static final String HILLS = "pack/data/demo/worldgen/noise/hills.json";
    private static final String SUPPRESS = "[[suppress]]\nrule = \"%s\"\nreason = \"Known.\"\n%s\n";

    @TempDir
    Path root;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = Cli.in(root);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    ''                                   | true
                    file = "data/demo/worldgen/noise/*"  | true
                    file = "pack/data"                   | true
                    file = "**/hills.json"               | true
                    pointer = "/wobble"                  | true
                    pointer = "/wob"                     | false
                    file = "data/demo/worldgen/biome/**" | false
                    """)
    void aSuppressionHidesItsFindingOrIsReportedAsUnused(String narrowing, boolean matches) {
        DemoPack.withStrayKey().writeTo(root.resolve("pack"));
        Cli.Run run = cli.write("worldlint.toml", "# Ours.\n" + SUPPRESS.formatted("unknown-field", narrowing))
                .run("check", "pack", "--no-probe", "--format", "concise");
        if (matches) {
            assertThat(run.out()).isEqualTo("Checked 7 files for 26.3: no findings (1 suppressed).\n");
        } else {
            assertThat(run.out()).contains("[unknown-field]", "worldlint.toml:2:1: warning[unused-suppression]");
        }
    }

    @Test
    void aSuppressionIsNotUnusedWhereThisRunCannotTell() {
        DemoPack.create().writeTo(root.resolve("pack"));
        DemoPack.withStrayKey().writeTo(root.resolve("other"));
        cli.write("worldlint.toml", SUPPRESS.formatted("unknown-field", "") + SUPPRESS.formatted("flat-terrain", ""));
        assertThat(check("pack").rules()).isEmpty();
        assertThat(check().rules()).isEmpty();
        assertThat(cli.run("check", "--format", "json").rules()).containsExactly("warning unused-suppression");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[rules]\nunbound-reference = \"off\"",
                "[rules]\nunbound-reference = \"warning\"",
                "[rules]\nunbound-reference = \"info\"",
                "[[suppress]]\nrule = \"unbound-reference\"\nreason = \"Later.\""
            })
    void hidingTheErrorThatStopsTheProbesIsNoPass(String settings) {
        DemoPack.withMissingNoise().writeTo(root.resolve("pack"));
        Cli.Run run = cli.write("worldlint.toml", settings).run("check");
        assertThat(run.out()).contains("Not checked: The terrain of demo:realm", "probe = false");
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(cli.run("check", "--no-probe").exitCode()).isZero();

        cli.write("worldlint.toml", settings + "\n[dimensions.\"demo:realm\"]\nprobe = false");
        assertThat(cli.run("check").out()).contains("not probed, as the settings say");
        assertThat(cli.run("check").exitCode()).isZero();
    }

    @Test
    void hidingACrashThatEndsTheProbesIsNoPass() {
        // The range of one such spline is infinite, and that of two is NaN.
        String steep = "{'coordinate': " + DemoPack.HILLS + ", 'points': [{'location': -9, 'derivative': 3e38,"
                + " 'value': 0}, {'location': 9, 'derivative': 3e38, 'value': %s}]}";
        String spline = "{'type': 'spline', 'spline': " + steep.formatted(steep.formatted(0)) + "}";
        DemoPack.create()
                .with(Registry.DENSITY_FUNCTION, "demo:realm", "{'type': 'min', 'left': 1, 'right': " + spline + "}")
                .writeTo(root.resolve("pack"));
        assertThat(cli.run("check").out()).contains("error[generation-crash]", "demo:realm: not probed");
        assertThat(cli.write("worldlint.toml", SUPPRESS.formatted("generation-crash", ""))
                        .run("check")
                        .exitCode())
                .isEqualTo(2);
    }

    @Test
    void acceptingTheErrorThatStopsTheProbesIsNoPass() {
        DemoPack.withMissingNoise().writeTo(root.resolve("pack"));
        assertThat(cli.run("check", "--accept").exitCode()).isEqualTo(2);
        assertThat(cli.run("check").exitCode()).isEqualTo(2);
        assertThat(check().exitCode()).isZero();
    }

    @Test
    void hidingThatAPackIsForAnotherReleaseIsNoPass() {
        TestPack.create()
                .metadata("{'pack': {'description': 'Old', 'pack_format': 48}}")
                .with(Registry.NOISE, "demo:hills", "{'firstOctave': -6, 'amplitudes': [1, 1]}")
                .writeTo(root.resolve("pack"));
        assertThat(check("--release=26.3").exitCode()).isOne();
        assertThat(check("--release=26.3", "--accept").exitCode()).isEqualTo(2);
    }

    @Test
    void acceptedFindingsSurviveReformattingAndOnlyNewOnesFail() {
        DemoPack.withStrayKey().writeTo(root.resolve("pack"));
        assertThat(check("--accept").err()).isEqualTo("Recorded the findings in pack/worldlint-accepted.json.\n");
        cli.write(HILLS, "{\n\n  \"wobble\": 1,\n  \"base_octave\": -6\n}");
        assertThat(check().rules()).isEmpty();
        assertThat(Cli.in(root.resolve("pack/data"))
                        .run("check", "..", "--no-probe", "--no-cache")
                        .out())
                .contains("no findings (1 accepted)");

        cli.write(HILLS, "{\"wobble\": 1, \"wiggle\": 2, \"base_octave\": -6}");
        assertThat(check().findings()).singleElement().asString().contains("wiggle");
        assertThat(check().exitCode()).isOne();
    }

    @Test
    void anAcceptedFindingThatBecomesGraverIsNew() {
        DemoPack.withStrayKey().writeTo(root.resolve("pack"));
        cli.write("worldlint.toml", "");
        check("--accept");
        cli.write("worldlint.toml", "[rules]\nunknown-field = \"error\"");
        assertThat(check().rules()).containsExactly("error unknown-field");
    }

    @Test
    void acceptingDropsWhatIsFixedAndKeepsWhatWasNotLookedAt() {
        DemoPack.withStrayKey().writeTo(root.resolve("pack"));
        DemoPack.withStrayKey()
                .with(Registry.DENSITY_FUNCTION, "demo:realm", "-9")
                .writeTo(root.resolve("other"));
        cli.write("worldlint.toml", "").run("check", "--accept");
        DemoPack.create().writeTo(root.resolve("pack"));
        check("pack", "--accept");
        check("other", "--accept");
        assertThat(root.resolve("worldlint-accepted.json"))
                .content()
                .contains("\"other/data/demo/worldgen/noise/hills.json\"", "void-terrain")
                .doesNotContain("\"pack/");
        assertThat(cli.run("check", "--format", "json").rules()).isEmpty();
    }

    @Test
    void aFileOfVersionOneStillWorksAndIsWrittenTheSame() throws IOException {
        String stored = Files.readString(Path.of("src/test/resources/compatibility/accepted-v1.json"));
        DemoPack.withMissingNoise()
                .with(Registry.NOISE, "demo:hills", "{'base_octave': -6, 'wobble': 1}")
                .writeTo(root.resolve("pack"));
        cli.write("worldlint.toml", "[rules]\nunused-definition = \"off\"");
        cli.write("worldlint-accepted.json", "\uFEFF" + stored.replace("\n", "\r\n"));
        assertThat(check().rules()).isEmpty();
        check("--accept");
        assertThat(root.resolve("worldlint-accepted.json")).content().isEqualTo(stored);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<<<<<<< HEAD",
                "[]",
                "{\"version\": 1}",
                "{\"version\": 1, \"accepted\": [{\"rule\": \"dead-branch\"}]}",
                "{\"version\": 2, \"accepted\": []}"
            })
    void aFileThatCannotBeUnderstoodIsRefusedAndKept(String content) {
        DemoPack.create().writeTo(root.resolve("pack"));
        cli.write("pack/worldlint-accepted.json", content);
        for (Cli.Run run : List.of(check(), check("--accept"))) {
            assertThat(run.err()).startsWith("error: pack/worldlint-accepted.json");
            assertThat(run.exitCode()).isEqualTo(2);
        }
        assertThat(root.resolve("pack/worldlint-accepted.json")).hasContent(content);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        {'type': 'abs', 'input': 1,}                                          | json-syntax     | 2
        {'type': 'abz', 'input': 1}                                           | unknown-type    | 2
        {'input': 1}                                                          | missing-field   | 2
        {'type': 'weird_scaled_sampler', 'input': 1, 'noise': 'demo:hills'}   | outdated-format | 2
        {'type': 'add', 'argument1': {'type': 'abs', 'input': 1}, 'right': 1} | outdated-format | 2
        {'type': 'add', 'argument1': 1, 'right': 1}                           | outdated-format | 0
        {'type': 'abs'}                                                       | missing-field   | 0
        """)
    void hidingAnErrorIsNoPassIfSomethingBehindItIsUnread(String function, String rule, int exitCode) {
        DemoPack.create()
                .with(Registry.DENSITY_FUNCTION, "demo:spare", function)
                .writeTo(root.resolve("pack"));
        assertThat(check().rules()).contains("error " + rule);
        assertThat(check().exitCode()).isOne();
        assertThat(check("--accept").exitCode()).isEqualTo(exitCode);
        cli.write("pack/worldlint-accepted.json", "{\"version\": 1, \"accepted\": []}");
        for (String settings : List.of(SUPPRESS.formatted(rule, ""), "[rules]\n" + rule + " = 'info'")) {
            cli.write("worldlint.toml", settings);
            assertThat(check().exitCode()).isEqualTo(exitCode);
        }
    }

    @Test
    void anErrorWithWhichTheGameLoadsThePackStopsNoComparison() {
        DemoPack.create()
                .with(Registry.DIMENSION_TYPE, "demo:low", DemoPack.LOW.replace("{", "{'ultrawarm': true, "))
                .writeTo(root.resolve("pack"));
        assertThat(check().rules()).containsExactly("error outdated-format");
        assertThat(cli.run("diff", "pack", "--against=pack", "--chunks=1").out())
                .contains("identical");
    }

    @Test
    void hidingThatTheGameDropsAPackIsNoPass() {
        DemoPack.create().metadata("{}").writeTo(root.resolve("pack"));
        assertThat(check("--accept").exitCode()).isEqualTo(2);
        assertThat(cli.run("snapshot").exitCode()).isEqualTo(2);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkMayBeSuppressedIfWhatItLeadsToIsChecked() throws IOException {
        DemoPack.create().writeTo(root.resolve("pack"));
        cli.write("worldlint.toml", SUPPRESS.formatted("pack-metadata", ""));
        Files.createSymbolicLink(root.resolve(HILLS).resolveSibling("same.json"), Path.of("hills.json"));
        assertThat(check().exitCode()).isZero();
        Files.createSymbolicLink(root.resolve(HILLS).resolveSibling("lost.json"), Path.of("nowhere.json"));
        assertThat(check().exitCode()).isEqualTo(2);
    }

    @Test
    void aWorldsUnreadableZipDropsOnlyItself() {
        DemoPack.withStrayKey().writeTo(root.resolve("world/datapacks/a"));
        cli.write("world/datapacks/b.zip", "cut short");
        assertThat(check("world").rules()).containsExactly("warning unknown-field", "error pack-metadata");
        assertThat(check("world").exitCode()).isOne();
        assertThat(check("world", "--accept").exitCode()).isEqualTo(2);
    }

    @Test
    void acceptingKeepsTheEntriesOfAnUnprobedDimensionOnly() {
        TestPack pack = DemoPack.withDimension(DemoPack.create(), "demo:other");
        pack.with(Registry.DENSITY_FUNCTION, "demo:realm", "-9")
                .with(Registry.DENSITY_FUNCTION, "demo:other", "9")
                .writeTo(root.resolve("pack"));
        cli.write("worldlint.toml", "").run("check", "--accept");
        DemoPack.withDimension(DemoPack.create(), "demo:other").writeTo(root.resolve("pack"));
        cli.run("check", "--accept", "--chunks=2");
        assertThat(root.resolve("worldlint-accepted.json")).content().contains("void-terrain", "solid-terrain");
        cli.write("worldlint.toml", "[dimensions.'demo:realm']\nprobe = false").run("check", "--accept");
        assertThat(root.resolve("worldlint-accepted.json"))
                .content()
                .contains("void-terrain")
                .doesNotContain("solid-terrain");
    }

    @Test
    void acceptingKeepsTheEntriesOfWhatIsUnreadReplacedNestedOrTurnedOff() {
        Path accepted = root.resolve("worldlint-accepted.json");
        DemoPack.withStrayKey().writeTo(root.resolve("pack"));
        DemoPack.create().writeTo(root.resolve("upper"));
        cli.write("worldlint.toml", "");
        check("pack", "--accept");
        check("pack", "upper", "--accept");
        cli.write("worldlint.toml", "[rules]\nunknown-field = 'off'");
        check("pack", "--accept");
        cli.write(HILLS, "{");
        check("pack", "--accept");
        TestPack.create().writeTo(root);
        check("--accept");
        assertThat(accepted).content().contains("wobble");
    }

    @Test
    void acceptedFindingsAreReadInTheirOldPlaceUntilAcceptingMovesThem() {
        DemoPack.withStrayKey().writeTo(root.resolve("pack"));
        check("--accept");
        cli.write("worldlint.toml", "");
        assertThat(check().rules()).isEmpty();
        check("--accept");
        assertThat(root.resolve("pack/worldlint-accepted.json")).doesNotExist();
        assertThat(root.resolve("worldlint-accepted.json")).content().containsOnlyOnce(HILLS);
        cli.write("pack/worldlint.toml", "");
        assertThat(check().rules()).isEmpty();
    }

    @Test
    void aSettingForNoDimensionIsReported() {
        DemoPack.create().writeTo(root.resolve("pack"));
        cli.write("worldlint.toml", """
            [dimensions."demo:relm"]
            intent = ["void"]
            [baseline]
            chunks = 1
            map = false
            places = [{x = 0, z = 0, radius = 0, dimension = "demo:realm"},
                      {x = 0, z = 0, dimension = "realm"}]
            """);
        assertThat(cli.run("check", "--no-probe", "--format=concise").out())
                .contains("worldlint.toml:1:1: warning", "Did you mean demo:realm?", "worldlint.toml:7:26: warning");
        assertThat(cli.run("snapshot").err()).contains("No pack has a dimension minecraft:realm");
        assertThat(cli.run("diff", "--against=pack").out()).contains("No pack has a dimension minecraft:realm");
    }

    @Test
    void aDimensionOfAnotherPackReleasePresetOrModIsKnown() {
        DemoPack.create().writeTo(root.resolve("pack"));
        TestPack.create()
                .metadata("""
                    {'pack': {'description': '', 'min_format': 88, 'max_format': 121},
                     'overlays': {'entries': [{'directory': 'old', 'min_format': 88, 'max_format': 88}]}}""")
                .text("old/data/demo/dimension/retired.json", "{}")
                .with(Registry.WORLD_PRESET, "demo:art", "{'dimensions': {'demo:canvas': {}}}")
                .writeTo(root.resolve("other"));
        cli.write("worldlint.toml", """
            mods.ids = ["examplemod:*"]
            [dimensions]
            "demo:retired" = {probe = false}
            "demo:canvas" = {probe = false}
            "examplemod:moon" = {probe = false}
            the_end = {probe = false}
            """);
        assertThat(check("pack").rules()).isEmpty();
    }

    private Cli.Run check(String... args) {
        return cli.run(Stream.concat(
                        Stream.of("check", "--no-probe", "--fail-on", "warning", "--format", "json"), Stream.of(args))
                .toArray(String[]::new));
    }
}
