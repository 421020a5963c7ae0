package io.github.worldlint.linter.diff;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.Cli.Run;
import io.github.worldlint.linter.testing.Snapshots;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The fixture was written by the first release. Never renew it: every later release has to read it as it is. */
class StoredBaselinesTest {
    @TempDir
    Path folder;

    @Test
    void aVersion1BaselineStillMatchesItsPack() {
        Run run = Cli.in(folder).run("diff", Project.FIXTURE.toAbsolutePath().toString(), "--format=json");
        assertThat(run.exitCode()).as("%s", run).isZero();
        assertThat(Project.each(run.json().at("/comparisons/0/dimensions"), "id", "status"))
                .containsExactly("tiny:land identical", "tiny:yard skipped");
        assertThat(Project.land(run).get("files")).isEmpty();
        assertThat(Project.land(run).get("shifts")).isEmpty();
        assertThat(Project.land(run).at("/height/worst").asInt()).isZero();
        assertThat(run.json().at("/comparisons/0/notCompared")).isEmpty();
    }

    @Test
    void aVersion1BaselineStillSaysWhatChanged() {
        Project project = new Project(folder);
        Project.copy(Project.FIXTURE, folder.resolve("pack"));
        project.raise(0.024)
                .edit(Project.SURFACE, "iron_ore", "gold_ore")
                .edit(Project.DATA + "worldgen/placed_feature/ferns.json", "fern", "poppy");
        Snapshots.assertMatches("diff.txt", project.run("diff").out());
        Snapshots.assertMatches(
                "diff.md", project.run("diff", "--format=markdown").out());
    }

    @Test
    void thisMachineWritesTheSameBytes() {
        assertThat(Cli.in(folder)
                        .run("snapshot", Project.FIXTURE.toAbsolutePath().toString(), "--baseline=new.baseline")
                        .exitCode())
                .isZero();
        assertThat(folder.resolve("new.baseline"))
                .hasSameBinaryContentAs(Project.FIXTURE.resolve("worldlint.baseline"));
    }

    @Test
    void theHighlandsSampleMatchesItsBaseline() throws IOException {
        Path sample = Path.of("../samples/highlands").toAbsolutePath();
        Run run = Cli.in(folder).run("diff", sample.toString());
        assertThat(run.out())
                .as("after editing the sample, run `./worldlint snapshot samples/highlands`; %s", run)
                .contains("Terrain is identical in")
                .doesNotContain("Changed files", "Not compared");
        assertThat(Files.size(sample.resolve("worldlint.baseline"))).isLessThan(200_000);
    }
}
