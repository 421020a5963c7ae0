package io.github.worldlint.rules.probe;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.RulePage;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Examples;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ProbePagesTest {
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
}
