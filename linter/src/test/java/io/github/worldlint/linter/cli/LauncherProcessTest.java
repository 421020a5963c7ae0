package io.github.worldlint.linter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the real launcher with the real Java, on these classes in the place of the jar. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(300)
class LauncherProcessTest {
    private static final String JAVA = """
            #!/bin/sh
            case $* in *-Dworldlint.compiler=*) echo "$*" >>"$HOME/starts" ;; *) exit 0 ;; esac
            for word do
              shift
              case $word in */worldlint.jar) set -- "$@" "$CLASSPATH" ;; *) set -- "$@" "$word" ;; esac
            done
            exec "$REAL_JAVA" "$@"
            """;

    @TempDir
    Path root;

    private final Map<String, String> environment = new HashMap<>();

    @BeforeEach
    void install() throws IOException {
        script("tool/bin/worldlint", Files.readString(Path.of("../worldlint")));
        script("jdk/bin/java", JAVA);
        AtomicFiles.write(root.resolve("tool/lib/worldlint.jar"), "");
        DemoPack.create().writeTo(root.resolve("pack"));
        environment.putAll(Map.of(
                "PATH", System.getenv("PATH"),
                "HOME", root.toString(),
                "JAVA_HOME", root.resolve("jdk").toString(),
                "REAL_JAVA", System.getProperty("java.home") + "/bin/java",
                "CLASSPATH", System.getProperty("java.class.path"),
                "WORLDLINT_OFFLINE", "1"));
    }

    @ParameterizedTest
    @CsvSource({
        "WORLDLINT_JAVA_OPTS, -Xbad",
        "JAVA_TOOL_OPTIONS, -Xbad",
        "JDK_JAVA_OPTIONS, --dry-run",
        "_JAVA_OPTIONS, -Xmx1k",
        "WORLDLINT_JAVA_OPTS, -version"
    })
    void aJavaThatDoesNotRunTheToolGivesTwo(String variable, String option) throws Exception {
        environment.put(variable, option);
        assertThat(start("check", "pack").waitFor()).isEqualTo(2);
        assertThat(root.resolve("err")).content().contains("Java did not start");
        assertThat(root.resolve("out")).isEmptyFile();
    }

    @Test
    void largeSettingsRestartOnceUnlessTheCacheAnswers() throws Exception {
        AtomicFiles.write(root.resolve("worldlint.toml"), "[probe]\nseeds = [1]\nchunks = " + Launcher.LONG_RUN_CHUNKS);
        assertThat(start("check", "pack").waitFor()).isZero();
        assertThat(compilers()).containsExactly("quick", "optimising");
        assertThat(root.resolve("out")).content().containsOnlyOnce("Checked ");
        assertThat(root.resolve("err")).isEmptyFile();

        assertThat(start("check", "pack").waitFor()).isZero();
        assertThat(compilers()).containsExactly("quick", "optimising", "quick");
    }

    @Test
    void aFewChunksNeedNoRestart() throws Exception {
        assertThat(start("chunk", "pack", "--area", "0,0,2,2").waitFor()).isZero();
        assertThat(compilers()).containsExactly("quick");
    }

    @ParameterizedTest
    @CsvSource({"launcher, TERM, 143", "launcher, KILL, 137", "java, KILL, 2"})
    void theLauncherAndJavaEndTogether(String victim, String signal, int exitCode) throws Exception {
        Process launcher = start("check", "pack", "--no-probe", "--watch");
        while (launcher.isAlive() && !Files.readString(root.resolve("err")).contains("Watching")) {
            Thread.sleep(50);
        }
        ProcessHandle java = launcher.children().findFirst().orElseThrow();
        try {
            long pid = victim.equals("java") ? java.pid() : launcher.pid();
            new ProcessBuilder("sh", "-c", "kill -" + signal + " " + pid)
                    .start()
                    .waitFor();
            assertThat(launcher.waitFor()).isEqualTo(exitCode);
            // An orphan that nobody reaps stays "alive", but has no command any more.
            while (java.info().command().isPresent()) {
                Thread.sleep(50);
            }
            assertThat(compilers()).containsExactly("quick", "optimising");
        } finally {
            java.destroyForcibly();
        }
    }

    private List<String> compilers() throws IOException {
        return Files.readAllLines(root.resolve("starts")).stream()
                .map(line -> line.replaceFirst(".*-Dworldlint.compiler=(\\w+).*", "$1"))
                .toList();
    }

    private Process start(String... args) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.concat(Stream.of(root + "/tool/bin/worldlint"), Stream.of(args))
                        .toList());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return builder.directory(root.toFile())
                .redirectOutput(root.resolve("out").toFile())
                .redirectError(root.resolve("err").toFile())
                .start();
    }

    private void script(String name, String text) {
        AtomicFiles.write(root.resolve(name), text);
        assertThat(root.resolve(name).toFile().setExecutable(true)).isTrue();
    }
}
