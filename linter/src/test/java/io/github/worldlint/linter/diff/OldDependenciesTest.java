package io.github.worldlint.linter.diff;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.testing.Repository;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code diff --against} stacks the old pack on what it rested on then. */
class OldDependenciesTest {
    private static final String SAMPLING = "[baseline]\nseeds = [7]\nchunks = 2\nmap = false\n";

    @TempDir
    Path root;

    private Repository repository;
    private Cli cli;

    @BeforeEach
    void start() {
        TestPack.create()
                .with(Registry.NOISE, "demo:hills", "{'base_octave': -5}")
                .writeTo(root.resolve("repo/addon"));
        repository = Repository.create(root.resolve("repo"));
        cli = repository.cli();
    }

    @Test
    void aBumpedSubmoduleIsAChange() {
        base("base", 0);
        Repository.create(root.resolve("base")).commitAll();
        repository.git("-c", "protocol.file.allow=always", "submodule", "-q", "add", "../base", "libs/base");
        dependOn("libs/base");
        repository.commitAll();
        assertThat(diff().out()).contains("identical");
        base("repo/libs/base", 1);
        Repository submodule = new Repository(root.resolve("repo/libs/base"));
        submodule.commitAll();
        assertThat(diff().out()).contains("demo:realm: the ground rose 12 blocks");

        repository.git("update-index", "--cacheinfo", "160000," + "1".repeat(40) + ",libs/base");
        repository.git("commit", "-q", "-m", "A commit that was never fetched");
        assertThat(diff().err()).contains("The submodule libs/base lacks the commit");
    }

    @Test
    void theCommitsOwnSettingsNameItsDependencies() {
        base("repo/one", 0);
        base("repo/two", 1);
        dependOn("one");
        repository.commitAll();
        dependOn("two");
        assertThat(diff().out()).contains("demo:realm: the ground rose 12 blocks");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../base", "ignored"})
    void aDependencyThatTheCommitLacksMustBeVouchedFor(String path) {
        base("repo/" + path, 0);
        dependOn(path).write(".gitignore", "ignored");
        repository.commitAll();
        assertThat(diff().err()).contains("HEAD does not hold " + path, "--with " + path);
        assertThat(diff().exitCode()).isEqualTo(2);
        assertThat(cli.run("diff", "addon", "--against=HEAD", "--with", path).out())
                .contains("identical", "with today's");
    }

    @Test
    void aPackThatLeftAWorldIsAChange() {
        base("repo/world/datapacks/a", 0);
        base("repo/world/datapacks/b", 1);
        cli.write("worldlint.toml", SAMPLING);
        repository.commitAll();
        repository.git("rm", "-q", "-r", "world/datapacks/b");
        assertThat(cli.run("diff", "world", "--against=HEAD").out()).contains("demo:realm: the ground fell 12 blocks");
    }

    private void base(String path, int lift) {
        DemoPack.create()
                .with(
                        Registry.DENSITY_FUNCTION,
                        "demo:realm",
                        "{'type': 'add', 'left': " + lift + ", 'right': " + DemoPack.HILLS + "}")
                .writeTo(root.resolve(path).normalize());
    }

    private Cli dependOn(String path) {
        return cli.write("worldlint.toml", "dependencies = ['" + path + "']\n" + SAMPLING);
    }

    private Cli.Run diff() {
        return cli.run("diff", "addon", "--against=HEAD");
    }
}
