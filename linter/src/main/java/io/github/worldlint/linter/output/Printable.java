package io.github.worldlint.linter.output;

import java.util.HexFormat;
import java.util.stream.Collectors;
import org.jline.utils.WCWidth;

/** Makes a pack's text safe to print: nothing in it can move the cursor, start a line or turn the writing around. */
public final class Printable {
    private Printable() {}

    /** The text on one line, with each invisible character spelt out as a JSON escape. */
    public static String line(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int c = text.codePointAt(i);
            if (isVisible(c)) {
                shown.appendCodePoint(c);
            } else {
                for (char unit : Character.toChars(c)) {
                    shown.append("\\u").append(HexFormat.of().withUpperCase().toHexDigits(unit));
                }
            }
        }
        // GitHub's runner obeys any line of a log that starts with two colons.
        return text.stripLeading().startsWith("::")
                ? shown.toString().replaceFirst(":", "\\\\u003A")
                : shown.toString();
    }

    /** As {@link #line}, but each line break is kept and followed by a margin. */
    public static String lines(String text, String margin) {
        return text.lines().map(Printable::line).collect(Collectors.joining("\n" + margin));
    }

    /** As {@link #line}, but each line break becomes a space. */
    public static String joined(String text) {
        return text.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .map(Printable::line)
                .collect(Collectors.joining(" "));
    }

    /** The terminal cells that printable text takes. */
    static int width(String text) {
        return text.codePoints().map(c -> c < 0x300 ? 1 : WCWidth.wcwidth(c)).sum();
    }

    private static boolean isVisible(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            // A no-break space passes for a plain one, which JSON and TOML do not take it for.
            default -> c != 0xA0 && c != 0xFFFE && c != 0xFFFF;
        };
    }
}
