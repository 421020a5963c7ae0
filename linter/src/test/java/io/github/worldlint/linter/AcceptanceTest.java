package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.schema.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the acceptance cases through {@code worldlint check}. {@code -Dworldlint.case=REGEX} picks some by their path,
 * such as {@code static/} or {@code terrain/void-}.
 */
class AcceptanceTest {
    @TempDir
    Path work;

    @TestFactory
    Stream<DynamicTest> staticCases() throws IOException {
        return cases("static");
    }

    @TestFactory
    Stream<DynamicTest> terrainCases() throws IOException {
        return cases("terrain");
    }

    private Stream<DynamicTest> cases(String folder) throws IOException {
        Pattern wanted = Pattern.compile(System.getProperty("worldlint.case", ""));
        try (Stream<Path> listing = Files.list(Shared.path("cases/" + folder))) {
            List<Path> files = listing.sorted().toList();
            assertThat(files).isNotEmpty();
            return files.stream()
                    .filter(file ->
                            wanted.matcher(folder + "/" + file.getFileName()).find())
                    .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> run(file)));
        }
    }

    private void run(Path file) throws IOException {
        AcceptanceCase example = AcceptanceCase.read(file);
        Path root = Files.createDirectory(work.resolve(file.getFileName().toString()));
        List<String> args = new ArrayList<>(List.of("check", "--format", "json"));
        args.addAll(example.writePacks(root));
        args.addAll(example.args());
        Cli.Run run = Cli.in(root).withGameData().run(args.toArray(String[]::new));
        List<String> problems = example.judge(run);
        assertThat(problems).withFailMessage(() -> String.join("\n", problems)).isEmpty();
    }
}
