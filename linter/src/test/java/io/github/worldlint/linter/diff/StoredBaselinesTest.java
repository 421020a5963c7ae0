package io.github.worldlint.linter.diff;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.Cli.Run;
import io.github.worldlint.linter.testing.Snapshots;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each fixture was written by the first release of its format. Never renew one: every later release has to read it as it is. */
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

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void thisMachineWritesTheSameBytes(int threads) {
        assertThat(Cli.in(folder)
                        .run(
                                "snapshot",
                                Project.FURNISHED.toAbsolutePath().toString(),
                                "--baseline=new.baseline",
                                "--threads=" + threads)
                        .exitCode())
                .isZero();
        assertThat(folder.resolve("new.baseline"))
                .hasSameBinaryContentAs(Project.FURNISHED.resolve("worldlint.baseline"));
    }

    @Test
    void aVersion1BaselineSaysWhatItLeavesOutAndIsNotRewritten() {
        Project project = new Project(folder);
        Project.copy(Project.FIXTURE, folder.resolve("pack"));
        project.edit(Project.DATA + "worldgen/placed_feature/ferns.json", "fern", "poppy");
        for (String command : List.of("diff", "check")) {
            Run run = project.run(command);
            assertThat(run.out()).contains("identical in").doesNotContain("terrain-changed");
            assertThat(run.out())
                    .containsIgnoringWhitespaces(
                            "Features and structures are left out, since the baseline is of format 1");
        }
        assertThat(folder.resolve(Project.BASELINE))
                .hasSameBinaryContentAs(Project.FIXTURE.resolve("worldlint.baseline"));
    }

    @Test
    void aVersion2BaselineStillMatchesItsPack() {
        Run run = Cli.in(folder).run("diff", Project.FURNISHED.toAbsolutePath().toString(), "--format=json");
        assertThat(run.exitCode()).as("%s", run).isZero();
        JsonNode land = Project.land(run);
        assertThat(land.get("summary").asText()).endsWith("with 5 features and 2 structures");
        assertThat(land.get("files")).isEmpty();
        assertThat(Project.each(land.at("/features/leftOut"), "name", "cause")).containsExactly("tiny:palms mod");
    }

    @Test
    void aVersion2BaselineStillSaysWhatChanged() {
        Project project = new Project(folder, Project.FURNISHED);
        Project.copy(Project.FURNISHED, folder.resolve("pack"));
        project.edit(Project.DATA + "worldgen/placed_feature/iron.json", "\"count\": 12", "\"count\": 6")
                .edit(Project.DATA + "worldgen/structure_set/wells.json", "16", "8");
        Snapshots.assertMatches("diff-contents.txt", project.run("diff").out());
        Snapshots.assertMatches(
                "diff-contents.md", project.run("diff", "--format=markdown").out());
    }

    @Test
    void theHighlandsSampleMatchesItsBaseline() throws IOException {
        Path sample = Path.of("../samples/highlands").toAbsolutePath();
        Run run = Cli.in(folder).run("diff", sample.toString());
        assertThat(run.out())
                .as("after editing the sample, run `./worldlint snapshot samples/highlands`; %s", run)
                .contains("Terrain is identical in")
                .doesNotContain("Changed files", "Not compared", "left out");
        assertThat(Files.size(sample.resolve("worldlint.baseline"))).isLessThan(200_000);
    }
}
