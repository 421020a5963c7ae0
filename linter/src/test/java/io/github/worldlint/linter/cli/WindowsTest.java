package io.github.worldlint.linter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the tool does about Windows, as far as variables and properties can stand in for it. */
class WindowsTest {
    @TempDir
    Path root;

    @Test
    void onlyATerminalThatObeysEscapesGetsThem() {
        DemoPack.withMissingNoise().writeTo(root.resolve("pack"));
        Cli cli = Cli.in(root).live().with("OS", "Windows_NT").with("TERM", "xterm-256color");

        assertThat(cli.run("check", "pack").out()).contains("unbound-reference").doesNotContain("\u001b");
        assertThat(cli.run("--help").out()).doesNotContain("\u001b");
        assertThat(cli.run("check", "pack", "--color=always").out()).contains("\u001b");
        assertThat(cli.with("WT_SESSION", "1").run("check", "pack").out()).contains("\u001b");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            Windows 10, sun.stdout.encoding, cp850,   IBM850
            Windows 11, stdout.encoding,     cp437,   IBM437
            Windows 10, sun.stdout.encoding, cp65001, UTF-8
            Windows 11, stdout.encoding,     Cp1252,  UTF-8
            Windows 10, sun.stderr.encoding, cp850,   UTF-8
            Linux,      sun.stdout.encoding, ASCII,   UTF-8
            """)
    void aConsoleGetsItsCodePageAndAllElseUtf8(String system, String property, String value, String expected) {
        Properties properties = new Properties();
        properties.putAll(Map.of("os.name", system, "native.encoding", "Cp1252", property, value));
        assertThat(Terminal.charsetOf("stdout", properties).name()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HEAD   | diff --against HEAD     | cmd /c ""w.cmd" diff --against HEAD^"        | HEAD^
            HEAD   | diff --against=HEAD     | cmd /c ""w.cmd" diff --against=HEAD^^ pack"  | HEAD^^
            main2  | diff --against main2    | cmd /c w diff --against main^2               | main^2
            HEAD   | diff --against HEAD     | cmd /c w diff --against HEAD                 | HEAD
            HEAD   | diff --against "HEAD"   | cmd                                          | HEAD
            HEAD^  | diff --against "HEAD^"  | cmd                                          | HEAD^
            HEAD~1 | diff --against HEAD~1   | cmd                                          | HEAD~1
            """)
    void aCaretIsPutBackWhereTheTypedLineIsKnown(String given, String arguments, String line, String meant) {
        assertThat(CmdCarets.restore(given, Map.of("WORLDLINT_CMD_ARGUMENTS", arguments, "WORLDLINT_CMD_LINE", line)))
                .isEqualTo(meant);
    }

    @Test
    void aHeadThatMayHaveLostItsCaretIsRefused() {
        Cli.Run run = Cli.in(root)
                .with("WORLDLINT_CMD_ARGUMENTS", "diff --against HEAD")
                .with("WORLDLINT_CMD_LINE", "cmd")
                .run("diff", "--against", "HEAD");
        assertThat(run.err()).contains("--against \"HEAD^\"");
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../worldlint", "src/main/resources/io/github/worldlint/linter/init/pre-commit.sh"})
    void preCommitCanFindTheShellOfOurScripts(String script) throws IOException {
        assertThat(Files.readString(Path.of(script))).startsWith("#!/usr/bin/env sh\n");
    }

    @Test
    void bothLaunchersGiveJavaTheSameOptions() throws IOException {
        assertThat(javaOptions("../worldlint.cmd")).isNotEmpty().isEqualTo(javaOptions("../worldlint"));
    }

    private static Set<String> javaOptions(String launcher) throws IOException {
        return Pattern.compile("-X[\\w:+-]+(=\\d+)?|-Dworldlint.compiler=\\w+")
                .matcher(Files.readString(Path.of(launcher)))
                .results()
                .map(match -> match.group())
                .collect(Collectors.toSet());
    }
}
