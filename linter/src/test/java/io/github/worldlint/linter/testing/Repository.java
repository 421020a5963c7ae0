package io.github.worldlint.linter.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.support.AtomicFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** A git repository that no setting of the machine reaches. */
public record Repository(Path top) {
    public static Repository create(Path top) {
        Repository repository = new Repository(top);
        repository.git("init", "-q");
        AtomicFiles.write(top.resolve(".git/info/exclude"), ".home/\n");
        return repository;
    }

    /** Commands that start in its top folder, and find git. */
    public Cli cli() {
        return Cli.in(top).with("PATH", System.getenv("PATH"));
    }

    public void commitAll() {
        git("add", "-A");
        git("commit", "-q", "-m", "Change");
    }

    public String git(String... arguments) {
        Cli.Run run = tryGit(arguments);
        assertThat(run.exitCode()).as(run.out()).isZero();
        return run.out().strip();
    }

    /** Both streams are in the result's {@code out}. */
    public Cli.Run tryGit(String... arguments) {
        Stream<String> git = Stream.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.com");
        ProcessBuilder builder =
                new ProcessBuilder(Stream.concat(git, Stream.of(arguments)).toList());
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_") || name.startsWith("XDG_"));
        builder.environment().putAll(Map.of("HOME", top.resolve(".home").toString(), "GIT_CONFIG_NOSYSTEM", "1"));
        try {
            Process process =
                    builder.directory(top.toFile()).redirectErrorStream(true).start();
            String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return new Cli.Run(process.waitFor(), out, "");
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
