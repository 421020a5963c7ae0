package io.github.worldlint.linter.output;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.schema.Finding;
import java.io.PrintWriter;

/** A line per finding, in the form that editors link. */
final class ConciseReport {
    private ConciseReport() {}

    static void write(CheckResult result, PrintWriter out, Style style) {
        result.findings().forEach(finding -> out.print(line(finding, style)));
        out.print(Summary.of(result, style));
    }

    static String line(Finding finding, Style style) {
        return style.bold(Printable.line(finding.at().toString())) + ": "
                + style.of(finding.severity(), finding.severity() + "[" + finding.rule() + "]") + ": "
                + Printable.joined(Brief.of(finding, Brief.ROWS).message()) + "\n";
    }
}
