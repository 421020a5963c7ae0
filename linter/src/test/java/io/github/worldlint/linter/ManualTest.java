package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
    private static final Path TOP = Path.of("..");
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+)\n(.*?)^```");
    private static final Pattern COMMAND = Pattern.compile("worldlint (.+?)(?: +# exits with (\\d))?");
    private static final Pattern EDIT = Pattern.compile("--- (.+)\n-(.+)\n\\+(.+)\n");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");

    @TempDir
    Path folder;

    /** Its sh blocks are run, its diff blocks applied, and its text blocks sought in the last command's output. */
    @Test
    void theTutorialWorks() throws IOException {
        Cli cli = Cli.in(folder);
        Path sample = Path.of(Samples.path("broken"));
        for (Path file : filesIn(sample)) {
            cli.write("broken/" + sample.relativize(file), Files.readString(file));
        }
        String printed = "";
        for (MatchResult block : BLOCK.matcher(Files.readString(TOP.resolve("docs/tutorial.md")))
                .results()
                .toList()) {
            switch (block.group(1)) {
                case "sh" ->
                    printed = block.group(2).lines().map(line -> run(cli, line)).collect(Collectors.joining());
                case "diff" -> apply(block.group(2));
                default ->
                    assertThat(printed)
                            .containsSubsequence(block.group(2).strip().split("\n\\.\\.\\.\n"));
            }
        }
        assertThat(printed).contains("Baseline: identical", "no findings");
    }

    @Test
    void everyLinkLeadsToAFileAndAHeading() throws IOException {
        List<Path> pages = new ArrayList<>(filesIn(TOP.resolve("docs")));
        pages.removeIf(file -> !file.toString().endsWith(".md"));
        Stream.of("README.md", "CHANGELOG.md", "samples/README.md")
                .map(TOP::resolve)
                .forEach(pages::add);
        List<String> broken = new ArrayList<>();
        for (Path page : pages) {
            for (MatchResult link :
                    LINK.matcher(Files.readString(page)).results().toList()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                if (!Files.exists(target)
                        || (link.group(2) != null && !anchors(target).contains(link.group(2)))) {
                    broken.add(page + link.group());
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    private static String run(Cli cli, String line) {
        Matcher command = COMMAND.matcher(line);
        assertThat(command.matches()).as(line).isTrue();
        Cli.Run run = cli.run(command.group(1).split(" "));
        assertThat(run.exitCode())
                .as("%s gave %s", line, run)
                .isEqualTo(command.group(2) == null ? 0 : Integer.parseInt(command.group(2)));
        return run.out();
    }

    private void apply(String diff) throws IOException {
        assertThat(EDIT.matcher(diff).replaceAll("")).isEmpty();
        for (MatchResult edit : EDIT.matcher(diff).results().toList()) {
            Path file = folder.resolve(edit.group(1));
            String text = Files.readString(file);
            assertThat(text).containsOnlyOnce(edit.group(2));
            Files.writeString(file, text.replace(edit.group(2), edit.group(3)));
        }
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-'))
                .toList();
    }

    private static List<Path> filesIn(Path top) throws IOException {
        try (Stream<Path> files = Files.walk(top)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}
