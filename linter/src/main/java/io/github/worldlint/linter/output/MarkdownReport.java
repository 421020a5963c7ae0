package io.github.worldlint.linter.output;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.schema.Finding;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;

/** The report for a job's summary or a pull request's comment, in GitHub's Markdown. */
final class MarkdownReport {
    /** GitHub drops a comment or a summary that is too long. */
    private static final int LISTED = 50;

    private MarkdownReport() {}

    static void write(CheckResult result, PrintWriter out) {
        out.print("## worldlint: " + result.status() + "\n\n" + Summary.totals(result, Style.PLAIN) + "\n");
        list(
                "Not checked",
                result.notChecked().stream()
                        .map(Printable::joined)
                        .map(Markdown::text)
                        .toList(),
                out);
        list(
                "Findings",
                result.findings().stream()
                        .sorted(Comparator.comparing(Finding::severity).reversed())
                        .map(finding -> "**" + finding.severity() + "** " + finding.rule() + " at "
                                + Markdown.code(finding.at().toString()) + "  \n  " + Markdown.text(finding.message()))
                        .toList(),
                out);
        list(
                "Dimensions",
                result.dimensions().stream()
                        .map(dimension -> Markdown.code(Summary.label(dimension, result.dimensions())) + ": "
                                + Markdown.text(dimension.text()))
                        .toList(),
                out);
    }

    private static void list(String heading, List<String> items, PrintWriter out) {
        if (!items.isEmpty()) {
            out.print("\n### " + heading + "\n\n");
            items.stream().limit(LISTED).forEach(item -> out.print("- " + item + "\n"));
            if (items.size() > LISTED) {
                out.print("- and " + (items.size() - LISTED) + " more\n");
            }
        }
    }
}
