package io.github.worldlint.linter.output;

import io.github.worldlint.linter.CheckResult;
import java.io.PrintWriter;
import java.io.StringWriter;

/**
 * Writes a result in any format, for the place where it will be read.
 *
 * @param style applies to the two formats for people
 * @param paths applies to the four formats for CI systems
 * @param hasJobSummary whether {@link #jobSummary} is published beside GitHub's annotations
 */
public record ReportWriter(Style style, RepositoryPaths paths, boolean hasJobSummary) {
    public String render(Format format, CheckResult result) {
        StringWriter text = new StringWriter();
        write(format, result, new PrintWriter(text));
        return text.toString();
    }

    public void write(Format format, CheckResult result, PrintWriter out) {
        switch (format) {
            case TEXT -> TextReport.write(result, out, style);
            // Editors read it a line at a time, from a terminal too.
            case CONCISE -> ConciseReport.write(result, out, new Style(style.isColored(), Style.UNWRAPPED));
            case JSON -> JsonReport.write(result, out, json -> {});
            case SARIF -> SarifReport.write(result, out, paths);
            case GITHUB -> new GithubReport(result).write(out, paths, hasJobSummary);
            case GITLAB -> GitlabReport.write(result, out, paths);
            case MARKDOWN -> MarkdownReport.write(result, out);
            case JUNIT -> JunitReport.write(result, out, paths);
        }
        out.flush();
    }

    /** The Markdown report, followed by the findings that GitHub has no room to annotate. */
    public static String jobSummary(CheckResult result) {
        return Format.MARKDOWN.render(result) + MarkdownReport.unannotated(new GithubReport(result).unannotated());
    }
}
