package io.github.worldlint.rules.probe;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.RulePage;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.rules.registry.TerrainChecks;
import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Examples;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.support.Words;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ProbePagesTest {
    private static final Path DOCS = Path.of("../docs/probes.md");

    static Stream<Rule> probeRules() {
        return Rules.ALL.stream().filter(rule -> rule.stage() == Rule.Stage.PROBE);
    }

    @ParameterizedTest
    @MethodSource("probeRules")
    void theBadExampleBreaksItsRuleAndNoOther(Rule rule) {
        assertThat(rulesBrokenBy(rule, "Bad")).containsExactly(rule.id());
    }

    @ParameterizedTest
    @MethodSource("probeRules")
    void theGoodExampleBreaksNoRule(Rule rule) {
        assertThat(rulesBrokenBy(rule, "Good")).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("probeRules")
    void thePageNamesItsThresholds(Rule rule) {
        assertThat(RulePage.of(rule).explanation())
                .contains("## What it finds", "## Why it matters", "## How to fix it")
                .contains(Stream.concat(
                                Stream.of("## Bad"),
                                Rules.thresholds().stream()
                                        .filter(threshold -> rule.thresholds().contains(threshold))
                                        .map(Threshold::id))
                        .toList());
    }

    private static List<String> rulesBrokenBy(Rule rule, String heading) {
        TestPack pack = Examples.of(rule, heading).get(0);
        return Stream.concat(
                        Checked.of(pack).findings().stream().filter(finding -> finding.severity() != Severity.INFO),
                        Probed.of(GameData.none(Release.newest()), Options.defaults(), pack.build())
                                .findings()
                                .stream())
                .map(Finding::rule)
                .toList();
    }

    @Test
    void theTablesOfTheDocsAreUpToDate() throws IOException {
        String written = Files.readString(DOCS).replace("\r\n", "\n");
        String generated = withTable(
                written, "| Finding | Keeps quiet |", Rules.ALL.stream().flatMap(ProbePagesTest::silencedRow));
        generated = withTable(
                generated, "| Intent | Turns off |", Stream.of(Intent.values()).map(ProbePagesTest::intentRow));
        generated = withTable(
                generated,
                "| Name | Default | Meaning and reason |",
                Rules.thresholds().stream()
                        .map(threshold -> row(
                                "`" + threshold + "`",
                                Words.number(threshold.defaultValue()),
                                threshold.description())));
        if (System.getenv("WORLDLINT_UPDATE_DOCS") != null) {
            AtomicFiles.write(DOCS, generated);
        }
        assertThat(Files.readString(DOCS))
                .as("docs/probes.md; to regenerate its tables, run this test with WORLDLINT_UPDATE_DOCS=1")
                .isEqualToNormalizingNewlines(generated);
    }

    @Test
    void aCheckRunsAfterThoseThatSilenceIt() {
        List<Rule> order = probeRules().toList();
        order.forEach(rule -> assertThat(order.subList(order.indexOf(rule), order.size()))
                .as("the rules from %s on", rule)
                .noneMatch(rule.silencedBy()::contains));
    }

    private static Stream<String> silencedRow(Rule cause) {
        String silenced = names(probeRules().filter(rule -> rule.silencedBy().contains(cause)));
        return silenced.isEmpty() ? Stream.empty() : Stream.of(row("`" + cause + "`", silenced));
    }

    private static String intentRow(Intent intent) {
        return row(
                "`" + intent + "`",
                names(TerrainChecks.OF_A_DIMENSION.stream()
                        .filter(check -> check.intents().contains(intent))
                        .flatMap(check -> check.rules().stream())));
    }

    private static String names(Stream<Rule> rules) {
        return rules.distinct().map(rule -> "`" + rule + "`").collect(Collectors.joining(", "));
    }

    private static String row(String... cells) {
        return "| " + String.join(" | ", cells) + " |";
    }

    /** Replaces the rows below a header and its rule. */
    private static String withTable(String page, String header, Stream<String> rows) {
        assertThat(page).contains(header);
        int start = page.indexOf('\n', page.indexOf(header) + header.length() + 1) + 1;
        return page.substring(0, start)
                + rows.collect(Collectors.joining("\n"))
                + page.substring(page.indexOf("\n\n", start));
    }
}
