package io.github.worldlint.linter.output;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.support.Words;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;

/** The report for people: each finding with its source, its evidence and its remedy. */
public final class TextReport {
    private static final int LONGEST_POINTER = 110;

    private TextReport() {}

    static void write(CheckResult result, PrintWriter out, Style style) {
        String entries = Fold.of(result.findings()).stream()
                .map(fold -> render(fold, style) + "\n")
                .collect(Collectors.joining());
        out.print(entries);
        // The errors come first, and may have scrolled away by now.
        if (entries.lines().count() > Brief.ROWS) {
            out.print(Summary.byRule(result, style));
        }
        out.print(Summary.of(result, style));
    }

    /** One finding, ending with a line break. */
    public static String render(Finding finding, Style style) {
        return render(new Fold(List.of(finding)), style);
    }

    /** One entry, ending with a line break. */
    public static String render(Fold fold, Style style) {
        Finding finding = fold.shown();
        Excerpt excerpt = Excerpt.of(finding.at(), 1);
        int digits = excerpt.lines().stream()
                .mapToInt(line -> Integer.toString(line.number()).length())
                .max()
                .orElse(1);
        String indent = " ".repeat(digits);
        String gutter = indent + style.frame(" |");
        String label = finding.severity() + "[" + finding.rule() + "]";
        String problem = style.prose(finding.problem(), label.length() + 2, indent + "    ");
        StringBuilder text = new StringBuilder()
                .append(style.of(finding.severity(), label))
                .append(style.bold(": " + problem))
                .append("\n" + indent + style.frame("--> ") + Brief.place(finding.at()));
        if (!finding.at().pointer().isEmpty()) {
            text.append(style.dim(" at " + Brief.line(finding.at().pointer(), LONGEST_POINTER)));
        }
        text.append('\n');
        if (!excerpt.lines().isEmpty()) {
            text.append(gutter).append('\n');
            for (Excerpt.Line line : excerpt.lines()) {
                String number = Integer.toString(line.number());
                String source = " " + line.before() + line.marked() + line.after();
                text.append(style.frame(" ".repeat(digits - number.length()) + number + " |"))
                        .append(source.stripTrailing())
                        .append('\n');
                if (line.isFirstOfPlace()) {
                    String carets = "^".repeat(Math.max(1, Printable.width(line.marked())));
                    text.append(gutter + " ".repeat(1 + Printable.width(line.before())))
                            .append(style.of(finding.severity(), carets))
                            .append('\n');
                }
            }
            text.append(gutter).append('\n');
        }
        String margin = gutter + "       ";
        int start = digits + " = note: ".length();
        for (Finding.Note note : finding.notes()) {
            text.append(indent + style.frame(" = ") + style.bold("note: ") + style.prose(note.text(), start, margin));
            Location at = note.at();
            text.append(at == null ? "\n" : "\n" + margin + style.frame("--> ") + Brief.place(at) + "\n");
        }
        if (!finding.remedy().isEmpty()) {
            text.append(indent + style.frame(" = ") + style.bold("help: "))
                    .append(style.prose(finding.remedy(), start, margin))
                    .append('\n');
        }
        if (!fold.more().isEmpty()) {
            text.append(indent + style.frame(" = ") + style.bold(fold.more() + ":") + "\n");
            for (Finding other : fold.listed()) {
                String difference = fold.difference(other);
                text.append(gutter + style.frame(" --> ") + Brief.place(other.at())
                        + style.dim(difference.isEmpty() ? "" : " (" + difference + ")") + "\n");
            }
            if (fold.unlisted() > 0) {
                text.append(gutter + " and " + Words.count(fold.unlisted(), "other")
                        + ", which `--format concise` lists\n");
            }
        }
        return text.toString();
    }
}
