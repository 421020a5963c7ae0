package io.github.worldlint.linter.output;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reports as a CI job gets them from the command line. */
class ReportFileTest {
    private static final String HILLS = "data/demo/worldgen/density_function/realm.json";

    @TempDir
    Path folder;

    @BeforeEach
    void writePack() {
        DemoPack.withMissingNoise().writeTo(folder.resolve("packs/demo"));
    }

    @ParameterizedTest
    @EnumSource
    void oneRunWritesTheFileAndPrintsTheText(Format format) throws IOException {
        Cli cli = Cli.in(folder);
        Cli.Run run = cli.run("check", "--format=" + format, "--output=reports/résumé 1");
        assertThat(run).isEqualTo(cli.run("check"));
        assertThat(run.exitCode()).isOne();
        assertThat(Files.readString(folder.resolve("reports/résumé 1")))
                .isEqualTo(cli.run("check", "--format=" + format).out());
    }

    @Test
    void aRunThatChecksNothingLeavesNoEarlierReport() {
        Cli.Run run =
                Cli.in(folder).write("out.json", "[]").run("check", "missing", "--format=gitlab", "--output=out.json");
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(folder.resolve("out.json")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "my-pack.ZIP",
                "worldlint.toml",
                "packs/demo/pack.mcmeta",
                "packs/demo/" + HILLS,
                "packs/demo/old/" + HILLS
            })
    void aSlipCostsNoFileOfAPack(String file) {
        Cli.Run run = Cli.in(folder).write(file, "Mine").run("check", "--format=json", "--output", file);
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("Name another file.");
        assertThat(folder.resolve(file)).hasContent("Mine");
    }

    @Test
    void theFileNeedsItsFormat() {
        assertThat(Cli.in(folder).run("check", "--output=out.sarif").err()).contains("needs the --format");
        assertThat(folder.resolve("out.sarif")).doesNotExist();
    }

    @Test
    void annotationsAddToTheJobSummary() {
        Cli cli = Cli.in(folder).with("GITHUB_STEP_SUMMARY", "summary").write("summary", "Earlier\n");
        IntStream.range(0, 12).forEach(i -> cli.write("packs/demo/data/demo/worldgen/noise/n" + i + ".json", "{"));
        cli.run("check", "--format=json");
        assertThat(folder.resolve("summary")).hasContent("Earlier");

        assertThat(cli.run("check", "--format=github").out()).contains("See the job summary for the rest: 3 errors.");
        assertThat(folder.resolve("summary"))
                .content()
                .startsWith("Earlier\n## worldlint: failed")
                .contains("3 findings without an annotation");

        Cli.Run unwritable = cli.with("GITHUB_STEP_SUMMARY", "packs").run("check", "--format=github");
        assertThat(unwritable.out()).contains("See the log for the rest");
        assertThat(unwritable.err()).contains("The job summary packs cannot be written");
    }

    @ParameterizedTest
    @EnumSource(names = {"SARIF", "GITHUB", "GITLAB", "JUNIT"})
    void pathsForCiStartFromTheRepository(Format format) throws IOException {
        Files.createDirectories(folder.resolve(".git"));
        for (String start : List.of(".", "packs", "packs/demo", "packs/demo/data/demo", "tools")) {
            Cli cli = Cli.in(Files.createDirectories(folder.resolve(start).normalize()))
                    .with("WORLDLINT_CACHE_DIR", folder.resolve(".cache").toString());
            assertThat(cli.run("check", folder.resolve("packs/demo").toString(), "--format=" + format)
                            .out())
                    .containsPattern("(\"uri\": \"|\"path\": \"|file=\"?)packs/demo/" + HILLS);
        }
    }
}
