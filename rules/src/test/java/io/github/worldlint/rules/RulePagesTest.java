package io.github.worldlint.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.analysis.UnusedDefinition;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Examples;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.testing.Shared;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RulePagesTest {
    private static final Path DOCS = Path.of("../docs/rules");
    private static final String SOURCES = "rules/src/main/resources/io/github/worldlint/rules/pages/";

    static Stream<Rule> rulesWithoutProbes() {
        return Rules.ALL.stream()
                .filter(rule -> rule.stage() == Rule.Stage.LOAD || rule.stage() == Rule.Stage.ANALYSIS);
    }

    @Test
    void theExamplePackIsCleanAndNeedsNoGameData() {
        GameData none = GameData.none();
        Checked checked = Checked.of(none, Examples.pack());
        assertThat(checked.findings()).isEmpty();
        assertThat(checked.dimensions().changed())
                .singleElement()
                .satisfies(realm -> assertThat(realm.obstacle()).isEmpty());
        assertThat(none.wasNeeded()).isFalse();
    }

    @ParameterizedTest
    @MethodSource("rulesWithoutProbes")
    void theBadExampleBreaksItsRuleAndNoOther(Rule rule) {
        assertThat(rulesBrokenBy(rule, "Bad")).containsExactly(rule.id());
    }

    @ParameterizedTest
    @MethodSource("rulesWithoutProbes")
    void theGoodExampleBreaksNoRule(Rule rule) {
        assertThat(rulesBrokenBy(rule, "Good")).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("rulesWithoutProbes")
    void thePageTellsTheWholeStory(Rule rule) {
        assertThat(RulePage.of(rule).explanation().lines().filter(line -> line.startsWith("## ")))
                .containsSubsequence("## What it finds", "## Why it matters", "## How to fix it", "## Bad", "## Good");
    }

    @Test
    void everyRuleOfLoadingIsInTheCatalogue() throws IllegalAccessException {
        List<Object> reported = new ArrayList<>();
        for (java.lang.reflect.Field field : LoadRules.class.getFields()) {
            reported.add(field.get(null));
        }
        assertThat(reported)
                .containsExactlyInAnyOrderElementsOf(Rules.ALL.stream()
                        .filter(rule -> rule.stage() == Rule.Stage.LOAD)
                        .map(Rule::id)
                        .toList());
    }

    @Test
    void theDocsAreUpToDate() throws IOException {
        Map<String, String> pages = new TreeMap<>(Map.of(
                "README.md",
                index(),
                "example-pack.md",
                page("example-pack", "The example pack", RulePage.examplePack(), "")));
        for (Rule rule : Rules.ALL) {
            pages.put(
                    rule + ".md",
                    page(
                            rule.id(),
                            rule.id(),
                            RulePage.of(rule),
                            "Default: **" + rule.severity()
                                    + "**. The examples change [the example pack](example-pack.md). [All rules](README.md).\n\n"));
        }
        if (System.getenv("WORLDLINT_UPDATE_DOCS") != null) {
            pages.forEach((name, text) -> AtomicFiles.write(DOCS.resolve(name), text));
        }
        assertThat(DOCS.toFile().list()).containsExactlyInAnyOrderElementsOf(pages.keySet());
        for (Map.Entry<String, String> page : pages.entrySet()) {
            assertThat(Files.readString(DOCS.resolve(page.getKey())))
                    .as("docs/rules/%s; to regenerate it, run this test with WORLDLINT_UPDATE_DOCS=1", page.getKey())
                    .isEqualToNormalizingNewlines(page.getValue());
        }
    }

    /** A file that an example replaces may leave another unused, which is beside its point. */
    private static List<String> rulesBrokenBy(Rule rule, String heading) {
        GameData game = Examples.needsGameData(rule, heading) ? GameData.at(Shared.gameData()) : GameData.none();
        Checked checked = Checked.of(game, Examples.of(rule, heading).toArray(TestPack[]::new));
        assertThat(checked.result().notChecked()).isEmpty();
        return checked.findings().stream()
                .map(Finding::rule)
                .filter(id -> rule == UnusedDefinition.RULE || !id.equals(UnusedDefinition.RULE.id()))
                .toList();
    }

    private static String page(String source, String title, RulePage page, String facts) {
        return ("<!-- Generated by RulePagesTest from " + SOURCES + source + ".md -->\n\n# " + title + "\n\n"
                                + page.summary() + "\n\n" + facts + page.explanation())
                        .strip()
                + "\n";
    }

    private static String index() {
        StringBuilder text = new StringBuilder("""
                <!-- Generated by RulePagesTest -->

                # Rules

                `worldlint rules` prints this list, and `worldlint explain RULE` prints a rule's page.

                | Severity | Meaning |
                |---|---|
                | error | The game refuses the pack or crashes, the world is unplayable, or behaviour is silently lost |
                | warning | The game ignores it, it is very likely unintended, or the game's reaction is unconfirmed |
                | info | Worth knowing |

                One fault gives one finding, at the place to edit. What merely follows from it stays quiet.
                """);
        for (Rule.Stage stage : Rule.Stage.values()) {
            text.append("\n## ").append(stage.title()).append("\n\n| Rule | Default | Finds |\n|---|---|---|\n");
            Rules.ALL.stream()
                    .filter(rule -> rule.stage() == stage)
                    .forEach(rule -> text.append("| [`%s`](%<s.md) | %s | %s |\n"
                            .formatted(rule, rule.severity(), RulePage.of(rule).summary())));
        }
        return text + """

                ## Changing a page

                The sources are in `%s`. Tests run their bad and good examples. To regenerate this folder:

                    WORLDLINT_UPDATE_DOCS=1 mvn test -pl rules -am -Dtest=RulePagesTest -Dsurefire.failIfNoSpecifiedTests=false
                """.formatted(SOURCES);
    }
}
