package io.github.worldlint.linter.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.Worldlint;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProbeStepTest {
    private static final String HUT =
            "{'type': 'igloo', 'biomes': 'demo:meadow', 'step': 'surface_structures', 'spawn_overrides': {}}";
    private static final String HUTS =
            "{'structures': [{'structure': 'demo:hut', 'weight': 1}], 'placement': {'type': 'random_spread', 'spacing': 20, 'separation': 5, 'salt': 1, 'frequency': %s}}";
    private static final String FLOOD = "{'type': 'add', 'left': -3, 'right': " + DemoPack.HILLS + "}";

    @TempDir
    Path root;

    @Test
    void aFaultOfSeveralDimensionsIsOneFindingThatNamesThem() {
        flooded("demo:annex", "demo:yard").writeTo(root);

        assertThat(Worldlint.check(Cli.in(root).request()).findings())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("demo:annex is flooded", "The same fault is in demo:realm and demo:yard.");
    }

    @Test
    void faultsInDifferentFilesStayApart() {
        DemoPack.withDimension(flooded(), "demo:annex")
                .with(Registry.DENSITY_FUNCTION, "demo:annex", FLOOD)
                .writeTo(root);

        assertThat(Cli.in(root).run("check", "--format", "json").rules())
                .containsExactly("error flooded-terrain", "error flooded-terrain");
    }

    @Test
    void aSharedFaultIsAcceptedForEachDimensionByItself() {
        Cli cli = Cli.in(root);
        flooded("demo:annex").writeTo(root);
        cli.run("check", "--accept");
        assertThat(cli.run("check").exitCode()).isZero();

        flooded("demo:annex", "demo:yard").writeTo(root);

        assertThat(Worldlint.check(cli.request()).findings())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("demo:yard is flooded")
                .doesNotContain("demo:annex", "demo:realm");
    }

    @Test
    void aDimensionThatNeedsAModIsNoPassUntilTheSettingsExcuseIt() {
        DemoPack.create()
                .with(
                        Registry.DENSITY_FUNCTION,
                        "demo:realm",
                        "{'type': 'add', 'left': {'type': 'mod:erode'}, 'right': {'type': 'mod:fold'}}")
                .writeTo(root);
        Cli cli = Cli.in(root);
        String lines = "[dimensions.\"demo:realm\"]\nprobe = false";

        assertThat(Worldlint.check(cli.request()).notChecked())
                .singleElement()
                .asString()
                .contains("`mod:erode` and `mod:fold`", lines);
        assertThat(cli.run("check").exitCode()).isEqualTo(2);
        assertThat(cli.write("worldlint.toml", lines)
                        .run("check", "--fail-on", "warning")
                        .exitCode())
                .isZero();
    }

    @Test
    void theCommandOfAFindingExplainsItsBlock() {
        flooded().writeTo(root.resolve("-pack"));
        TestPack.create()
                .with(Registry.NOISE, "base:spare", "{'base_octave': -6}")
                .writeTo(root.resolve("base"));
        Cli cli = Cli.in(root);

        String message = cli.run("check", "./-pack", "--with", "base", "--seed", "-7", "--format", "json")
                .findings()
                .get(0)
                .get("message")
                .asText();

        Matcher command = Pattern.compile(
                        "`worldlint (why ./-pack --with base --dimension demo:realm --seed -7 --at \\S+)`")
                .matcher(message);
        assertThat(command.find()).as(message).isTrue();
        Cli.Run why = cli.run(command.group(1).split(" "));
        assertThat(why.exitCode()).as(why.err()).isZero();
        assertThat(why.out()).contains("demo:realm", "-7");
    }

    @Test
    void theCommandNamesAPresetAndAChosenRelease() {
        flooded()
                .without("data/demo/dimension/realm.json")
                .with(Registry.WORLD_PRESET, "demo:wet", "{'dimensions': {'minecraft:overworld': " + dimension() + "}}")
                .writeTo(root);

        Cli.Run run = Cli.in(root).run("check", "--release", "26.3", "--format", "json");

        assertThat(run.out())
                .containsPattern(
                        "`worldlint why \\. --dimension minecraft:overworld --seed 1 --at \\S+ --release 26.3 --preset demo:wet`");
    }

    @Test
    void aPathIsQuotedForTheShell() {
        assertThat(WhyHint.quoted("packs/hills-2.zip", false)).isEqualTo("packs/hills-2.zip");
        assertThat(WhyHint.quoted("Ann's $(pack)", false)).isEqualTo("'Ann'\\''s $(pack)'");
        assertThat(WhyHint.quoted("Ann's & Bo's", true)).isEqualTo("\"Ann's & Bo's\"");
    }

    @Test
    void structuresAreSearchedAgainOnlyIfWhatTheyReadChanges() {
        DemoPack.create()
                .with(Registry.STRUCTURE, "demo:hut", HUT)
                .with(Registry.STRUCTURE_SET, "demo:huts", HUTS.formatted(1))
                .with(Registry.NOISE, "demo:spare", "{'base_octave': -6}")
                .writeTo(root);
        Request request = Cli.in(root).request().cache(false);
        try (Workspace workspace = Workspace.open(request)) {
            assertThat(rules(workspace)).doesNotContain("structure-never-starts");

            Path spare = root.resolve("data/demo/worldgen/noise/spare.json");
            assertThat(rules(workspace.edited(request, Map.of(spare, "{\"base_octave\": -5}"))))
                    .doesNotContain("structure-never-starts");
            assertThat(workspace.single().queries().runs(ProbeStep.SEARCH)).isEqualTo(1);

            Path huts = root.resolve("data/demo/worldgen/structure_set/huts.json");
            assertThat(rules(workspace.edited(
                            request, Map.of(huts, HUTS.formatted(0).replace('\'', '"')))))
                    .contains("structure-never-starts");
            assertThat(workspace.single().queries().runs(ProbeStep.PROBE)).isEqualTo(1);
        }
    }

    private static List<String> rules(Workspace workspace) {
        return CheckRun.of(workspace, (outcome, target) -> outcome).result().findings().stream()
                .map(Finding::rule)
                .toList();
    }

    /** With further dimensions that have the same noise settings. */
    private static TestPack flooded(String... others) {
        TestPack pack = DemoPack.create().with(Registry.DENSITY_FUNCTION, "demo:realm", FLOOD);
        Stream.of(others).forEach(id -> pack.with(Registry.DIMENSION, id, dimension()));
        return pack;
    }

    private static String dimension() {
        return "{'type': 'demo:low', 'generator': {'type': 'noise', 'settings': 'demo:realm', 'biome_source': {'type': 'fixed', 'biome': 'demo:meadow'}}}";
    }
}
