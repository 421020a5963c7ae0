package io.github.worldlint.linter.output;

import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Keeps a pack's text from becoming markup, a link or a mention in GitHub's Markdown. */
public final class Markdown {
    /** A word of letters or digits, perhaps in quotes or brackets. */
    private static final Pattern HARMLESS = Pattern.compile("[(\"']?(\\p{L}+([-']\\p{L}+)*|-?\\d[\\d.,]*%?)[)\"']?");

    /** What a message quotes in backticks, or else one word; then any punctuation. */
    private static final Pattern PART = Pattern.compile("(?:`([^`]+)`|(\\S+?))([.,:;?]?)(?!\\S)");

    private Markdown() {}

    /** In a code span nothing is markup. Its fence is longer than any run of backticks inside. */
    public static String code(String raw) {
        String line = Printable.joined(raw);
        int longest = Pattern.compile("`+")
                .matcher(line)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        String fence = "`".repeat(longest + 1);
        return longest == 0 ? fence + line + fence : fence + " " + line + " " + fence;
    }

    /** Prose on one line. Escapes do not stop mentions and links, so all but harmless words become code. */
    static String text(String raw) {
        return PART.matcher(Printable.joined(raw))
                .results()
                .map(part -> (part.group(1) == null ? word(part.group(2)) : code(part.group(1))) + part.group(3))
                .collect(Collectors.joining(" "));
    }

    private static String word(String word) {
        return HARMLESS.matcher(word).matches() ? word : code(word);
    }
}
