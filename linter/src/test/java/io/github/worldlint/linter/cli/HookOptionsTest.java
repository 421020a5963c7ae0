package io.github.worldlint.linter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.testing.Repository;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class HookOptionsTest {
    private static final String NOISE = "/data/demo/worldgen/noise/hills.json";
    private static final String OTHER_NOISE = "{\"base_octave\": -5}";

    @TempDir
    Path top;

    private Repository repository;
    private Cli cli;

    @BeforeEach
    void commitTwoPacks() {
        repository = Repository.create(top);
        cli = repository.cli();
        DemoPack.create().writeTo(top.resolve("a"));
        DemoPack.create().writeTo(top.resolve("b b"));
        repository.commitAll();
    }

    @Test
    void eachTouchedPackIsCheckedOnce() {
        assertThat(packs(run("--changed", "a" + NOISE, "a/pack.mcmeta"))).containsExactly("a");
        assertThat(packs(run("--changed", "b b" + NOISE, "a" + NOISE))).containsExactly("a", "b b");
    }

    @Test
    void aFixGoesToTheWorkTreeUnlessThatDiffersAndFailsUntilItIsStaged() {
        String faulty = OTHER_NOISE.replace("-5", "\"-5\"");
        cli.write("a" + NOISE, faulty).write("b b" + NOISE, faulty);
        repository.git("add", "a", "b b");
        cli.write("b b" + NOISE, faulty + " ");
        assertThat(run("--staged", "--fix").json().get("notFixed")).hasSize(1);
        assertThat(top.resolve("b b" + NOISE)).content().isEqualTo(faulty + " ");
        assertThat(top.resolve("a" + NOISE)).hasContent(OTHER_NOISE);

        repository.git("reset", "-q", "b b");
        cli.write("a" + NOISE, faulty);
        Cli.Run run = run("--staged", "--fix");

        assertThat(run.findings()).isEmpty();
        assertThat(run.exitCode()).isOne();
    }

    @Test
    void filesOfNoDataPackPass() {
        cli.write("README.md", "")
                .write("gradle/wrapper.jar", "")
                .write("art/pack.mcmeta", "{}")
                .write("art/assets/a.png", "");
        Cli.Run run = run("--changed", "README.md", "gradle/wrapper.jar", "art/assets/a.png");
        assertThat(packs(run)).isEmpty();
        assertThat(run.err()).contains("touch no pack");
        assertThat(run.exitCode()).isZero();
    }

    @Test
    void aDeletionFailsBesideAChangeToAnotherPack() {
        repository.git("rm", "-q", "b b" + NOISE);
        assertThat(run("--changed").rules()).containsExactly("error unbound-reference");
        assertThat(packs(run("--changed", "a" + NOISE))).containsExactly("a", "b b");
    }

    @Test
    void aDeletionInARangeOfCommitsFails() {
        repository.git("mv", "a" + NOISE, "hills.json");
        repository.commitAll();
        assertThat(run("--changed", "hills.json").exitCode()).isZero();
        cli.with("PRE_COMMIT_FROM_REF", "HEAD~").with("PRE_COMMIT_TO_REF", "HEAD");
        assertThat(run("--changed", "hills.json").rules()).containsExactly("error unbound-reference");
    }

    @Test
    void settingsAndDependenciesTouchThePacksThatUseThem() {
        cli.write("worldlint.toml", "");
        assertThat(packs(run("--changed", "worldlint.toml"))).containsExactly("a", "b b");
        cli.write("b b/worldlint.toml", "dependencies = ['../a']");
        assertThat(packs(run("--changed", "a" + NOISE))).containsExactly("a", "b b");
        assertThat(packs(run("--changed", "b b" + NOISE))).containsExactly("b b");
    }

    @Test
    void aStagedFaultFailsThoughTheWorkTreeIsMended() {
        cli.write("a" + NOISE, "{");
        repository.git("add", "a");
        cli.write("a" + NOISE, OTHER_NOISE);
        Cli.Run run = run("--staged");
        assertThat(run.rules()).containsExactly("error json-syntax");
        assertThat(run.findings().get(0).get("file").asText()).isEqualTo("a" + NOISE);
        assertThat(run("--changed", "a" + NOISE).exitCode()).isZero();
    }

    @Test
    void whatIsNotStagedDoesNotFail() throws IOException {
        cli.write("a" + NOISE, OTHER_NOISE);
        repository.git("add", "a");
        Files.delete(top.resolve("a" + NOISE));
        cli.write("a/pack.mcmeta", "{")
                .write("a/data/demo/worldgen/nois/draft.json", "{")
                .write("b b" + NOISE, "{");
        Cli.Run run = run("--staged");
        assertThat(packs(run)).containsExactly("a");
        assertThat(run.rules()).isEmpty();
    }

    @Test
    void aFileThatWasNotAddedIsMissingFromACommit() {
        repository.git("rm", "-q", "--cached", "a" + NOISE);
        assertThat(run("--staged").rules()).containsExactly("error unbound-reference");
        cli.with("GIT_INDEX_FILE", ".git/index");
        assertThat(run("--changed").rules()).containsExactly("error unbound-reference");
    }

    @Test
    void misuseGivesTwo(@TempDir Path elsewhere) {
        assertThat(run("--staged", "a").err()).contains("Leave out a");
        assertThat(run("--staged", "--accept").exitCode()).isEqualTo(2);
        Cli.Run outside = new Repository(elsewhere).cli().run("check", "--staged");
        assertThat(outside.err()).contains("needs a git repository");
        assertThat(outside.exitCode()).isEqualTo(2);
    }

    private Cli.Run run(String... arguments) {
        return cli.run(Stream.concat(Stream.of("check", "--no-probe", "--format=json"), Stream.of(arguments))
                .toArray(String[]::new));
    }

    private static List<String> packs(Cli.Run run) {
        return run.json().get("packs").valueStream().map(JsonNode::asText).toList();
    }

    @Test
    void settingsAndAcceptedFindingsCountOnlyOnceStaged() {
        DemoPack.withMissingNoise().writeTo(top.resolve("a"));
        repository.git("add", "a");
        cli.run("check", "a", "--no-probe", "--accept");
        assertThat(run("--staged").rules()).contains("error unbound-reference");
        repository.git("add", "a");
        cli.write("a/worldlint-accepted.json", "damaged").write("worldlint.toml", "damaged");
        assertThat(run("--staged").rules()).isEmpty();
    }

    @Test
    void ignoredAndAnnouncedFilesAreMissingFromACommit() {
        repository.git("rm", "-q", "--cached", "a" + NOISE, "b b" + NOISE);
        cli.write("a/.gitignore", "noise/");
        repository.git("add", "--intent-to-add", "b b");
        assertThat(run("--staged").rules()).containsExactly("error unbound-reference", "error unbound-reference");
    }

    @Test
    void aDependencyComesFromTheIndexUnlessAFlagNamesOneThatGitLacks() {
        repository.git("rm", "-q", "a" + NOISE);
        TestPack.create().with(Registry.NOISE, "demo:hills", OTHER_NOISE).zipTo(top.resolve("libs/base.zip"));
        cli.write("a/worldlint.toml", "dependencies = ['../libs/base.zip']");
        repository.git("add", "a");
        assertThat(run("--staged").err()).contains("does not exist", "Only what is staged counts");
        assertThat(run("--staged", "--with=libs/base.zip").rules()).isEmpty();
        repository.git("add", "libs");
        cli.write("libs/base.zip", "damaged");
        assertThat(packs(run("--staged"))).containsExactly("a");
        assertThat(run("--staged").rules()).isEmpty();
    }

    @Test
    void aStagedZipIsCheckedIfItIsADataPack() {
        DemoPack.withMissingNoise().zipTo(top.resolve("packs/c.zip"));
        TestPack.create().text("assets/demo/a.json", "{}").zipTo(top.resolve("packs/art.zip"));
        repository.git("add", "packs");
        assertThat(run("--changed", "packs/c.zip").exitCode()).isOne();
        DemoPack.create().zipTo(top.resolve("packs/c.zip"));
        assertThat(packs(run("--staged"))).containsExactly("packs/c.zip");
        assertThat(run("--staged").rules()).contains("error unbound-reference");
    }

    @Test
    void deletingPackMcmetaFailsAndDeletingThePackDoesNot() {
        repository.git("rm", "-q", "--cached", "a/pack.mcmeta");
        assertThat(run("--staged").rules()).containsExactly("error pack-metadata");
        repository.git("rm", "-q", "-r", "--cached", "a");
        assertThat(run("--staged").exitCode()).isZero();
    }

    @Test
    void deletingPackMcmetaFailsWithoutWorldgenFilesToo() {
        TestPack.create().text("data/demo/function/a.mcfunction", "").writeTo(top.resolve("c"));
        repository.commitAll();
        repository.git("rm", "-q", "c/pack.mcmeta");
        assertThat(run("--staged").rules()).containsExactly("error pack-metadata");
    }

    @Test
    void aDeletedGateIsNamed() {
        cli.write("a/worldlint.baseline", "").write("worldlint.toml", "");
        repository.commitAll();
        repository.git("rm", "-q", "a/worldlint.baseline", "worldlint.toml");
        assertThat(run("--staged").err()).contains("a/worldlint.baseline is deleted", "worldlint.toml is deleted");
        assertThat(run("--changed").err()).contains("a/worldlint.baseline is deleted");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void stagedSettingsAreReadThroughALink() throws IOException {
        DemoPack.withStrayKey().writeTo(top.resolve("a"));
        Files.createSymbolicLink(top.resolve("a/worldlint.toml"), Path.of("../lint/shared.toml"));
        cli.write("lint/shared.toml", "");
        repository.commitAll();
        cli.write("lint/shared.toml", "[rules]\nunknown-field = 'error'");
        repository.git("add", "lint");
        assertThat(run("--staged").rules()).containsExactly("error unknown-field");
    }
}
