package io.github.worldlint.linter.output;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.Worlds;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WrappingTest {
    @TempDir
    Path folder;

    @Test
    void aCommandStaysWholeAndAListItemHangs() {
        assertThat(Wrapping.wrap("Go and run `/tp @s 1 2 3`.\n- one two three four five", 20, 6, "| "))
                .isEqualTo("Go and run\n| `/tp @s 1 2 3`.\n| - one two three\n|   four five");
    }

    @Test
    void aClosingGameCommandStaysWhole() {
        assertThat(Wrapping.wrap("See: /execute in a:b run tp @s 1 2 3", 20, 0, ""))
                .isEqualTo("See:\n/execute in a:b run tp @s 1 2 3");
    }

    @Test
    void aRefusalIsWrappedToo() {
        String refusal = Cli.in(folder)
                .with("COLUMNS", "40")
                .live()
                .run("check", "--format", "xml")
                .err();
        assertThat(refusal.lines()).hasSizeGreaterThan(2).allMatch(line -> line.length() <= 40);
    }

    @Test
    void aBreakStartsNoWorkflowCommand() {
        assertThat(Wrapping.wrap("abcdefgh ::error", 10, 0, "")).isEqualTo("abcdefgh\n\\u003A:error");
    }

    @Test
    void onlyTheTextReportOnATerminalIsWrapped() {
        Worlds.withDensity("-1").writeTo(folder.resolve("pack"));
        Cli cli = Cli.in(folder).with("COLUMNS", "80").with("NO_COLOR", "1");
        String piped = cli.run("check").out();
        String concise = cli.run("check", "--format", "concise").out();
        assertThat(piped.lines()).anyMatch(line -> line.length() > 80);

        String shown = cli.live().run("check").out();
        assertThat(shown.lines())
                .allMatch(line -> line.length() <= 80 || line.contains("-->") || line.matches("[ |]+`[^`]*`\\.?"));
        assertThat(shown.replaceAll("[\\s|]", "")).isEqualTo(piped.replaceAll("[\\s|]", ""));
        assertThat(cli.run("check", "--format", "concise").out()).isEqualTo(concise);
    }
}
