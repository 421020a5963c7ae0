package io.github.worldlint.schema;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Edits that end a finding's fault.
 *
 * @param title what it does, such as "Write `left`"
 * @param isSafe whether it is certainly what the author meant
 * @param edits they do not overlap
 */
public record Fix(String title, boolean isSafe, List<Edit> edits) {
    /** Puts a text in place of a span. */
    public record Edit(Location at, String text) {
        /** The text gets the line ends of the line that it starts in. */
        public Edit {
            if (text.contains("\n") || text.contains("\r")) {
                Matcher end = LINE_END.matcher(at.file().text());
                text = end.find(Math.min(at.start(), at.file().text().length())) || end.find(0)
                        ? LINE_END.matcher(text).replaceAll(end.group())
                        : text;
            }
        }
    }

    private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");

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
                .sorted(Comparator.<Edit>comparingInt(edit -> -edit.at().start())
                        .thenComparingInt(edit -> -edit.at().end()))
                .forEach(edit -> text.replace(edit.at().start(), edit.at().end(), edit.text()));
        return text.toString();
    }
}
