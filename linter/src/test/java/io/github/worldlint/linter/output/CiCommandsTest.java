package io.github.worldlint.linter.output;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.github.worldlint.linter.testing.CiCommands;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A pack's text starts no CI command, on either stream. */
class CiCommandsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void inAnyPartOfAFinding(Format format) {
        for (String command : CiCommands.SAMPLES) {
            String text = command + "\n" + command;
            SourceFile file = new SourceFile(command, command, SourceFile.Owner.CHECKED, text);
            // The marked span may start or end inside the command.
            for (int cut = 0; cut < command.length(); cut++) {
                Location at = new Location(file, Pointer.ROOT.child(command), cut, cut + 1);
                Finding finding = Rules.byId("invalid-value")
                        .orElseThrow()
                        .error(at, text, text)
                        .withNote(text, at);
                CiCommands.assertNoneIn(
                        format.render(Findings.result(List.of(Collections.nCopies(12, finding)), text)));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void inAPacksKeysIdsNamesAndLines(Format format) throws JsonProcessingException {
        Cli cli = Cli.in(folder);
        DemoPack.create().writeTo(folder.resolve("##[group]pack"));
        int number = 0;
        for (String command : CiCommands.SAMPLES) {
            String quoted = Cli.JSON.writeValueAsString("\n" + command);
            String data = "##[group]pack/data/demo/worldgen/density_function/";
            cli.write(data + "id" + ++number + ".json", quoted)
                    .write(data + "key" + number + ".json", "{\"type\": \"abs\", \"input\": 1, " + quoted + ": 1}")
                    .write(data + "line" + number + ".json", command);
        }
        cli.write("##[group]pack/data/demo/worldgen/noise/##[error]x.json", "{}");

        for (String command : List.of("check", "diff --against=vanilla")) {
            Cli.Run run = cli.run((command + " --format=" + format).split(" "));
            assertThat(run.exitCode()).isPositive();
            assertThat(run.out()).contains("group");
            CiCommands.assertNoneIn(run.out() + run.err());
        }
    }

    @Test
    void jsonKeepsItsValues() throws JsonProcessingException {
        String problem = String.join(" \\", CiCommands.SAMPLES);
        String json = Format.JSON.render(
                Findings.result(List.of(List.of(Findings.at("a", Severity.ERROR, "invalid-value", problem)))));
        assertThat(Cli.JSON.readTree(json).at("/findings/0/message").asText()).startsWith(problem);
    }

    @Test
    void inAFailureOrItsStackTrace() {
        DemoPack.create().writeTo(folder.resolve("pack"));
        for (String command : CiCommands.SAMPLES) {
            Cli cli = Cli.in(folder)
                    .with("WORLDLINT_DEBUG", "1")
                    .write("worldlint.toml", "\"\\n" + command + "\" = 1\n" + command);
            for (Cli.Run run : List.of(cli.run("check"), cli.run("check", "--format", "\n" + command))) {
                assertThat(run.exitCode()).isEqualTo(2);
                CiCommands.assertNoneIn(run.out() + run.err());
            }
            Cli.Run missing = cli.run("check", "--", "a\n" + command);
            assertThat(missing.err()).contains("WorldlintException");
            CiCommands.assertNoneIn(missing.err());
        }
    }

    @Test
    void inTheSettingsThatAreShown() {
        DemoPack.create().writeTo(folder.resolve("pack"));
        String shown = Cli.in(folder)
                .write("worldlint.toml", "[[suppress]]\nrule = \"dead-branch\"\nreason = \"##[error]x\"")
                .run("check", "--show-settings")
                .out();
        assertThat(shown).contains("\"##\\u005Berror]x\"");
    }

    @Test
    void ordinaryTextIsLeftAlone() {
        String text = "[\"#minecraft:logs\"] a::b ## c [d] --with demo:section_starts";
        assertThat(Printable.line(text)).isEqualTo(text);
    }
}
