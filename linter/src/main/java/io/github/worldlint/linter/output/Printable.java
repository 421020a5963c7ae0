package io.github.worldlint.linter.output;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jline.utils.WCWidth;

/** Makes a pack's text safe to print: it cannot move the cursor, start a line, reverse the writing or command a CI system. */
public final class Printable {
    /**
     * Obeyed anywhere in a line: {@code ##[} by GitHub and Azure, {@code ##vso[}, {@code ##teamcity[}, the sections of
     * GitLab and Travis, and the attachments of JUnit reports. A search by culture, as in .NET, skips combining marks.
     */
    private static final Pattern COMMAND = Pattern.compile(
            "(?i)#\\p{M}*+#[a-z\\p{M}]*+\\[|(?:section_(?:start|end)|travis_(?:fold|time)):|\\[\\[ATTACHMENT\\|");

    /** The margin before what is obeyed at the start of a line: GitHub's commands and Buildkite's groups. */
    private static final Pattern OPENING_COMMAND =
            Pattern.compile("[\\s\\p{Z}\\p{M}]*+(?=:\\p{M}*+:|(?:---|\\+\\+\\+|~~~)(?: |$)|\\^\\^\\^ \\+\\+\\+)");

    private Printable() {}

    /** The text on one line, with each invisible character, and one of each CI command, spelt as a JSON escape. */
    public static String line(String text) {
        return parts(text).get(0);
    }

    /** As {@link #line}, cut at ascending offsets. Escaping each part alone would miss a command that spans two. */
    static List<String> parts(String text, int... cuts) {
        BitSet commands = new BitSet();
        COMMAND.matcher(text).results().forEach(command -> commands.set(command.end() - 1));
        Matcher opening = OPENING_COMMAND.matcher(text);
        if (opening.lookingAt()) {
            commands.set(opening.end());
        }
        List<String> parts = new ArrayList<>();
        int at = 0;
        for (int part = 0; part <= cuts.length; part++) {
            StringBuilder shown = new StringBuilder();
            for (int end = part < cuts.length ? cuts[part] : text.length();
                    at < end;
                    at = text.offsetByCodePoints(at, 1)) {
                int c = text.codePointAt(at);
                if (isVisible(c) && !commands.get(at)) {
                    shown.appendCodePoint(c);
                } else {
                    shown.append(escape(Character.toString(c)));
                }
            }
            parts.add(shown.toString());
        }
        return parts;
    }

    /** JSON with the same value and no CI command. A command can only lie in a string, where an escape is valid. */
    static String json(String json) {
        return COMMAND.matcher(json).replaceAll(command -> Matcher.quoteReplacement(line(command.group())));
    }

    /** As {@link #line}, but each line break is kept and followed by a margin. */
    public static String lines(String text, String margin) {
        return text.lines().map(Printable::line).collect(Collectors.joining("\n" + margin));
    }

    /** As {@link #line}, but each line break becomes a space. */
    public static String joined(String text) {
        return line(
                text.lines().map(String::strip).filter(line -> !line.isEmpty()).collect(Collectors.joining(" ")));
    }

    /** The terminal cells that printable text takes. */
    static int width(String text) {
        return text.codePoints().map(c -> c < 0x300 ? 1 : WCWidth.wcwidth(c)).sum();
    }

    /** The terminal cells that a character takes once it is printable. */
    static int width(int c) {
        String text = Character.toString(c);
        return isVisible(c) ? width(text) : escape(text).length();
    }

    private static String escape(String text) {
        return text.chars()
                .mapToObj(unit -> "\\u" + HexFormat.of().withUpperCase().toHexDigits((char) unit))
                .collect(Collectors.joining());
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
