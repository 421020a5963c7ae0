package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.cli.Main;
import io.github.worldlint.schema.testing.Shared;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs every folder of acceptance cases. {@code -Dworldlint.case=REGEX} picks some by their path, such as
 * {@code static/} or {@code terrain/void-}.
 */
class AcceptanceTest {

    private static final int SCRIPT_SECONDS = 300;

    @TempDir
    Path work;

    @TestFactory
    Stream<DynamicTest> cases() throws IOException {
        Pattern wanted = Pattern.compile(System.getProperty("worldlint.case", ""));
        List<String> names = names();
        assertThat(names).isNotEmpty();
        return names.stream()
                .filter(name -> wanted.matcher(name).find())
                .map(name -> DynamicTest.dynamicTest(name, () -> judge(name)));
    }

    private static List<String> names() throws IOException {
        Path root = Shared.path("cases");
        try (Stream<Path> files = Files.walk(root, 2, FileVisitOption.FOLLOW_LINKS)) {
            return files.map(file -> root.relativize(file).toString())
                    .filter(name -> name.matches(".+/.+\\.(json|sh)"))
                    .sorted()
                    .toList();
        }
    }

    private void judge(String name) throws IOException, InterruptedException {
        Path file = Shared.path("cases/" + name);
        Path root = Files.createDirectories(work.resolve(name));
        List<String> problems = name.endsWith(".sh")
                ? runScript(file, root)
                : AcceptanceCase.read(file).run(root);

        assertThat(problems).withFailMessage(() -> String.join("\n", problems)).isEmpty();
    }

    /** A script starts the tool as a command, so it gets one that runs these classes. */
    private static List<String> runScript(Path script, Path root) throws IOException, InterruptedException {
        Path tool = root.resolve("worldlint");
        Files.writeString(
                tool,
                "#!/bin/sh\nexec \"$TEST_JAVA\"  -Xmx1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1 "
                        + Main.class.getName() + " \"$@\"\n");
        assertThat(tool.toFile().setExecutable(true)).isTrue();
        Path log = root.resolve("log");
        ProcessBuilder builder = new ProcessBuilder("bash", script.toString())
                .directory(root.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment()
                .putAll(Map.of(
                        "WORLDLINT", tool.toString(),
                        "WORLDLINT_GAME_DATA", Shared.gameData().toString(),
                        "WORLDLINT_CACHE_DIR", root.resolve("cache").toString(),
                        "TEST_JAVA",
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                        "CLASSPATH", System.getProperty("java.class.path")));
        Process process = builder.start();
        if (!process.waitFor(SCRIPT_SECONDS, TimeUnit.SECONDS)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            return List.of("no answer in " + SCRIPT_SECONDS + " s");
        }
        return process.exitValue() == 0
                ? List.of()
                : List.of("exit code " + process.exitValue() + ": " + Files.readString(log));
    }
}
