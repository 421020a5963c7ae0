package io.github.worldlint.schema;

import java.util.Comparator;
import java.util.List;

/**
 * Edits that end a finding's fault.
 *
 * @param title what it does, such as "Write `left`"
 * @param isSafe whether it is certainly what the author meant
 * @param edits they do not overlap
 */
public record Fix(String title, boolean isSafe, List<Edit> edits) {
    /** Puts a text in place of a span. */
    public record Edit(Location at, String text) {}

    public Fix {
        edits = List.copyOf(edits);
    }

    public static Fix replacing(Location at, String text, String title, boolean isSafe) {
        return new Fix(title, isSafe, List.of(new Edit(at, text)));
    }

    /** The text of a file with its edits made. */
    public String applyTo(SourceFile file) {
        StringBuilder text = new StringBuilder(file.text());
        edits.stream()
                .filter(edit -> edit.at().file().name().equals(file.name()))
                .sorted(Comparator.comparingInt(edit -> -edit.at().start()))
                .forEach(edit -> text.replace(edit.at().start(), edit.at().end(), edit.text()));
        return text.toString();
    }
}
