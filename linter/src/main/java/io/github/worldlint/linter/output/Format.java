package io.github.worldlint.linter.output;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.schema.support.Words;
import java.io.PrintWriter;
import java.io.StringWriter;

/** The forms in which a result can be written. */
public enum Format {
    TEXT,
    CONCISE,
    JSON,
    SARIF,
    GITHUB,
    GITLAB,
    JUNIT,
    MARKDOWN;

    /** The whole report, without colour. Store it as UTF-8. */
    public String render(CheckResult result) {
        StringWriter text = new StringWriter();
        write(result, new PrintWriter(text), Style.PLAIN);
        return text.toString();
    }

    /** @param style applies to the two formats for people */
    public void write(CheckResult result, PrintWriter out, Style style) {
        new ReportWriter(style, RepositoryPaths.UNCHANGED, false).write(this, result, out);
    }

    /** Whether it is read by people, who then need no other word on what was not checked. */
    public boolean isForPeople() {
        return this == TEXT || this == CONCISE;
    }

    @Override
    public String toString() {
        return Words.name(this);
    }
}
