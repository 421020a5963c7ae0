package io.github.worldlint.linter.output;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.SourceFile;
import java.util.ArrayList;
import java.util.List;

/**
 * The lines around a place, cut to a readable width and safe to print.
 *
 * @param lines empty where the place is a whole file or folder
 */
public record Excerpt(List<Line> lines) {
    private static final int WIDTH = 110;
    private static final int LEAD = 40;
    private static final String CUT = "...";
    private static final String TAB = "    ";

    /** One line in three parts, of which the middle one belongs to the place. */
    public record Line(int number, String before, String marked, String after, boolean isFirstOfPlace) {}

    /** @param context how many lines to show on each side */
    public static Excerpt of(Location at, int context) {
        SourceFile file = at.file();
        if (at.end() == 0 || file.text().isEmpty()) {
            return new Excerpt(List.of());
        }
        int first = at.line();
        String text = file.line(first);
        int start = Math.min(at.column() - 1, text.length());
        int end = Math.min(start + at.end() - at.start(), text.length());
        int shift = end > reach(text, 0, WIDTH) ? leadStart(text, start) : 0;
        int last = Math.min(file.lineCount(), first + (at.endLine() > first ? 2 * context : context));
        List<Line> lines = new ArrayList<>();
        for (int number = Math.max(1, first - context); number <= last; number++) {
            if (number == first) {
                lines.add(window(number, text, shift, start, end));
            } else if (shift == 0 && (number < last || !file.line(number).isBlank())) {
                lines.add(window(number, file.line(number), 0, -1, -1));
            }
        }
        return new Excerpt(lines);
    }

    private static Line window(int number, String text, int shift, int start, int end) {
        int from = boundary(text, shift);
        int to = reach(text, from, WIDTH);
        int markFrom = start < 0 ? to : Math.min(boundary(text, start), to);
        int markTo = start < 0 ? to : Math.min(boundary(text, end), to);
        String before = (from > 0 ? CUT : "") + untabbed(text.substring(from, markFrom));
        String marked = untabbed(text.substring(markFrom, markTo));
        String after = untabbed(text.substring(markTo, to)) + (to < text.length() ? CUT : "");
        List<String> parts =
                Printable.parts(before + marked + after, before.length(), before.length() + marked.length());
        return new Line(number, parts.get(0), parts.get(1), parts.get(2), start >= 0);
    }

    /** The offset up to which the text from an offset fits some columns, once tabs and escapes are spelt out. */
    private static int reach(String text, int from, int columns) {
        int to = from;
        for (int used = 0; to < text.length(); to = text.offsetByCodePoints(to, 1)) {
            used += width(text.codePointAt(to));
            if (used > columns) {
                break;
            }
        }
        return to;
    }

    /** The offset from which to show a line so that some of what leads up to the place fits too. */
    private static int leadStart(String text, int start) {
        int from = start;
        for (int used = 0; from > 0 && used < LEAD; from = text.offsetByCodePoints(from, -1)) {
            used += width(text.codePointBefore(from));
        }
        return from;
    }

    private static int width(int c) {
        return c == '\t' ? TAB.length() : Math.max(1, Printable.width(c));
    }

    /** Moves an offset out of the middle of a surrogate pair. */
    private static int boundary(String text, int offset) {
        return offset < text.length() && Character.isLowSurrogate(text.charAt(offset)) ? offset + 1 : offset;
    }

    private static String untabbed(String text) {
        return text.replace("\t", TAB);
    }
}
