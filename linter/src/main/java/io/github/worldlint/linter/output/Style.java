package io.github.worldlint.linter.output;

import io.github.worldlint.schema.Severity;

/**
 * How text is marked up for its reader. Colour only repeats what the words say.
 *
 * @param columns how wide a line of prose may be
 */
public record Style(boolean isColored, int columns) {
    public static final int UNWRAPPED = Integer.MAX_VALUE;
    public static final Style PLAIN = new Style(false, UNWRAPPED);
    public static final Style COLORED = new Style(true, UNWRAPPED);

    /**
     * Prose made {@link Printable} and wrapped, with a margin before each line but the first.
     *
     * @param start the columns that are taken before the first line
     */
    public String prose(String text, int start, String margin) {
        return columns == UNWRAPPED ? Printable.lines(text, margin) : Wrapping.wrap(text, columns, start, margin);
    }

    public String bold(String text) {
        return paint("1", text);
    }

    public String dim(String text) {
        return paint("2", text);
    }

    /** For the gutter and the arrows around an excerpt. */
    public String frame(String text) {
        return paint("1;34", text);
    }

    public String good(String text) {
        return paint("1;32", text);
    }

    public String of(Severity severity, String text) {
        return paint(
                switch (severity) {
                    case ERROR -> "1;31";
                    case WARNING -> "1;33";
                    case INFO -> "1;36";
                },
                text);
    }

    private String paint(String code, String text) {
        return !isColored || text.isEmpty() ? text : "\u001b[" + code + "m" + text + "\u001b[0m";
    }
}
