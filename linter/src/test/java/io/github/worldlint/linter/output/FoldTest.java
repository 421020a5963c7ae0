package io.github.worldlint.linter.output;

import static io.github.worldlint.linter.output.Findings.at;
import static io.github.worldlint.linter.output.Findings.many;
import static io.github.worldlint.linter.output.Findings.result;
import static io.github.worldlint.schema.Severity.ERROR;
import static io.github.worldlint.schema.Severity.INFO;
import static io.github.worldlint.schema.Severity.WARNING;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.testing.Snapshots;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FoldTest {
    private static final CheckResult NOISY = result(List.of(
            many(120, INFO, "mod-content", "The type `mod:jigsaw` needs a mod."),
            many(45, INFO, "unused-definition", "Nothing uses the feature demo:tree_%d."),
            many(3, WARNING, "unknown-field", "There is no field `wobble`."),
            many(1, ERROR, "unbound-reference", "There is no noise `demo:hils`.")));

    @ParameterizedTest
    @EnumSource(names = {"TEXT", "MARKDOWN"})
    void aReportForPeopleHasOneEntryForEachCause(Format format) {
        Snapshots.assertMatches("folded." + format + ".txt", format.render(NOISY));
    }

    @ParameterizedTest
    @EnumSource(
            names = {"TEXT", "MARKDOWN"},
            mode = EnumSource.Mode.EXCLUDE)
    void everyOtherFormatKeepsEveryFinding(Format format) {
        assertThat(format.render(NOISY))
                .contains(NOISY.findings().stream()
                        .map(finding -> finding.at().file().name())
                        .toList());
    }

    @Test
    void aFewErrorsThatNameDifferentThingsStayApartAndManyDoNot() {
        assertThat(sizes(many(5, ERROR, "unbound-reference", "There is no noise `demo:n%d`.")))
                .containsExactly(1, 1, 1, 1, 1);
        assertThat(sizes(many(6, ERROR, "unbound-reference", "There is no noise `demo:n%d`.")))
                .containsExactly(6);
        assertThat(sizes(many(2, ERROR, "unbound-reference", "There is no noise `demo:n`.")))
                .containsExactly(1, 1);
    }

    @Test
    void aRareErrorIsNotHiddenBehindACommonOne() {
        List<Finding> findings = new ArrayList<>(many(40, ERROR, "unbound-reference", "There is no noise `demo:a`."));
        findings.add(at("rare", ERROR, "unbound-reference", "There is no noise `demo:b`."));
        findings.add(at("lesser", WARNING, "unbound-reference", "There is no noise `demo:a`."));
        findings.add(at("other", ERROR, "unbound-reference", "There is no biome `demo:a`."));
        assertThat(sizes(findings)).containsExactly(40, 1, 1, 1);
    }

    @Test
    void theListShowsDifferentNamesBeforeRepeats() {
        List<Finding> findings = new ArrayList<>(many(20, INFO, "mod-content", "The type `mod:a` needs a mod."));
        findings.addAll(many(2, INFO, "mod-content", "The type `mod:b%d` needs a mod."));
        Fold fold = Fold.of(findings).get(0);
        assertThat(fold.listed()).extracting(fold::difference).containsExactly("`mod:b0`", "`mod:b1`", "", "", "");
    }

    @Test
    void theListLeavesOutBareNumbers() {
        Fold fold = Fold.of(IntStream.range(0, 3)
                        .mapToObj(i -> at(
                                "file" + i,
                                INFO,
                                "dead-branch",
                                "All " + i + ",043 attempts fail in demo:land_" + i + "."))
                        .toList())
                .get(0);

        assertThat(fold.listed()).extracting(fold::difference).containsExactly("demo:land_1", "demo:land_2");
    }

    @Test
    void noFindingIsLostOrCountedTwice() {
        Random random = new Random(12);
        for (int round = 0; round < 200; round++) {
            List<Finding> findings = IntStream.range(0, random.nextInt(40))
                    .mapToObj(i -> at(
                            "f" + i,
                            Severity.values()[random.nextInt(3)],
                            "invalid-value",
                            (random.nextBoolean() ? "Too low: " : "Too high: ") + random.nextInt(9)))
                    .toList();
            List<Fold> folds = Fold.of(findings);
            assertThat(folds.stream().flatMap(fold -> fold.findings().stream()))
                    .containsExactlyInAnyOrderElementsOf(findings);
            assertThat(folds.stream().map(fold -> fold.first().severity()).toList())
                    .isSortedAccordingTo(Comparator.reverseOrder());
        }
    }

    @Test
    void noEntryIsLongerThanAScreen() {
        Random random = new Random(3);
        List<String> pieces = List.of("word ", "x".repeat(400), "\n", "\u0001".repeat(60), "\t".repeat(40), "`a:b` ");
        Supplier<String> text = () -> "a"
                + random.ints(random.nextInt(1 << random.nextInt(9)), 0, pieces.size())
                        .mapToObj(pieces::get)
                        .collect(Collectors.joining());
        for (int round = 0; round < 300; round++) {
            SourceFile file = new SourceFile(text.get(), "", SourceFile.Owner.CHECKED, text.get());
            int length = file.text().length();
            Location place = new Location(file, Pointer.ROOT.child(text.get()), random.nextInt(length), length);
            Finding finding = Rules.byId("invalid-value").orElseThrow().error(place, text.get(), text.get());
            for (int notes = random.nextInt(30); notes > 0; notes--) {
                finding = finding.withNote(text.get(), random.nextBoolean() ? place : null);
            }
            String entry = TextReport.render(
                    new Fold(Collections.nCopies(random.nextBoolean() ? 1 : 9, finding)), Style.PLAIN);
            assertThat(entry.lines()
                            .mapToInt(line -> 1 + (line.length() - 1) / 120)
                            .sum())
                    .as(entry)
                    .isLessThanOrEqualTo(40);
        }
    }

    @Test
    void whatIsCutIsCountedAndTheRemedyStays() {
        Finding finding = at("long", ERROR, "invalid-value", "Start " + "middle ".repeat(9000) + "end.");
        for (int i = 0; i < 100; i++) {
            finding = finding.withNote("Note " + i);
        }
        CheckResult result = result(List.of(List.of(finding)));
        assertThat(Format.TEXT.render(result))
                .contains("Start middle", "[...]", "middle end.", "Note 12\n", "87 more notes", "help: Mend it.")
                .doesNotContain("Note 13");
        assertThat(Format.JSON.render(result)).contains(finding.problem(), "Note 99");
    }

    private static List<Integer> sizes(List<Finding> findings) {
        return Fold.of(findings).stream().map(fold -> fold.findings().size()).toList();
    }
}
