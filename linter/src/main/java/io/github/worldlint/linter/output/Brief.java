package io.github.worldlint.linter.output;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Cuts what people read to a screen of 40 rows by 120 columns. Every result is {@link Printable}. */
public final class Brief {
    /** The rows for a finding's words. Its place and its source take the rest of the screen. */
    static final int ROWS = 28;

    /** The same for a finding that is followed by the places of others. */
    static final int FOLDED_ROWS = 12;

    /** Less than a screen's width, to leave room for a margin. */
    private static final int COLUMNS = 110;

    private static final int LONGEST_PATH = 300;
    private static final int NOTE_ROWS = 6;
    private static final String CUT = " [...] ";

    private Brief() {}

    /** A finding with the start and end of a long text, and with as many notes as fit. */
    static Finding of(Finding finding, int rows) {
        String problem = text(Printable.joined(finding.problem()), rows / 2);
        String remedy = text(finding.remedy(), rows - rows(problem) - 2);
        int left = rows - rows(problem) - rows(remedy);
        Finding brief = new Finding(
                finding.rule(),
                finding.severity(),
                finding.at(),
                problem,
                remedy,
                List.of(),
                finding.subject(),
                finding.fixes(),
                finding.lookAt(),
                finding.releases(),
                finding.loaders());
        for (Finding.Note note : finding.notes()) {
            String text = text(note.text(), NOTE_ROWS);
            left -= rows(text) + (note.at() == null ? 0 : rows(place(note.at())));
            if (left < 0) {
                int rest = finding.notes().size() - brief.notes().size();
                return brief.withNote(Words.count(rest, brief.notes().isEmpty() ? "note" : "more note")
                        + ", which `--format json` lists.");
            }
            brief = brief.withNote(text, note.at());
        }
        return brief;
    }

    /** The message of a failure, or of something that was not checked. */
    public static String message(String text) {
        return text(text, ROWS);
    }

    /** A stack trace, whose messages may hold a pack's text. */
    public static String stackTrace(Throwable failure) {
        return Printable.lines(ExceptionUtils.getStackTrace(failure).replace("\t", "    "), "");
    }

    /** A file's name, with the line and column unless the whole file is meant. */
    static String place(Location at) {
        return path(at.end() == 0 ? at.file().name() : at.toString());
    }

    public static String path(String path) {
        return line(path, LONGEST_PATH);
    }

    /** One line, without its middle if it is too long. */
    static String line(String text, int length) {
        String line = Printable.line(text);
        // The cut may split a surrogate pair.
        return line.length() <= length ? line : Printable.line(StringUtils.abbreviateMiddle(line, CUT, length));
    }

    private static String text(String text, int rows) {
        List<String> lines = text.lines().toList();
        List<String> kept = new ArrayList<>();
        int left = rows;
        for (String line : lines) {
            int rest = lines.size() - kept.size();
            if (left == 1 && rest > 1) {
                kept.add("and " + Words.count(rest, "more line"));
                break;
            }
            String shown = line(line, (rest > 1 ? left - 1 : left) * COLUMNS);
            kept.add(shown);
            left = Math.max(1, left - rows(shown));
        }
        return String.join("\n", kept);
    }

    private static int rows(String text) {
        return text.lines()
                .mapToInt(line -> 1 + Math.max(0, line.length() - 1) / COLUMNS)
                .sum();
    }
}
