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
        int shift = text.length() > WIDTH && end > WIDTH ? Math.max(0, start - LEAD) : 0;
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
        int to = boundary(text, Math.min(text.length(), from + WIDTH));
        int markFrom = start < 0 ? to : Math.min(boundary(text, start), to);
        int markTo = start < 0 ? to : Math.min(boundary(text, end), to);
        return new Line(
                number,
                (from > 0 ? CUT : "") + show(text.substring(from, markFrom)),
                show(text.substring(markFrom, markTo)),
                show(text.substring(markTo, to)) + (to < text.length() ? CUT : ""),
                start >= 0);
    }

    /** Moves an offset out of the middle of a surrogate pair. */
    private static int boundary(String text, int offset) {
        return offset < text.length() && Character.isLowSurrogate(text.charAt(offset)) ? offset + 1 : offset;
    }

    private static String show(String text) {
        return Printable.line(text.replace("\t", "    "));
    }
}
