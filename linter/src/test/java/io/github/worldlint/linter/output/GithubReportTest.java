package io.github.worldlint.linter.output;

import static io.github.worldlint.linter.output.Findings.at;
import static io.github.worldlint.linter.output.Findings.many;
import static io.github.worldlint.linter.output.Findings.result;
import static io.github.worldlint.schema.Severity.ERROR;
import static io.github.worldlint.schema.Severity.INFO;
import static io.github.worldlint.schema.Severity.WARNING;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.CheckResult;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GithubReportTest {
    @Test
    void errorsGoFirstAndEachKindKeepsToTen() {
        CheckResult result = result(
                List.of(
                        many(30, INFO, "mod-content", "A mod."),
                        many(12, WARNING, "unknown-field", "A field."),
                        many(14, ERROR, "json-syntax", "A comment."),
                        many(1, ERROR, "unbound-reference", "No noise.")),
                "No game data.");
        List<String> commands = commands(result);

        assertThat(commands.stream().map(line -> line.substring(2, line.indexOf(' '))))
                .containsExactlyElementsOf(Stream.of("error", "warning", "notice")
                        .flatMap(kind -> Collections.nCopies(10, kind).stream())
                        .toList());
        assertThat(commands.get(0)).contains("No game data.");
        assertThat(commands.get(2)).contains("No noise.");
        assertThat(commands.get(29)).endsWith("See the log for the rest: 6 errors, 2 warnings and 21 info.");
        String summary = ReportWriter.jobSummary(result);
        String rest = summary.substring(summary.indexOf("<details>"));
        assertThat(result.findings())
                .allMatch(finding -> rest.contains(finding.at().toString())
                        != commands.stream()
                                .anyMatch(line -> line.contains(finding.at().toString())));
    }

    @Test
    void tenOfEachKindFit() {
        CheckResult result =
                result(List.of(many(10, INFO, "mod-content", "A mod."), many(10, ERROR, "json-syntax", "A comment.")));
        assertThat(commands(result)).hasSize(20).allMatch(line -> line.contains(",file="));
        assertThat(ReportWriter.jobSummary(result)).isEqualTo(Format.MARKDOWN.render(result));
    }

    @Test
    void manyReasonsLeaveRoomForFindings() {
        String[] reasons =
                IntStream.range(0, 15).mapToObj(i -> "Reason " + i + ".").toArray(String[]::new);
        List<String> commands =
                commands(result(List.of(List.of(at("a", ERROR, "json-syntax", "A comment."))), reasons));
        assertThat(commands).hasSize(2);
        assertThat(commands.get(0)).contains(reasons);
    }

    @Test
    void theJobSummaryStaysWithinGithubsLimit() {
        CheckResult result = result(List.of(many(5000, WARNING, "unknown-field", "A long field. ".repeat(30))));
        assertThat(ReportWriter.jobSummary(result))
                .hasSizeLessThan(1 << 20)
                .containsPattern("- and [\\d,]+ others\n\n</details>");
    }

    private static List<String> commands(CheckResult result) {
        return Format.GITHUB
                .render(result)
                .lines()
                .filter(line -> line.startsWith("::"))
                .toList();
    }
}
