package io.github.worldlint.linter.init;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.testing.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InitTest {
    private static final String[] EVERYTHING = {
        "init",
        "--git-hook",
        "--pre-commit",
        "--ci",
        "--editor=vscode",
        "--editor=intellij",
        "--repository=https://token@example.com/it's.git",
        "--rev=1.0"
    };

    @TempDir
    Path top;

    private Repository repository;
    private Cli cli;

    @BeforeEach
    void makeARepository() {
        repository = Repository.create(top);
        cli = repository.cli();
        DemoPack.create().writeTo(top.resolve("pack"));
    }

    @Test
    void theSettingsChangeNothingAndEachExampleIsValid() throws IOException {
        String defaults = settings();
        assertThat(cli.run("init").exitCode()).isZero();
        assertThat(settings()).isEqualTo(defaults);

        DemoPack.create().zipTo(Files.createDirectory(top.resolve("libs")).resolve("base.zip"));
        cli.write("worldlint.toml", read("worldlint.toml").replaceAll("(?m)^#(?=\\S)", ""));
        assertThat(settings())
                .contains("libs/base.zip", "examplemod:*", "example:canvas", "dead-branch", "{pack}.baseline");
    }

    @Test
    void settingsFurtherUpAreNotHidden() {
        cli.write("worldlint.toml", "fail-on = 'warning'");
        assertThat(Cli.in(top.resolve("pack")).run("init").err()).contains("../worldlint.toml is already there");
        assertThat(top.resolve("pack/worldlint.toml")).doesNotExist();
    }

    @Test
    void aSecondRunHasNothingToDo() throws IOException {
        assertThat(cli.run(EVERYTHING).exitCode()).isZero();
        for (String file : List.of(".pre-commit-config.yaml", ".github/workflows/worldlint.yml")) {
            assertThat(read(file)).contains("'https://example.com/it''s.git'", "'1.0'");
        }
        assertThat(Cli.JSON.readTree(read(".vscode/settings.json")).findValues("url"))
                .isNotEmpty()
                .map(JsonNode::asText)
                .allSatisfy(schema -> assertThat(top.resolve(schema)).isRegularFile());
        Cli.Run again = cli.run(EVERYTHING);
        assertThat(again.err()).doesNotContain("Wrote");
        assertThat(again.exitCode()).isZero();
    }

    @Test
    void noFileIsOverwritten() throws IOException {
        List<String> files = List.of(
                "worldlint.toml",
                ".git/hooks/pre-commit",
                ".pre-commit-config.yaml",
                ".github/workflows/worldlint.yml",
                ".vscode/settings.json",
                ".idea/jsonSchemas.xml",
                ".worldlint/schemas/noise.schema.json");
        files.forEach(file -> cli.write(file, "# mine"));
        Cli.Run run = cli.run(EVERYTHING);
        for (String file : files) {
            assertThat(read(file)).isEqualTo("# mine");
        }
        assertThat(run.err()).contains("check --staged || exit", "- id: worldlint", "vscode-settings.json");
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @Test
    void theEditorsAddLittleToTheRepositoryAndACloneGetsTheSameSchemas(@TempDir Path clone) throws IOException {
        repository.commitAll();
        cli.run("init", "--editor=vscode", "--editor=intellij");
        List<String> added = repository
                .git("ls-files", "--others", "--exclude-standard")
                .lines()
                .toList();
        assertThat(added)
                .containsExactly(
                        ".idea/jsonSchemas.xml", ".vscode/settings.json", ".worldlint/.gitignore", "worldlint.toml");
        assertThat(added.stream()
                        .mapToLong(file -> top.resolve(file).toFile().length())
                        .sum())
                .isLessThan(30_000);

        repository.commitAll();
        repository.git("clone", "--quiet", ".", clone.toString());
        Repository teammate = new Repository(clone);
        assertThat(teammate.cli().run("init", "--editor=vscode").exitCode()).isZero();
        assertThat(teammate.git("status", "--porcelain")).isEmpty();
        assertThat(clone.resolve(".worldlint/schemas/definitions.json"))
                .hasContent(read(".worldlint/schemas/definitions.json"));
    }

    @Test
    void anotherReleaseReplacesTheSchemasAndAsksForItsFolders() throws IOException {
        cli.run("init", "--editor=vscode");
        Cli.Run run = cli.run("init", "--editor=vscode", "--release=1.21.1");
        assertThat(read(".worldlint/schemas/biome.schema.json")).contains("Minecraft 1.21.1 biome");
        assertThat(run.err()).contains("Add the entries of .worldlint/schemas/vscode-settings.json");
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {".vscode", ".idea", ".worldlint", ".github"})
    @DisabledOnOs(OS.WINDOWS)
    void nothingIsWrittenThroughALinkOutOfTheRepository(String folder, @TempDir Path elsewhere) throws IOException {
        Files.createSymbolicLink(top.resolve(folder), elsewhere);
        assertThat(cli.run(EVERYTHING).exitCode()).isEqualTo(2);
        assertThat(elsewhere).isEmptyDirectory();
    }

    @Test
    void aGateNeedsARepository(@TempDir Path elsewhere) {
        Cli.Run run = new Repository(elsewhere).cli().run("init", "--git-hook");
        assertThat(run.err()).contains("needs a git repository");
        assertThat(elsewhere).isEmptyDirectory();
    }

    @Test
    void theHookGoesWhereGitLooks() {
        repository.git("config", "core.hooksPath", "my hooks");
        cli.run("init", "--git-hook");
        assertThat(top.resolve("my hooks/pre-commit")).isExecutable();
    }

    @Test
    void aCloneIsNamedByItsOriginOnlyIfThatHasTheCommit() {
        repository.commitAll();
        String commit = repository.git("rev-parse", "HEAD");
        repository.git("remote", "add", "origin", "https://me:secret@example.com/tool.git");
        assertThat(ownSource().repository()).startsWith("file://");
        assertThat(ownSource().isRemote()).isFalse();
        repository.git("update-ref", "refs/remotes/origin/main", commit);
        assertThat(ownSource()).isEqualTo(new Source("https://example.com/tool.git", commit));
    }

    private Source ownSource() {
        return Source.of(null, null, new Installation(List.of(), Optional.of(top)), System.getenv())
                .orElseThrow();
    }

    private String settings() {
        Cli.Run run = cli.run("check", "pack", "--show-settings");
        assertThat(run.exitCode()).as(run.err()).isZero();
        return run.out().substring(run.out().indexOf('\n'));
    }

    private String read(String file) throws IOException {
        return Files.readString(top.resolve(file));
    }

    @Test
    void theSchemasAreThoseOfTheNewestDeclaredRelease() throws IOException {
        cli.write(
                "pack/pack.mcmeta",
                "{\"pack\": {\"description\": \"\", \"pack_format\": 48, \"supported_formats\": [48, 61]}}");

        assertThat(cli.run("init", "--editor=vscode").exitCode()).isZero();
        assertThat(read(".worldlint/schemas/biome.schema.json")).contains("Minecraft 1.21.4 biome");
        assertThat(read(".vscode/settings.json")).contains("configured_feature");

        assertThat(cli.run("schema", "--out", ".worldlint/schemas", "--release", "1.21.7")
                        .exitCode())
                .isZero();
        assertThat(read(".worldlint/schemas/biome.schema.json")).contains("Minecraft 1.21.8 biome");
        assertThat(cli.run("schema", "--out", "other", "--release", "1.12").exitCode())
                .isEqualTo(2);
    }
}
