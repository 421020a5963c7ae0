package io.github.worldlint.linter.output;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.support.Words;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** Workflow commands, which GitHub Actions shows as annotations on the lines of a pull request. */
final class GithubReport {
    /** GitHub drops a step's further errors, warnings or notices in silence. */
    private static final int PER_KIND = 10;

    private static final int MOST_REASONS = 3;

    private final CheckResult result;
    private final List<Finding> annotated = new ArrayList<>();
    private final List<Finding> unannotated = new ArrayList<>();

    GithubReport(CheckResult result) {
        this.result = result;
        // The first of each cause goes before the second of any, so that one cause cannot take all the room.
        List<Finding> queue = Fold.firstsFirst(
                Fold.of(result.findings()).stream().map(Fold::findings).toList());
        for (Severity severity : Summary.WORST_FIRST) {
            List<Finding> ofKind = queue.stream()
                    .filter(finding -> finding.severity() == severity)
                    .toList();
            int room = switch (severity) {
                case ERROR -> PER_KIND - reasons().size();
                case WARNING -> PER_KIND;
                // The last notice says what is left out.
                case INFO -> unannotated.isEmpty() && ofKind.size() <= PER_KIND ? PER_KIND : PER_KIND - 1;
            };
            ofKind.stream().limit(room).forEach(annotated::add);
            ofKind.stream().skip(room).forEach(unannotated::add);
        }
    }

    List<Finding> unannotated() {
        return unannotated;
    }

    void write(PrintWriter out, RepositoryPaths paths, boolean hasJobSummary) {
        reasons()
                .forEach(reason ->
                        out.print("::error title=worldlint (not checked)::" + data(Brief.message(reason)) + "\n"));
        annotated.forEach(finding -> out.print(annotation(finding, paths)));
        unannotated.forEach(finding -> out.print(ConciseReport.line(finding, Style.PLAIN)));
        if (!unannotated.isEmpty()) {
            out.print("::notice title=worldlint (more findings)::" + data(leftOut(hasJobSummary)) + "\n");
        }
        out.print(Summary.verdict(result) + "\n");
    }

    /** What was not checked. Many reasons share one annotation, to leave room for findings. */
    private List<String> reasons() {
        List<String> reasons = result.notChecked();
        return reasons.size() <= MOST_REASONS ? reasons : List.of(String.join("\n", reasons));
    }

    private String leftOut(boolean hasJobSummary) {
        List<String> counts = new ArrayList<>();
        for (Severity severity : Summary.WORST_FIRST) {
            long count = unannotated.stream()
                    .filter(finding -> finding.severity() == severity)
                    .count();
            if (count > 0) {
                counts.add(Summary.findings((int) count, severity));
            }
        }
        return "GitHub shows only " + PER_KIND + " annotations of a kind. See the "
                + (hasJobSummary ? "job summary" : "log") + " for the rest: " + Words.list(counts, counts.size()) + ".";
    }

    private static String annotation(Finding finding, RepositoryPaths paths) {
        Location at = finding.at();
        String command = finding.severity() == Severity.INFO
                ? "notice"
                : finding.severity().toString();
        // GitHub drops an annotation that has columns and spans several lines.
        String columns = at.line() == at.endLine() ? ",col=" + at.column() + ",endColumn=" + at.endColumn() : "";
        // The job's log shows only the message, so that repeats the place.
        String message = Brief.path(at.toString()) + ": " + Summary.withNotes(Brief.of(finding, Brief.ROWS));
        return "::" + command + " title=" + property("worldlint (" + finding.rule() + ")") + ",file="
                + property(paths.of(at.file())) + ",line=" + at.line() + ",endLine=" + at.endLine() + columns + "::"
                + data(message) + "\n";
    }

    private static String data(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String property(String text) {
        return Printable.line(data(text)).replace(":", "%3A").replace(",", "%2C");
    }
}
