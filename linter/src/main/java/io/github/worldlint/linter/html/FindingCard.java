package io.github.worldlint.linter.html;

import io.github.worldlint.linter.output.Excerpt;
import io.github.worldlint.linter.output.Fold;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A finding and the others of its cause, for the partial {@code {{> finding}}}. */
public record FindingCard(
        Severity severity,
        String rule,
        Prose problem,
        String place,
        String pointer,
        List<Excerpt.Line> lines,
        List<Note> notes,
        Prose remedy,
        String more,
        List<Note> others) {

    public record Note(Prose text, String place) {}

    /** One for each cause, the worst first. */
    public static List<FindingCard> of(List<Finding> findings) {
        return Fold.of(findings.stream()
                        .sorted(Comparator.comparingInt(FindingCard::rank))
                        .toList())
                .stream()
                .map(FindingCard::of)
                .toList();
    }

    public boolean hasExcerpt() {
        return !lines.isEmpty();
    }

    /** The worst error keeps the pack from loading. The worst warning shows in the terrain, and is not just ignored. */
    private static int rank(Finding finding) {
        List<Rule.Stage> order = finding.severity() == Severity.ERROR
                ? List.of(Rule.Stage.values())
                : List.of(
                        Rule.Stage.PROBE,
                        Rule.Stage.COMPARISON,
                        Rule.Stage.ANALYSIS,
                        Rule.Stage.LOAD,
                        Rule.Stage.SETTINGS);
        return Rules.byId(finding.rule())
                .map(rule -> order.indexOf(rule.stage()))
                .orElse(order.size());
    }

    private static FindingCard of(Fold fold) {
        Finding finding = fold.first();
        String seed = finding.lookAt().map(at -> String.valueOf(at.seed())).orElse("");
        return new FindingCard(
                finding.severity(),
                finding.rule(),
                Prose.of(finding.problem(), seed),
                place(finding.at()),
                finding.at().pointer(),
                unindented(Excerpt.of(finding.at(), 2).lines()),
                finding.notes().stream()
                        .map(note -> new Note(Prose.of(note.text(), seed), place(note.at())))
                        .toList(),
                Prose.of(finding.remedy(), seed),
                fold.more(),
                fold.findings().stream()
                        .skip(1)
                        .map(other -> new Note(Prose.of(fold.difference(other), ""), place(other.at())))
                        .toList());
    }

    /** Deeply nested JSON would leave a phone no room for the value. */
    private static List<Excerpt.Line> unindented(List<Excerpt.Line> lines) {
        int indent = lines.stream()
                .filter(line -> !(line.before() + line.marked()).isBlank())
                .mapToInt(line ->
                        line.before().length() - line.before().stripLeading().length())
                .min()
                .orElse(0);
        return lines.stream()
                .map(line -> new Excerpt.Line(
                        line.number(),
                        StringUtils.substring(line.before(), indent),
                        line.marked(),
                        line.after(),
                        line.isFirstOfPlace()))
                .toList();
    }

    private static String place(@Nullable Location at) {
        return at == null ? "" : at.end() == 0 ? at.file().name() : at.toString();
    }
}
