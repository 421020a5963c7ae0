package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.schema.Registry;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProbingTest {
    @TempDir
    Path folder;

    @Test
    void aCrashThatTheStaticRulesForesawIsToldOnce() {
        DemoPack.create()
                .with(
                        Registry.DENSITY_FUNCTION,
                        "demo:realm",
                        DemoPack.HILLS.replace("'demo:hills'", "{'base_octave': -7}"))
                .writeTo(folder);

        Cli.Run run = Cli.in(folder).run("check", "--format", "json");

        assertThat(run.rules()).containsOnlyOnce("error generation-crash");
        assertThat(run.out()).contains("not probed, because it crashes the game");
        assertThat(run.exitCode()).isEqualTo(1);
    }

    @Test
    void structuresAreNotTriedInADimensionThatCrashes() {
        DemoPack.create()
                .with(
                        Registry.DENSITY_FUNCTION,
                        "demo:realm",
                        DemoPack.HILLS.replace("'demo:hills'", "{'base_octave': -7}"))
                .with(
                        Registry.STRUCTURE,
                        "demo:hut",
                        "{'type': 'igloo', 'biomes': 'demo:meadow', 'step': 'surface_structures', 'spawn_overrides': {}}")
                .with(
                        Registry.STRUCTURE_SET,
                        "demo:huts",
                        "{'structures': [{'structure': 'demo:hut', 'weight': 1}], 'placement': {'type': 'random_spread', 'spacing': 20, 'separation': 5, 'salt': 1}}")
                .writeTo(folder);

        Cli.Run run = Cli.in(folder).run("check");

        assertThat(run.out()).contains("generation-crash").doesNotContain("Not checked");
        assertThat(run.exitCode()).isEqualTo(1);
    }

    @Test
    void theFiguresOfADimensionSurviveTheCache() {
        DemoPack.create().writeTo(folder);
        Cli cli = Cli.in(folder);

        List<DimensionSummary> probed = Worldlint.check(cli.request()).dimensions();

        assertThat(probed.get(0).terrain().orElseThrow().surfaceHeights()).hasSizeGreaterThan(1);
        assertThat(cli.cacheFolder()).isNotEmptyDirectory();
        assertThat(Worldlint.check(cli.request()).dimensions()).isEqualTo(probed);
    }
}
