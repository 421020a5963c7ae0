package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the real launcher in a small checkout, with scripts in the place of Maven and Java. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final String MAVEN = """
            echo build >>builds
            echo "Maven chatters"
            if grep -q broken engine/src/main/A; then exit 1; fi
            if grep -q slow engine/src/main/A; then sleep 1; fi
            mkdir -p linter/target/launcher-build && echo jar >linter/target/launcher-build/worldlint.jar
            """;
    private static final String JAVA = """
            case $* in *-Xshare:dump*) echo classes >"${3#*=}"; exit 0 ;; esac
            printf '%s\\n' "in $PWD" "locale ${LC_ALL:-}" "$@"
            case $* in *-XX:+VerifySharedSpaces*) exit "${VERIFIED:-0}" ;; *"Main check"*) exit "${STATUS:-101}" ;; esac
            """;

    @TempDir
    Path root;

    private Path checkout;
    private final Map<String, String> environment = new HashMap<>();

    @BeforeEach
    void makeTheCheckout() throws IOException {
        checkout = root.resolve("my checkout");
        for (String module : List.of("schema", "engine", "rules", "linter")) {
            AtomicFiles.write(checkout.resolve(module + "/src/main/A"), "source");
            AtomicFiles.write(checkout.resolve(module + "/pom.xml"), "");
        }
        AtomicFiles.write(checkout.resolve("pom.xml"), "");
        AtomicFiles.write(checkout.resolve(".mvn/jvm.config"), "");
        script(checkout.resolve("worldlint"), Files.readString(Path.of("../worldlint")));
        script(root.resolve("jdk/bin/mvn"), "#!/bin/sh\n" + MAVEN);
        script(root.resolve("jdk/bin/java"), "#!/bin/sh\n" + JAVA);
        environment.putAll(
                Map.of("PATH", root.resolve("jdk/bin") + ":" + System.getenv("PATH"), "HOME", root.toString()));
    }

    @Test
    void buildsOnceAndPassesArgumentsAndExitCodeOn() throws Exception {
        Path link = Files.createSymbolicLink(root.resolve("link"), Path.of("my checkout/worldlint"));
        Cli.Run first = finish(start(link, "check", "a pack", "*"));
        assertThat(first.out())
                .startsWith("in " + root.toRealPath() + "\n")
                .contains("-XX:SharedArchiveFile=")
                .endsWith(".jar\nio.github.worldlint.linter.cli.Main\ncheck\na pack\n*\n");
        assertThat(first.err()).contains("building");
        assertThat(first.exitCode()).isOne();
        assertThat(run()).isEqualTo(new Cli.Run(1, first.out().replace("a pack\n*\n", ""), ""));
        assertThat(builds()).isOne();
    }

    @Test
    void rebuildsWhenASourceChangesOrGoesButNotForATest() throws Exception {
        run();
        AtomicFiles.write(checkout.resolve("rules/src/test/T"), "test");
        run();
        assertThat(builds()).isOne();
        AtomicFiles.write(checkout.resolve("rules/src/main/A"), "sourcE");
        run();
        Files.delete(checkout.resolve("schema/src/main/A"));
        run();
        assertThat(builds()).isEqualTo(3);
    }

    @Test
    void aFailedBuildGivesTwoAndDoesNotRunTheOldOne() throws Exception {
        run();
        AtomicFiles.write(checkout.resolve("engine/src/main/A"), "broken");
        Cli.Run failed = run();
        assertThat(failed.err()).contains("Maven chatters", "the build failed");
        assertThat(failed.out()).isEmpty();
        assertThat(failed.exitCode()).isEqualTo(2);
        assertThat(checkout.resolve("target/launcher/lock")).doesNotExist();
    }

    @Test
    void twoFirstRunsShareOneBuildDespiteTheLockOfADeadOne() throws Exception {
        AtomicFiles.write(checkout.resolve("engine/src/main/A"), "slow");
        Process dead = new ProcessBuilder("true").start();
        dead.waitFor();
        AtomicFiles.write(checkout.resolve("target/launcher/lock"), dead.pid() + "\n");
        Process other = start(checkout.resolve("worldlint"), "check");
        assertThat(run().exitCode()).isOne();
        assertThat(finish(other).exitCode()).isOne();
        assertThat(builds()).isOne();
    }

    @Test
    void anInstalledCopyRunsItsJarAndWritesOnlyToTheCache() throws Exception {
        script(root.resolve("tool/bin/worldlint"), Files.readString(checkout.resolve("worldlint")));
        AtomicFiles.write(root.resolve("tool/lib/worldlint.jar"), "jar");
        assertThat(finish(start(root.resolve("tool/bin/worldlint"), "check")).out())
                .contains("tool/lib/worldlint.jar", "/.cache/worldlint/launcher/classes-");
    }

    @ParameterizedTest
    @CsvSource({"100, 0", "101, 1", "102, 2", "0, 2", "1, 2", "103, 2", "134, 2"})
    void onlyTheToolsOwnExitCodesPassOrMeanFindings(String java, int expected) throws Exception {
        environment.put("STATUS", java);
        assertThat(run().exitCode()).isEqualTo(expected);
    }

    @Test
    void aMissingOrOldJavaGivesTwo() throws Exception {
        script(root.resolve("jdk/bin/java"), "#!/bin/sh\necho UnsupportedClassVersionError; exit 1");
        assertThat(run()).satisfies(old -> {
            assertThat(old.err()).contains("UnsupportedClassVersionError", "Java 17 or newer");
            assertThat(old.exitCode()).isEqualTo(2);
        });
        environment.put("JAVA_HOME", root.toString());
        assertThat(run().err()).contains("has no bin/java");
    }

    @Test
    void aClassArchiveIsRemovedOnlyIfItIsDamaged() throws Exception {
        environment.put("STATUS", "134");
        run();
        assertThat(checkout.resolve("target/launcher")).isDirectoryContaining("glob:**.jsa");
        environment.put("VERIFIED", "1");
        run();
        assertThat(checkout.resolve("target/launcher")).isDirectoryNotContaining("glob:**.jsa");
    }

    @Test
    void gitForWindowsMayNameItWithBackslashes() throws Exception {
        script(root.resolve("jdk/bin/cygpath"), "#!/bin/sh\nprintf '%s\\n' \"$3\" | tr '\\\\' /");
        environment.putAll(Map.of("OS", "Windows_NT", "JAVA_HOME", root + "\\jdk", "LOCALAPPDATA", root + "\\Local"));
        AtomicFiles.write(root.resolve("tool/lib/worldlint.jar"), "jar");
        Files.createDirectory(root.resolve("tool/bin"));
        String launcher = Files.readString(checkout.resolve("worldlint"));
        assertThat(finish(start(Path.of("sh"), "-c", launcher, root + "\\tool\\bin\\worldlint", "check"))
                        .out())
                .contains("/tool/lib/worldlint.jar", root + "/Local/worldlint/launcher/classes-");
    }

    @Test
    @DisabledOnOs({OS.WINDOWS, OS.MAC})
    void anAsciiLocaleIsReplaced() throws Exception {
        environment.put("LANG", "C");
        assertThat(run().out()).contains("locale C.UTF-8");
    }

    private int builds() throws IOException {
        return Files.readAllLines(checkout.resolve("builds")).size();
    }

    private Cli.Run run() throws Exception {
        return finish(start(checkout.resolve("worldlint"), "check"));
    }

    private Process start(Path launcher, String... args) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(Stream.of(launcher.toString()), Stream.of(args)).toList());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return builder.directory(root.toFile()).start();
    }

    private static Cli.Run finish(Process process) throws Exception {
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Cli.Run(process.waitFor(), out, err);
    }

    private static void script(Path file, String text) {
        AtomicFiles.write(file, text);
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }
}
