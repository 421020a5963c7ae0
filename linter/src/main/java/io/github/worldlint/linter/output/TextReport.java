package io.github.worldlint.linter.output;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import java.io.PrintWriter;

/** The report for people: each finding with its source, its evidence and its remedy. */
public final class TextReport {
    private TextReport() {}

    static void write(CheckResult result, PrintWriter out, Style style) {
        for (Finding finding : result.findings()) {
            out.print(render(finding, style) + "\n");
        }
        out.print(Summary.of(result, style));
    }

    /** One finding, ending with a line break. */
    public static String render(Finding finding, Style style) {
        Excerpt excerpt = Excerpt.of(finding.at(), 1);
        int digits = excerpt.lines().stream()
                .mapToInt(line -> Integer.toString(line.number()).length())
                .max()
                .orElse(1);
        String indent = " ".repeat(digits);
        String gutter = indent + style.frame(" |");
        String label = finding.severity() + "[" + finding.rule() + "]";
        String problem = style.prose(Printable.joined(finding.problem()), label.length() + 2, indent + "    ");
        StringBuilder text = new StringBuilder()
                .append(style.of(finding.severity(), label))
                .append(style.bold(": " + problem))
                .append("\n" + indent + style.frame("--> ") + place(finding.at()));
        if (!finding.at().pointer().isEmpty()) {
            text.append(style.dim(" at " + Printable.line(finding.at().pointer())));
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
            text.append(at == null ? "\n" : "\n" + margin + style.frame("--> ") + place(at) + "\n");
        }
        if (!finding.remedy().isEmpty()) {
            text.append(indent + style.frame(" = ") + style.bold("help: "))
                    .append(style.prose(finding.remedy(), start, margin))
                    .append('\n');
        }
        return text.toString();
    }

    private static String place(Location at) {
        return Printable.line(at.end() == 0 ? at.file().name() : at.toString());
    }
}
