package io.github.worldlint.linter.diff;

import static io.github.worldlint.linter.diff.Project.BASELINE;
import static io.github.worldlint.linter.diff.Project.DATA;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.Against;
import io.github.worldlint.linter.SnapshotResult;
import io.github.worldlint.linter.Worldlint;
import io.github.worldlint.linter.testing.Cli.Run;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateTest {
    private static final String CHANGED = "error terrain-changed";

    private Project project;

    @BeforeEach
    void record(@TempDir Path folder) {
        project = new Project(folder).delete(Project.STAND_IN).snapshot();
    }

    @Test
    void checkFailsOnAChangeUntilTheCommandThatItNamesIsRun() {
        assertThat(project.run("check").out()).containsPattern("Baseline: identical in \\d+ chunks");
        project.raise(0.024);
        String baseline = project.read(BASELINE);
        Run failed = project.run("check", "--format=json", "--accept");
        assertThat(failed.exitCode()).isEqualTo(1);
        assertThat(failed.rules()).containsExactly(CHANGED);
        assertThat(failed.findings().get(0).get("file").asText()).isEqualTo(Project.DEPTH);
        assertThat(failed.findings().get(0).get("message").asText()).contains("`worldlint snapshot pack`");
        assertThat(project.read(BASELINE)).isEqualTo(baseline);
        assertThat(project.snapshot().run("check").exitCode()).isZero();
    }

    @Test
    void aBaselineInThePackCausesNoFinding() {
        List<String> with = project.run("check", "--format=json").rules();
        assertThat(project.delete(BASELINE).run("check", "--format=json").rules())
                .isEqualTo(with);
    }

    @Test
    void theCommandKeepsTheFlagsThatTheBaselineWasRecordedWith() {
        project.cli.write("worldlint.toml", "[baseline]\nmap = false");
        project.snapshot("--seed=-5", "--chunks=2", "--baseline=it's.txt").raise(0.024);
        assertThat(project.run("diff", "--baseline=it's.txt").out())
                .contains("`worldlint snapshot pack --baseline 'it'\\''s.txt' --seed=-5 --chunks=2`");
    }

    @Test
    void checkLeavesTheComparisonOutWithoutProbesOrWithTheRuleOff() {
        project.raise(0.024);
        assertThat(project.run("check", "--no-probe").exitCode()).isZero();
        assertThat(project.settings("[rules]\nterrain-changed = \"off\"")
                        .run("check")
                        .out())
                .doesNotContain("Baseline");
    }

    @ParameterizedTest
    @CsvSource({
        "height = 4, 0",
        "height = 3, 1",
        "mean-height = 3, 1",
        "mean-height = 3.2, 0",
        "seam = 4, 0",
        "seam = 2, 1",
        "chunks = 99, 1",
        "chunks = 100, 0",
        "blocks = 2, 1",
        "blocks = 10, 0",
        "biomes = 0, 0"
    })
    void aChangePassesWithinTheTolerance(String tolerance, int exitCode) {
        Run run = project.settings("[baseline.tolerance]\n" + tolerance)
                .raise(0.024)
                .json("");
        assertThat(run.exitCode()).as("%s", run).isEqualTo(exitCode);
        assertThat(Project.land(run).get("status").asText()).isEqualTo(exitCode == 0 ? "tolerated" : "changed");
    }

    @Test
    void aCachedCheckSeesANewTolerance() {
        assertThat(project.settings("[baseline.tolerance]\nheight = 8")
                        .raise(0.024)
                        .run("check")
                        .exitCode())
                .isZero();
        assertThat(project.settings("[baseline.tolerance]\nheight = 8\nseam = 1")
                        .run("check")
                        .out())
                .contains("Beyond the tolerance: seam is 4, above 1.");
    }

    @Test
    void pinnedPlacesAreSampled() {
        project.settings("[[baseline.places]]\nx = -17\nz = 4000\nseed = 99").snapshot();
        assertThat(project.read(BASELINE).lines().filter(line -> line.startsWith(" chunk pinned seed=99 ")))
                .hasSize(18)
                .anyMatch(line -> line.contains(" x=-2 z=250 "));
        assertThat(project.run("check", "--show-settings").out())
                .contains("[[baseline.places]]\nseed = 99\nx = -17\nz = 4000\nradius = 1\n");
        assertRefused(
                project.settings("[[baseline.places]]\nx = 0\nz = 0\ndimension = \"tiny:lnad\"")
                        .run("snapshot"),
                "tiny:lnad");
    }

    @Test
    void otherSamplingSettingsAreRefused() {
        assertRefused(project.run("diff", "--chunks=11"), "10 chunks a seed, not 11");
        assertRefused(project.run("diff", "--seed=8"), "the seeds [7], not [8]");
        assertThat(project.run("check", "--seed=8", "--chunks=2").exitCode())
                .as("these are the probes' flags")
                .isZero();
        assertRefused(project.settings("[[baseline.places]]\nx = 0\nz = 0").run("check"), "other places");
    }

    @Test
    void aMissingBaselineIsNoPass() {
        assertRefused(project.delete(BASELINE).run("diff"), "There is no baseline pack/worldlint.baseline");
        assertRefused(
                project.settings("file = \"terrain/{pack}.baseline\"").run("check"),
                "There is no baseline terrain/pack.baseline");
        assertThat(project.snapshot().run("check").exitCode()).isZero();
    }

    @Test
    void aDamagedBaselineStopsTheCheckAndIsKept() {
        String damaged = project.edit(BASELINE, "grass_block", "podzol").read(BASELINE);
        assertRefused(project.run("check", "--accept"), "is damaged");
        assertRefused(project.run("diff", "--exit-zero"), "is damaged");
        assertRefused(project.run("diff", "--against=old", "--report=" + BASELINE), ".html");
        assertThat(project.read(BASELINE)).isEqualTo(damaged);
        assertThat(project.snapshot().run("diff").exitCode()).isZero();
    }

    @Test
    void aPackThatDoesNotLoadIsNeitherIdenticalNorRecorded() {
        String baseline = project.read(BASELINE);
        project.edit(DATA + "worldgen/placed_feature/ferns.json", "in_square", "in_circle");
        for (String command : List.of("diff", "check")) {
            Run run = project.run(command);
            assertThat(run.exitCode()).isEqualTo(1);
            assertThat(run.out()).contains("unknown-type", "not compared").doesNotContain("identical");
        }
        assertRefused(project.run("snapshot"), "does not load");
        assertThat(project.read(BASELINE)).isEqualTo(baseline);
        assertRefused(project.cli.run("diff", "old", "--against=pack"), "pack does not load");
        assertThat(project.settings("[rules]\nunknown-type = \"off\"")
                        .run("diff")
                        .out())
                .contains("identical");
    }

    @Test
    void aDimensionThatCannotBeGeneratedIsNeitherIdenticalNorRecordedUnlessLeftOut() {
        project.edit(Project.DEPTH, "\"gradient\"", "\"somemod:slope\"");
        assertRefused(project.run("diff"), "tiny:land cannot be generated");
        assertRefused(project.run("check"), "tiny:land cannot be generated");
        assertRefused(project.run("snapshot"), "tiny:land cannot be generated");
        assertRefused(project.cli.run("diff", "old", "--against=pack"), "tiny:land of pack cannot be generated");
        project.settings("[dimensions.\"tiny:land\"]\nprobe = false").snapshot();
        assertThat(Project.land(project.json("")).get("status").asText()).isEqualTo("skipped");
        assertRefused(
                project.edit(Project.DEPTH, "\"somemod:slope\"", "\"gradient\"")
                        .settings("")
                        .run("diff"),
                "The baseline holds no chunks of tiny:land");
    }

    @Test
    void terrainThatNeedsMissingGameDataIsNoPass() {
        project.edit(Project.DEPTH, "tiny:hills", "minecraft:overworld/offset");
        assertRefused(project.run("diff"), "game's data");
        assertRefused(project.run("snapshot"), "game's data");
    }

    @Test
    void aSnapshotReplacesNoFileOfAPack() {
        assertRefused(project.run("snapshot", "--baseline=pack/pack.mcmeta"), "no place for a baseline");
        assertRefused(project.run("snapshot", "--baseline=" + Project.DEPTH), "no place for a baseline");
        assertThat(project.run("diff").exitCode()).isZero();
    }

    @Test
    void eachPackOfARepositoryHasItsOwnBaseline() {
        SnapshotResult result = Worldlint.snapshot(project.cli.request());
        assertThat(result.files())
                .containsExactlyInAnyOrder(
                        project.root.resolve(BASELINE), project.root.resolve("old/worldlint.baseline"));
        project.raise(0.024);
        assertThat(Worldlint.diff(project.cli.request(), Against.baseline())
                        .check()
                        .findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.at().file().name()).isEqualTo(Project.DEPTH));
        assertRefused(project.settings("file = \"one.baseline\"").cli.run("snapshot"), "would share the baseline");
    }

    @Test
    void aDiffDoesNotCallOtherRulesSuppressionsUnused() {
        assertThat(project.settings("[[suppress]]\nrule = \"dead-branch\"\nreason = \"Meant.\"")
                        .json("")
                        .rules())
                .isEmpty();
    }

    private static void assertRefused(Run run, String words) {
        assertThat(run.exitCode()).as("%s", run).isEqualTo(2);
        assertThat(run.out() + run.err()).contains(words).doesNotContain("Terrain is identical");
    }
}
