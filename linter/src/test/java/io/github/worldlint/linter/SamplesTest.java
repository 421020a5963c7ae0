package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.Samples;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SamplesTest {
    @TempDir
    Path folder;

    private static Cli.Run check(Cli cli, String sample) {
        return cli.run("check", Samples.path(sample), "--format", "json");
    }

    private static void assertProbedWithoutFindings(Cli.Run run, String dimension) {
        assertThat(run.findings()).isEmpty();
        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(run.json().at("/dimensions/0/id").asText()).isEqualTo(dimension);
        assertThat(run.json().at("/dimensions/0/chunks").asInt()).isPositive();
    }

    @Test
    void highlandsIsCleanWithoutGameData() {
        assertProbedWithoutFindings(check(Cli.in(folder), "highlands"), "highlands:highlands");
    }

    @Test
    void brokenShowsEveryFaultInOneRunWithoutGameData() {
        Cli.Run run = check(Cli.in(folder), "broken");
        assertThat(run.exitCode()).as(run.err()).isEqualTo(1);
        assertThat(run.rules())
                .containsExactlyInAnyOrder(
                        "error json-syntax",
                        "error unknown-type",
                        "error missing-field",
                        "error unbound-reference",
                        "error reference-cycle",
                        "error void-terrain");
    }

    @Test
    void lakelandReshapesTheOverworld() {
        Cli cli = Cli.in(folder).withGameData();
        assertProbedWithoutFindings(check(cli, "lakeland"), "minecraft:overworld");
        assertThat(cli.run("chunk", Samples.path("lakeland"), "--at", "0,0", "--format", "hash")
                        .out())
                .isNotEmpty()
                .isNotEqualTo(
                        cli.run("chunk", "--at", "0,0", "--format", "hash").out());
    }
}
