package io.github.worldlint.linter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.testing.Repository;
import io.github.worldlint.rules.RulePage;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.registry.Rules;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MainTest {
    @TempDir
    Path root;

    @Test
    void everyCommandHasHelpWithExamplesAndIsCompleted() {
        List<String> commands = Pattern.compile("(?m)^  ([a-z]+)  ")
                .matcher(run("--help").out())
                .results()
                .map(match -> match.group(1))
                .toList();
        assertThat(commands).contains("check", "chunk", "rules", "explain", "schema", "completion");
        String script = run("completion").out();
        for (String command : commands) {
            assertThat(run(command, "--help").out()).contains("Examples:", "worldlint " + command);
            assertThat(run("help", command)).isEqualTo(run(command, "-h"));
            assertThat(script).contains("_picocli_worldlint_" + command);
        }
        assertThat(script).contains("--no-probe", "\"sarif\"", "\"void-terrain\"");
    }

    @Test
    void noCommandIsBadUsage() {
        assertThat(run().exitCode()).isEqualTo(2);
        assertThat(run().err()).contains("Commands:");
    }

    @Test
    void theVersionNamesTheGamesRelease() {
        assertThat(run("--version").out()).matches("worldlint \\S+ \\(Minecraft 1\\.21 to 26\\.3\\)\\R");
    }

    @Test
    void rulesAreListedAndExplained() {
        assertThat(run("rules").out()).contains(Rules.ids());
        assertThat(run("rules", "--format", "json").json().findValuesAsText("id"))
                .isEqualTo(Rules.ids());
        assertThat(run("explain", "dead-branch").out())
                .contains(
                        "Default severity: warning",
                        RulePage.of(SharedRules.DEAD_BRANCH).explanation());
        assertThat(run("explain", "dead-brunch").err()).contains("Did you mean dead-branch?");
    }

    @Test
    void schemasAreWrittenWhereAsked() {
        assertThat(run("schema", "--out", "my schemas").exitCode()).isZero();
        assertThat(root.resolve("my schemas")).isDirectoryRecursivelyContaining("glob:**noise_settings*.json");
    }

    @Test
    void outputThatCannotBeWrittenIsNoPass() throws IOException {
        Writer closed = Writer.nullWriter();
        closed.close();
        assertThat(Cli.in(root).run(closed, new StringWriter(), "rules")).isEqualTo(2);
    }

    @Test
    void aChangedFileIsNeverTakenForAnOption() {
        Repository repository = Repository.create(root);
        DemoPack.withMissingNoise().writeTo(root.resolve("-pack"));
        Cli cli = repository.cli().write("-notes.txt", "").write("--exit-zero", "");

        Cli.Run run = cli.run("check", "--changed", "--format=json", "--exit-zero", "-notes.txt", "-pack/pack.mcmeta");
        assertThat(run.rules()).containsExactly("error unbound-reference");
        assertThat(run.exitCode()).isOne();
    }

    @Test
    void everyCommandRunsOnADeepStack() {
        List<String> threads = new ArrayList<>();
        StringWriter out = new StringWriter() {
            @Override
            public void write(String text, int offset, int length) {
                threads.add(Thread.currentThread().getName());
            }
        };
        Cli.in(root).run(out, new StringWriter(), "rules");
        assertThat(threads).containsOnly("worldlint-work");
    }

    static Stream<Object[]> faults() {
        return Stream.of(
                new Object[] {new OutOfMemoryError(), "-Xmx"},
                new Object[] {new CompletionException(new StackOverflowError()), "too deeply"},
                new Object[] {new IllegalStateException("no such case"), "fault of its own"});
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultOfTheToolGivesAMessageAndTwo(Throwable fault, String message) {
        StringWriter err = new StringWriter();
        StringWriter failing = new StringWriter() {
            @Override
            public void write(String text, int offset, int length) {
                if (fault instanceof Error error) {
                    throw error;
                }
                throw (RuntimeException) fault;
            }
        };
        assertThat(Cli.in(root).run(failing, err, "rules")).isEqualTo(2);
        assertThat(err.toString()).startsWith("error: ").contains(message).hasLineCount(1);
    }

    private Cli.Run run(String... args) {
        return Cli.in(root).run(args);
    }
}
