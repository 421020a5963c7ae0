package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A pack's links and settings must not get another file overwritten, created or quoted. */
class NoHarmTest {
    private static final String PRIVATE = "A=1\nTOKEN=hunter2\n";

    @TempDir
    Path root;

    private Path top;
    private Cli cli;

    @BeforeEach
    void start() {
        top = root.resolve("repo");
        cli = Cli.in(top)
                .write(".git/config", PRIVATE)
                .write("../private.env", PRIVATE)
                .write("notes.txt", PRIVATE);
        TestPack.create().writeTo(top.resolve("pack"));
    }

    @AfterEach
    void nothingElseWasTouched() {
        assertThat(root.toFile().list()).containsExactlyInAnyOrder("repo", "private.env");
        assertThat(top.resolve(".git").toFile().list()).containsExactly("config");
        Stream.of("../private.env", ".git/config", "notes.txt")
                .forEach(file -> assertThat(top.resolve(file)).hasContent(PRIVATE));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../../private.env",
                "../../new/file",
                "../.git/config",
                "../.git/new",
                "../notes.txt",
                "data/a.json"
            })
    void theSettingsCannotSteerAWrite(String path) {
        cli.write("pack/worldlint.toml", "[baseline]\nfile = '" + path + "'");
        assertThat(cli.run("snapshot").exitCode()).isEqualTo(2);
        cli.write("pack/worldlint.toml", "accepted = '" + path + "'");
        assertThat(cli.run("check", "--accept").exitCode()).isEqualTo(2);
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @ValueSource(strings = {"../../private.env", "../.git/config", "../notes.txt"})
    void aLinkIsNeitherWrittenThroughNorQuoted(String target) throws IOException {
        Map<String, String> commands = Map.of(
                "worldlint.toml", "check",
                "worldlint.baseline", "snapshot",
                "worldlint-accepted.json", "check --accept",
                "report.html", "check --report pack/report.html");
        for (Map.Entry<String, String> command : commands.entrySet()) {
            Path link = Files.createSymbolicLink(top.resolve("pack/" + command.getKey()), Path.of(target));
            Cli.Run run = cli.run(command.getValue().split(" "));
            assertThat(run.exitCode()).as("%s", run).isEqualTo(2);
            assertThat(run + " " + cli.run("check") + cli.run("diff")).doesNotContain("hunter2", "TOKEN");
            Files.delete(link);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkedFolderDoesNotLeadAWriteOutside() throws IOException {
        Files.createSymbolicLink(top.resolve("out"), root);
        cli.write("worldlint.toml", "accepted = 'out/a.json'\n[baseline]\nfile = 'out/a.baseline'");
        assertThat(cli.run("snapshot").err()).contains("not among the project's files");
        assertThat(cli.run("snapshot", "--baseline=out/b.baseline").exitCode()).isEqualTo(2);
        assertThat(cli.run("check", "--accept").exitCode()).isEqualTo(2);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linkedSettingsApplyWithoutBeingQuoted() throws IOException {
        Files.createSymbolicLink(top.resolve("pack/worldlint.toml"), Path.of("../shared.toml"));
        assertThat(cli.run("check").err()).contains("leads to no file");
        cli.write("shared.toml", "fail-on = 'warning'\n[dimensions.'demo:gone'] # hunter2");
        Cli.Run run = cli.run("check");
        assertThat(run.out()).contains("worldlint.toml:2").doesNotContain("hunter2");
        assertThat(run.exitCode()).isOne();
    }

    @Test
    void theFlagReplacesOnlyABaseline(@TempDir Path elsewhere) throws IOException {
        assertThat(cli.run("snapshot", "--baseline=../private.env").err()).contains("is not a baseline");
        Path file = elsewhere.resolve("a.baseline");
        assertThat(cli.run("snapshot", "--baseline=" + file).exitCode()).isZero();
        String written = Files.readString(file);
        Files.writeString(file, "\uFEFF<<<<<<< HEAD\r\n" + written + "=======\n");
        assertThat(cli.run("snapshot", "--baseline=" + file).exitCode()).isZero();
        assertThat(file).content().isEqualTo(written);
    }
}
