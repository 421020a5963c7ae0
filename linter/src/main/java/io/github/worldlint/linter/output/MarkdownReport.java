package io.github.worldlint.linter.output;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.support.Words;
import java.io.PrintWriter;
import java.util.List;

/** The report for a job's summary or a pull request's comment, in GitHub's Markdown. */
final class MarkdownReport {
    /** GitHub drops a comment or a summary that is too long. */
    private static final int LISTED = 50;

    /** In characters. A job summary may have 1 MiB. */
    private static final int LONGEST_APPENDIX = 250_000;

    private MarkdownReport() {}

    static void write(CheckResult result, PrintWriter out) {
        out.print("## worldlint: " + result.status() + "\n\n" + Summary.verdict(result) + "\n");
        list(
                "Not checked",
                result.notChecked().stream()
                        .map(Brief::message)
                        .map(Markdown::text)
                        .toList(),
                out);
        list(
                "Findings",
                Fold.of(result.findings()).stream().map(MarkdownReport::entry).toList(),
                out);
        list(
                "Dimensions",
                result.dimensions().stream()
                        .map(dimension -> Markdown.code(Summary.label(dimension, result.dimensions())) + ": "
                                + Markdown.text(Brief.message(dimension.text())))
                        .toList(),
                out);
    }

    /** A closed list of findings, one by one, or nothing if there are none. */
    static String unannotated(List<Finding> findings) {
        if (findings.isEmpty()) {
            return "";
        }
        StringBuilder text = new StringBuilder("\n<details><summary>" + Words.count(findings.size(), "finding")
                + " without an annotation</summary>\n\n");
        int listed = 0;
        while (listed < findings.size() && text.length() < LONGEST_APPENDIX) {
            text.append("- " + entry(new Fold(List.of(findings.get(listed++)))) + "\n");
        }
        if (listed < findings.size()) {
            text.append("- and " + Words.count(findings.size() - listed, "other") + "\n");
        }
        return text + "\n</details>\n";
    }

    private static String entry(Fold fold) {
        Finding finding = fold.shown();
        StringBuilder text = new StringBuilder("**" + finding.severity() + "** " + finding.rule() + " at "
                + place(finding) + "  \n  " + Markdown.text(finding.message()));
        if (!fold.more().isEmpty()) {
            text.append("  \n  " + fold.more() + ":");
            for (Finding other : fold.listed()) {
                String difference = fold.difference(other);
                text.append("\n  - " + place(other) + (difference.isEmpty() ? "" : ": " + Markdown.text(difference)));
            }
            if (fold.unlisted() > 0) {
                text.append("\n  - and " + Words.count(fold.unlisted(), "other"));
            }
        }
        return text.toString();
    }

    private static String place(Finding finding) {
        return Markdown.code(Brief.path(finding.at().toString()));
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
