package io.github.worldlint.linter.output;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Severity;
import java.io.PrintWriter;

/** Workflow commands, which GitHub Actions shows as annotations on the lines of a pull request. */
final class GithubReport {
    private GithubReport() {}

    static void write(CheckResult result, PrintWriter out) {
        for (Finding finding : result.findings()) {
            Location at = finding.at();
            String command = finding.severity() == Severity.INFO
                    ? "notice"
                    : finding.severity().toString();
            // GitHub drops an annotation that has columns and spans several lines.
            String columns = at.line() == at.endLine() ? ",col=" + at.column() + ",endColumn=" + at.endColumn() : "";
            // The job's log shows only the message, so that repeats the place.
            String message = Printable.line(at.toString()) + ": " + Summary.withNotes(finding);
            out.print("::" + command + " title=" + property("worldlint (" + finding.rule() + ")") + ",file="
                    + property(at.file().name()) + ",line=" + at.line() + ",endLine=" + at.endLine() + columns + "::"
                    + data(message) + "\n");
        }
        for (String reason : result.notChecked()) {
            out.print("::error title=worldlint (not checked)::" + data(Printable.lines(reason, "")) + "\n");
        }
        out.print(Summary.totals(result, Style.PLAIN) + "\n");
    }

    private static String data(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String property(String text) {
        return Printable.line(data(text)).replace(":", "%3A").replace(",", "%2C");
    }
}
