package io.github.worldlint.linter.diff;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.output.Fold;
import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.linter.output.Summary;
import io.github.worldlint.linter.output.TextReport;
import io.github.worldlint.rules.compare.DimensionDiff;
import io.github.worldlint.rules.compare.Effect;
import io.github.worldlint.rules.compare.Fact;
import io.github.worldlint.rules.compare.FileChange;
import io.github.worldlint.rules.compare.PartDiff;
import io.github.worldlint.rules.compare.TerrainChanged;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The report for a terminal. */
public final class DiffText {
    private static final int LABEL_WIDTH = 14;
    private static final int LISTED_FILES = 10;
    private static final int LISTED_CHANGES = 6;

    private final StringBuilder text = new StringBuilder();
    private final Style style;

    private DiffText(Style style) {
        this.style = style;
    }

    public static String render(CheckResult result, List<StackDiff> stacks, Style style) {
        DiffText report = new DiffText(style);
        stacks.forEach(report::stack);
        // The figures in a change's notes stand above already.
        List<Finding> findings = result.findings().stream()
                .map(finding -> finding.is(TerrainChanged.RULE)
                        ? TerrainChanged.RULE.finding(
                                finding.severity(), finding.at(), finding.problem(), finding.remedy())
                        : finding)
                .toList();
        Fold.of(findings)
                .forEach(fold ->
                        report.text.append(TextReport.render(fold, style)).append('\n'));
        report.text.append(Summary.notChecked(result, style));
        String headline = StackDiff.headline(result, stacks) + ".";
        return report.text
                + (result.status() == CheckResult.Status.PASSED ? style.good(headline) : style.bold(headline)) + "\n";
    }

    private void stack(StackDiff stack) {
        text.append(Printable.line("Compared " + stack.pack() + " with " + stack.old() + ".") + "\n\n");
        if (stack.comparison().dimensions().isEmpty()) {
            text.append(stack.noDimension() + "\n\n");
        }
        stack.comparison().dimensions().forEach(this::dimension);
        stack.comparison().leftOut().forEach(sentence -> text.append(style.prose(sentence, 0, "") + "\n\n"));
        for (StackDiff.Unseen unseen : stack.unseen()) {
            text.append(unseen.reason() + ":\n");
            listed(unseen.files()).forEach(file -> text.append("  " + Printable.line(file) + "\n"));
            text.append('\n');
        }
    }

    private void dimension(DimensionDiff dimension) {
        String headline = dimension.lead().map(lead -> lead + "; ").orElse("") + dimension.headline();
        text.append(style.bold(dimension.name() + ": "))
                .append(
                        dimension.verdict() == DimensionDiff.Verdict.IDENTICAL
                                ? style.good(headline)
                                : style.of(
                                        dimension.verdict().isFinding() ? Severity.ERROR : Severity.WARNING, headline))
                .append('\n');
        dimension.changedTerrain().ifPresent(terrain -> {
            row("What changed", terrain.effects().stream().map(Effect::toString).toList());
            Stream.concat(Fact.main(terrain).stream(), Fact.shifts(terrain).stream())
                    .forEach(fact -> row(fact.label(), List.of(fact.text())));

            row(
                    "Worst places",
                    Stream.concat(
                                    Stream.of("by " + terrain.measure().phrase())
                                            .filter(heading ->
                                                    !terrain.worstPlaces().isEmpty()),
                                    terrain.worstPlaces().stream()
                                            .limit(3)
                                            .flatMap(place -> Stream.of(
                                                    "seed " + place.seed() + ": " + place.what(),
                                                    "  "
                                                            + place.teleport(dimension
                                                                    .name()
                                                                    .id()))))
                            .toList());
        });
        dimension.notableParts().forEach(part -> part(part, dimension.name().id()));
        row("Tolerance", dimension.excesses());
        row("Left out", dimension.omissions());
        row("Mods", dimension.basis());
        row("Changed files", listed(dimension.files()));
        text.append('\n');
    }

    private void part(PartDiff part, Id dimension) {
        if (!part.amounts().isEmpty()) {
            row("Blocks placed", List.of(Words.list(part.amounts(), LISTED_CHANGES)));
        }
        List<String> lines = new ArrayList<>();
        for (PartDiff.Change change : part.changes()
                .subList(0, Math.min(LISTED_CHANGES, part.changes().size()))) {
            lines.add(change.toString());
            if (lines.size() == 1) {
                change.place()
                        .ifPresent(place -> lines.add("  seed " + place.seed() + ": " + place.teleport(dimension)));
            }
        }
        if (part.changes().size() > LISTED_CHANGES) {
            lines.add(more(part.changes().size() - LISTED_CHANGES));
        }
        lines.addAll(part.remarks());
        row(part.part().title(), lines);
    }

    private static String more(int count) {
        return "and " + count + " more, which --format json lists";
    }

    private void row(String label, List<String> lines) {
        String margin = " ".repeat(LABEL_WIDTH + 3);
        for (int i = 0; i < lines.size(); i++) {
            text.append("  " + style.dim(StringUtils.rightPad(i == 0 ? label : "", LABEL_WIDTH)) + " "
                    + style.prose(Printable.line(lines.get(i)), margin.length(), margin) + "\n");
        }
    }

    private static List<String> listed(List<FileChange> files) {
        Stream<String> rest =
                files.size() > LISTED_FILES ? Stream.of(more(files.size() - LISTED_FILES)) : Stream.empty();
        return Stream.concat(files.stream().limit(LISTED_FILES).map(FileChange::toString), rest)
                .toList();
    }
}
