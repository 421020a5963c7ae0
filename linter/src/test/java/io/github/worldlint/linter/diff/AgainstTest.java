package io.github.worldlint.linter.diff;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.Cli.Run;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AgainstTest {
    private Project project;

    @BeforeEach
    void commit(@TempDir Path folder) throws Exception {
        project = new Project(folder.resolve("my packs"));
        project.settings("[dimensions.\"tiny:yard\"]\nprobe = false").cli.with("PATH", System.getenv("PATH"));
        git("init", "-q", "-b", "main");
        commitAll();
    }

    @Test
    void aRefIsComparedWithoutTouchingTheWorkTreeOrTheIndex() throws Exception {
        project.raise(0.024);
        git("add", ".");
        project.edit(Project.SURFACE, "grass_block", "podzol");
        byte[] index = Files.readAllBytes(project.root.resolve(".git/index"));
        String surface = project.read(Project.SURFACE);

        Run run = project.json("HEAD");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(Project.land(run)).isEqualTo(Project.land(project.json("old")));
        assertThat(run.json().at("/comparisons/0/notCompared")).isEmpty();
        assertThat(project.root.resolve(".git/index")).hasBinaryContent(index);
        assertThat(project.read(Project.SURFACE)).isEqualTo(surface);
    }

    @Test
    void itWorksFromASubfolderInAHooksEnvironment() throws Exception {
        git("tag", "-a", "v1", "-m", "v1");
        project.raise(0.024);
        commitAll();
        Cli hook = Cli.in(project.root.resolve("pack/data"))
                .with("PATH", System.getenv("PATH"))
                .with("WORLDLINT_CACHE_DIR", project.cli.cacheFolder().toString())
                .with("GIT_DIR", ".git")
                .with("GIT_WORK_TREE", ".")
                .with("GIT_INDEX_FILE", ".git/index");
        assertThat(hook.run("diff", "..", "--against=main").out()).contains("Terrain is identical");
        assertThat(hook.run("diff", "..", "--against=v1").out()).contains("tiny:land: the ground rose");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--output=written", "--help", "-h", "nowhere", "HEAD\nHEAD", "HEAD:pack", "", "$(touch written)"
            })
    void textThatNamesNoCommitIsRefused(String ref) {
        Run run = project.run("diff", "--against=" + ref);
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).containsAnyOf("is neither a pack, nor a git ref", "Expected parameter");
        assertThat(project.root.resolve("written")).doesNotExist();
        assertThat(project.root.resolve("pack/written")).doesNotExist();
    }

    @Test
    void aNameThatIsBothAPackAndARefMustBeSpeltOut() throws Exception {
        git("branch", "old");
        assertThat(project.run("diff", "--against=old").err()).contains("both a pack and a git ref", "./old", "old~0");
        assertThat(project.run("diff", "--against=./old").exitCode()).isZero();
        assertThat(project.run("diff", "--against=old~0").exitCode()).isZero();
    }

    @Test
    void aPackThatTheCommitLacksAddsItsDimensions() {
        Project.copy(project.root.resolve("old"), project.root.resolve("new"));
        assertThat(project.cli.run("diff", "new", "--against=HEAD").out())
                .contains("which has no pack at new", "tiny:land: added");
    }

    @Test
    void zippedDependenciesAreTakenFromTheCommitToo() throws Exception {
        project.delete(Project.DATA + "worldgen/noise/hills.json");
        TestPack.create()
                .with(Registry.NOISE, "tiny:hills", "{'base_octave': -7, 'octave_count': 2}")
                .zipTo(project.root.resolve("base.zip"));
        commitAll();
        TestPack.create()
                .with(Registry.NOISE, "tiny:hills", "{'base_octave': -6, 'octave_count': 2}")
                .zipTo(project.root.resolve("base.zip"));
        assertThat(project.run("diff", "--against=HEAD", "--with=base.zip").out())
                .contains("tiny:land: the ground", "base.zip/data/tiny/worldgen/noise/hills.json (edited)");
    }

    @Test
    void aZipAndVanillaCanBeComparedWith() {
        DemoPack.create().zipTo(project.root.resolve("release.zip"));
        assertThat(project.run("diff", "--against=release.zip").out())
                .contains("demo:realm: removed", "tiny:land: added");
        assertThat(Project.each(project.json("vanilla").json().at("/comparisons/0/dimensions"), "id", "status"))
                .containsExactly("tiny:land added", "tiny:yard added");
        assertThat(project.run("diff", "--against=vanilla", "--baseline=b").err())
                .contains("Choose one");
    }

    @Test
    void aHookJudgesTheStagedBaseline() throws Exception {
        project.delete(Project.STAND_IN).snapshot();
        commitAll();
        project.raise(0.024);
        git("add", "pack");
        project.snapshot();
        assertThat(project.cli.run("check", "--staged", "--format=json").rules())
                .containsExactly("error terrain-changed");
        git("add", "pack");
        assertThat(project.cli.run("check", "--staged", "--format=json").rules())
                .isEmpty();
    }

    private void commitAll() throws Exception {
        git("add", ".");
        git("commit", "-q", "-m", "Terrain");
    }

    private void git(String... arguments) throws Exception {
        ProcessBuilder git = new ProcessBuilder(Stream.concat(
                                Stream.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"),
                                Stream.of(arguments))
                        .toList())
                .directory(project.root.toFile())
                .redirectErrorStream(true);
        git.environment().keySet().retainAll(Set.of("PATH", "SystemRoot"));
        Process process = git.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }
}
