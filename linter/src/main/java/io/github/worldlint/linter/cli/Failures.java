package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.output.Brief;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.linter.support.Faults;
import io.github.worldlint.schema.Severity;

/** Prints why a command could not do its work. */
final class Failures {
    private static final String MARGIN = " ".repeat("error: ".length());

    private Failures() {}

    static void print(Throwable failure, Terminal terminal, Style style) {
        terminal.out().flush();
        String text = style.prose(Brief.message(Faults.describe(failure)), MARGIN.length(), MARGIN);
        terminal.err().print(style.of(Severity.ERROR, "error") + ": " + text + "\n");
        if (!terminal.environment().getOrDefault("WORLDLINT_DEBUG", "").isEmpty()) {
            terminal.err().print(Brief.stackTrace(failure) + "\n");
        }
        terminal.err().flush();
    }
}
