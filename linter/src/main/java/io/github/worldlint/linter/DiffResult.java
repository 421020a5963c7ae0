package io.github.worldlint.linter;

import io.github.worldlint.linter.compare.Diffing;
import io.github.worldlint.linter.diff.DiffJson;
import io.github.worldlint.linter.diff.DiffMarkdown;
import io.github.worldlint.linter.diff.DiffText;
import io.github.worldlint.linter.diff.StackDiff;
import io.github.worldlint.linter.output.Style;
import java.util.List;

/** What {@link Worldlint#diff} found. */
public final class DiffResult {
    private final CheckResult check;
    private final List<StackDiff> stacks;

    DiffResult(Diffing.Report report) {
        this.check = report.check();
        this.stacks = List.copyOf(report.stacks());
    }

    /** The verdict, with {@code terrain-changed} findings and the errors that keep a pack from loading. */
    public CheckResult check() {
        return check;
    }

    /** The report for a terminal, without colour. */
    public String text() {
        return text(Style.PLAIN);
    }

    public String text(Style style) {
        return DiffText.render(check, stacks, style);
    }

    /** The report for a pull request's comment or a job's summary. */
    public String markdown() {
        return DiffMarkdown.render(check, stacks);
    }

    /** The JSON of a check, with every figure under {@code comparisons}. */
    public String json() {
        return DiffJson.render(check, stacks);
    }
}
