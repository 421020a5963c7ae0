package io.github.worldlint.linter.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.check.CheckRun;
import io.github.worldlint.linter.check.FixRun;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.testing.OldPack;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixTest {
    private static final String HILLS = "data/demo/worldgen/noise/hills.json";
    private static final String SOUND = "{\"base_octave\": -6, \"octave_count\": 2}";
    private static final String FAULTY = SOUND.replace("-6", "\"-6\"");

    @TempDir
    Path root;

    private Cli.Run check(String... more) {
        return Cli.in(root)
                .run(Stream.concat(Stream.of("check", "--no-probe"), Stream.of(more))
                        .toArray(String[]::new));
    }

    private Path write(TestPack pack) {
        return pack.writeTo(root.resolve("pack"));
    }

    /** Each turns the text of a healthy file into one with a slip that has a certain remedy, wherever its pattern is. */
    private static final List<List<String>> SLIPS = List.of(
            List.of("(?<=[\\de\"])(?=\\s*})", ","),
            List.of(",(?=\\s+\"\\w+\":)", ""),
            List.of("\"(type|noise|axis)\":", "$1:"),
            List.of("\"(demo:\\w+)\"(?=,)", "'$1'"),
            List.of("(?<=: )true", "True"),
            List.of("(?<=: )0\\.7", ".7"),
            List.of("(?<=\"(?:min_y|height|sea_level|base_octave)\": )(-?\\d+)", "\"$1\""),
            List.of("\"(xz_scale|default_block|octave_count)\"", "\"$1s\""),
            List.of("\"from_value\"", "\"fromValue\""),
            List.of("(\"sea_level\": 20)", "$1, $1"));

    @Test
    void slipsAreUndoneByteForByteAndASecondRunChangesNothing() throws IOException {
        Random random = new Random(17);
        Path healthy = DemoPack.create().writeTo(root.resolve("healthy"));
        int fixed = 0;
        for (int round = 0; round < Integer.getInteger("worldlint.mutations", 4000) / 400; round++) {
            String name = "pack" + round;
            TestPack faulty = DemoPack.create();
            Map<String, byte[]> expected = new HashMap<>();
            for (String path : DemoPack.create().build().jsonPaths()) {
                String mark = random.nextBoolean() ? "\uFEFF" : "";
                String text =
                        Files.readString(healthy.resolve(path)).replace("\n", random.nextBoolean() ? "\r\n" : "\n");
                expected.put(path, (mark + text).getBytes(StandardCharsets.UTF_8));
                for (List<String> slip : SLIPS) {
                    text = Pattern.compile(slip.get(0))
                            .matcher(text)
                            .replaceAll(found -> random.nextInt(5) == 0 ? slip.get(1) : "$0");
                }
                faulty.text(path, mark + text);
            }
            faulty.writeTo(root.resolve(name));

            Cli.Run first = check(name, "--fix", "--format", "json");

            assertThat(first.findings()).as("round %d", round).isEmpty();
            expected.forEach((path, bytes) ->
                    assertThat(root.resolve(name).resolve(path)).as(name).hasBinaryContent(bytes));
            assertThat(check(name, "--fix", "--format", "json").json().get("fixed"))
                    .isEmpty();
            fixed += first.json().get("fixed").size();
        }
        assertThat(fixed).isGreaterThan(30);
    }

    @Test
    void aPlainCheckCountsWhatAFixThenReports() {
        Path pack = write(DemoPack.withMissingNoise().text(HILLS, FAULTY));
        assertThat(check("pack").out()).contains("`worldlint check --fix` can fix 1 finding.");
        assertThat(check("pack", "--format", "json").json().findValuesAsText("fix"))
                .containsExactly("Remove the quotes");
        assertThat(pack.resolve(HILLS)).hasContent(FAULTY);

        Cli.Run run = check("pack", "--fix");

        assertThat(run.out())
                .contains(
                        "Fixed 1 finding in 1 file:\n  pack/" + HILLS + ": Remove the quotes\n",
                        "Did you mean `demo:hills`?",
                        ": 1 error");
        assertThat(run.exitCode()).isEqualTo(1);
    }

    @Test
    void insertedLinesEndAsTheFilesDo() {
        String feature = "data/demo/worldgen/configured_feature/a.json";
        Path pack = write(OldPack.create(61, 61).text(feature, "{\r\n\t\"type\": \"no_op\"\r\n}\r\n"));

        check("pack", "--fix");

        assertThat(pack.resolve(feature))
                .content()
                .isEqualTo("{\r\n\t\"type\": \"no_op\",\r\n\t\"config\": {}\r\n}\r\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"a": {"base_octave": -6 "octave_count": 2}
            {"base_octave": -6, "octave_count": 02}
            {"base_octave": -6, "amplitude_modifiers": [1 000]}
            {"base_octave": -6, "base_octave": -5}
            {"base_octave": -6 /* wide */}
            """)
    void whatHasSeveralRemediesIsLeft(String text) {
        Path pack = write(DemoPack.create().text(HILLS, text));

        assertThat(check("pack", "--fix", "--fail-on", "warning").exitCode()).isEqualTo(1);
        assertThat(pack.resolve(HILLS)).hasContent(text);
    }

    @Test
    void aFixMustSuitEveryReleaseThatReadsTheFile() {
        String old = "{\"type\": \"abs\", \"argument\": 1}";
        String shared = "data/demo/worldgen/density_function/shared.json";
        String own = "new/data/demo/worldgen/density_function/own.json";
        Path pack = write(TestPack.create()
                .metadata("{" + OldPack.formats(107, 121)
                        + ", 'overlays': {'entries': [{'directory': 'new', 'min_format': 121, 'max_format': 121}]}}")
                .text(shared, old)
                .text(own, old)
                .json("new/" + HILLS, SOUND)
                .json(
                        "data/demo/worldgen/density_function/both.json",
                        "{'type': 'clamp', 'input': 0, 'min': '0', 'max': 1}"));

        check("pack", "--fix", "--release", "26.3");

        assertThat(pack.resolve(shared)).hasContent(old);
        assertThat(pack.resolve(own)).hasContent(old.replace("argument", "input"));
        assertThat(pack.resolve("data/demo/worldgen/density_function/both.json"))
                .content()
                .contains("\"min\": 0");
    }

    @Test
    void aFixMustSuitEveryLoader() {
        // Only NeoForge reads the wrapped value.
        String wrapped = "{\"neoforge:conditions\": [], \"neoforge:value\": " + FAULTY + ", \"base_octave\": -6}";
        Path pack = write(DemoPack.create().onNeoForge().text(HILLS, wrapped));
        assertThat(check("pack", "--loader", "neoforge").out()).contains("can fix 1 finding");

        check("pack", "--fix", "--loader", "fabric", "--loader", "neoforge");

        assertThat(pack.resolve(HILLS)).hasContent(wrapped);
    }

    @Test
    void dependenciesAndArchivesAreLeftAlone() throws IOException {
        Path base = DemoPack.create().text(HILLS, FAULTY).writeTo(root.resolve("base"));
        byte[] zip = Files.readAllBytes(
                TestPack.create().text(HILLS.replace("hills", "dales"), FAULTY).zipTo(root.resolve("pack.zip")));
        assertThat(check("pack.zip", "--with", "base").out()).doesNotContain("--fix");

        Cli.Run run = check("pack.zip", "--with", "base", "--fix");

        assertThat(run.out()).contains("Not fixed: pack.zip: an archive is never changed");
        assertThat(root.resolve("pack.zip")).hasBinaryContent(zip);
        assertThat(base.resolve(HILLS)).hasContent(FAULTY);
    }

    @Test
    void whatIsAcceptedOrSuppressedStays() {
        Path pack = write(DemoPack.create().text(HILLS, FAULTY));
        check("pack", "--accept");
        check("pack", "--fix");
        assertThat(pack.resolve(HILLS)).hasContent(FAULTY);

        // Renaming the key would move the suppressed place.
        String nested = "{\"type\": \"abs\", \"inputs\": {\"type\": \"abs\", \"input\": 1, \"wobble\": 1}}";
        String function = "data/demo/worldgen/density_function/realm.json";
        write(DemoPack.create()
                .text(function, nested)
                .text("worldlint.toml", "[[suppress]]\nrule = 'unknown-field'\nreason = 'Meant'\n"));
        assertThat(check("pack", "--fix").out()).contains("1 suppressed");
        assertThat(pack.resolve(function)).hasContent(nested);
    }

    @Test
    void bytesThatAreNotUtf8AreNotLost() {
        byte[] latin = FAULTY.replace("{", "{\"_note\": \"caf\u00e9\", ").getBytes(StandardCharsets.ISO_8859_1);
        Path pack = write(DemoPack.create().bytes(HILLS, latin));

        Cli.Run run = check("pack", "--fix", "--format", "json");

        assertThat(run.json().get("notFixed").toString()).contains("not valid UTF-8");
        assertThat(run.json().get("fixed")).isEmpty();
        assertThat(run.rules()).contains("error invalid-value");
        assertThat(pack.resolve(HILLS)).hasBinaryContent(latin);
    }

    @Test
    void aFileThatIsSavedMeanwhileStays() {
        Path pack = write(DemoPack.create().text(HILLS, FAULTY));
        Request request = Cli.in(root).request().packs(List.of(pack)).probe(false);
        try (Workspace workspace = Workspace.open(request)) {
            FixRun run = FixRun.of(workspace, request, each -> {
                CheckRun check = CheckRun.of(each, (outcome, target) -> outcome);
                AtomicFiles.write(pack.resolve(HILLS), FAULTY + " ");
                return check;
            });

            assertThat(run.result().notFixed())
                    .singleElement()
                    .asString()
                    .contains("differs from the version that was checked");
        }
        assertThat(pack.resolve(HILLS)).content().isEqualTo(FAULTY + " ");
    }

    @Test
    void linksAndPermissionsAreKept() throws IOException {
        assumeTrue(FileSystems.getDefault().supportedFileAttributeViews().contains("posix"));
        Path pack = write(DemoPack.create()
                .without(HILLS)
                .text("shared/hills.json", FAULTY)
                .json("fabric.mod.json", "{'id': 'demo'}"));
        Path real = Files.setPosixFilePermissions(
                pack.resolve("shared/hills.json"), PosixFilePermissions.fromString("rw-rw----"));
        Files.createDirectories(pack.resolve(HILLS).getParent());
        Files.createSymbolicLink(pack.resolve(HILLS), real);

        check("pack", "--fix");

        assertThat(pack.resolve(HILLS)).isSymbolicLink();
        assertThat(real).hasContent(SOUND);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-rw----");
    }

    @Test
    void itDoesNotGoWithWatch() {
        assertThat(check("--fix", "--watch").err()).contains("Choose one");
    }

    @Test
    void theLastStrayPropertyTakesItsBracesAlong() {
        String file = "data/demo/worldgen/material_rule/mud.json";
        String sound = "{\"type\": \"block\", \"result_state\": {\"id\": \"mud\"}}";
        Path pack = write(DemoPack.create()
                .text(file, sound.replace("}}", ", \"properties\": {\"axis\": \"y\", \"snowy\": \"false\"}}}")));

        assertThat(check("pack", "--fix").out()).contains("Fixed 2 findings");
        assertThat(pack.resolve(file)).hasContent(sound);
    }
}
