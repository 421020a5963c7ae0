package io.github.worldlint.schema.json;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.SourceFile;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Says in an author's terms why the parser stopped, by looking at the text that follows the last good value. */
final class SyntaxErrors {
    /** Stands for the opening bracket's offset when no object or list is open. */
    static final int TOP_LEVEL = -1;

    private static final String CURLY_QUOTES = "\u201C\u201D\u201E\u2018\u2019";
    private static final int LONGEST_QUOTE = 40;

    private final SourceFile file;
    private final String text;
    private Pointer path;
    private int at;

    SyntaxErrors(SourceFile file, Pointer path) {
        this.file = file;
        this.text = file.text();
        this.path = path;
    }

    Finding empty() {
        return error(0, "The file is empty, and the game needs a JSON value in it.", "Fill it in or delete it.");
    }

    Optional<Finding> afterRoot(int rootEnd) {
        at = rootEnd;
        skipSpace();
        if (atEnd()) {
            return Optional.empty();
        }
        return foreign()
                .or(() -> Optional.of(error(
                        wordLength(),
                        "There is more text after the end of the document.",
                        "Remove it, or look above for a bracket that closes too early.")));
    }

    /**
     * @param opening the offset of the bracket of the innermost open object or list
     * @param goodUpTo the offset after that bracket, or after the last whole value inside it
     */
    Finding explain(int opening, int goodUpTo) {
        if ((text.startsWith("\uFFFD\uFFFD") && text.indexOf(0) >= 0) || text.indexOf(0) == 0 || text.indexOf(0) == 1) {
            path = Pointer.ROOT;
            return error(
                    0,
                    "The file is not UTF-8 text, which is all that the game reads; it looks like UTF-16 or binary data.",
                    "Save it with the encoding UTF-8.");
        }
        at = goodUpTo;
        Optional<Finding> found = opening == TOP_LEVEL ? value() : entry(opening);
        return found.orElseGet(this::unexpected);
    }

    private Optional<Finding> entry(int opening) {
        boolean inObject = text.charAt(opening) == '{';
        boolean first = at == opening + 1;
        int previousEnd = at;
        skipSpace();
        int comma = !first && sees(",") ? at++ : -1;
        skipSpace();
        String kind = inObject ? "object" : "list";
        String closer = inObject ? "}" : "]";
        Location opener = new Location(file, path, opening, opening + 1);
        if (atEnd()) {
            at = previousEnd;
            return Optional.of(
                    error(0, "The file ends before this " + kind + " is closed.", "Add the missing `" + closer + "`.")
                            .withNote("the " + kind + " opens here", opener));
        }
        if (comma >= 0 && sees(closer)) {
            at = comma;
            return fault(
                    1,
                    "JSON allows no trailing comma after the last entry of " + (inObject ? "an " : "a ") + kind + ".",
                    "Remove the comma.");
        }
        if (sees("}]")) {
            return Optional.of(error(
                            1,
                            "`" + text.charAt(at) + "` cannot close the " + kind + " that is open here.",
                            "Close the " + kind + " with `" + closer + "` first.")
                    .withNote("the " + kind + " opens here", opener));
        }
        if (sees(",")) {
            return fault(1, "This comma follows no entry.", "Remove it.");
        }
        if (!first && comma < 0) {
            return foreign().or(() -> missingComma(previousEnd, inObject));
        }
        return inObject ? member() : value();
    }

    private Optional<Finding> missingComma(int previousEnd, boolean inObject) {
        if (at == previousEnd && !sees("\"{[:;") && text.charAt(at - 1) != '"') {
            while (at > 0 && isWordPart(text.charAt(at - 1))) {
                at--;
            }
            return word();
        }
        if (sees(":") && !inObject) {
            return fault(
                    1,
                    "A list cannot hold a key and its value.",
                    "Close the list with `]` first, or put the pair in `{ }`.");
        }
        if (at == previousEnd && text.charAt(at - 1) == '"' && isWordPart(text.charAt(at))) {
            return fault(
                    wordLength(),
                    "This text follows a closing quote.",
                    "Write a quote inside a string as `\\\"`, or add the missing quote or comma before it.");
        }
        if (sees(":;=")) {
            return fault(1, "Entries are separated by commas, not by `" + text.charAt(at) + "`.", "Write `,` here.");
        }
        Location following = new Location(file, path, at, at + 1);
        at = previousEnd - 1;
        return Optional.of(error(1, "A comma is missing after this value.", "Add `,` after it.")
                .withNote("the next entry starts here", following));
    }

    private Optional<Finding> member() {
        if (!sees("\"")) {
            return foreign()
                    .or(() -> isWordPart(text.charAt(at))
                            ? fault(
                                    wordLength(),
                                    "The key `" + quotedWord() + "` has no quotes.",
                                    "Write `\"" + quotedWord() + "\"`.")
                            : fault(
                                    1,
                                    "Each entry of an object starts with a key in double quotes.",
                                    "Add the key, or close the object above with `}`."));
        }
        int keyStart = at;
        Optional<Finding> inKey = string();
        if (inKey.isPresent()) {
            return inKey;
        }
        path = path.child(text.substring(keyStart + 1, at - 1));
        skipSpace();
        if (!sees(":")) {
            return foreign()
                    .or(() -> fault(
                            wordLength(),
                            "A colon is missing after the key.",
                            "Write `:` between the key and its value."));
        }
        at++;
        return value();
    }

    private Optional<Finding> value() {
        skipSpace();
        if (atEnd() || sees(",]}")) {
            return fault(atEnd() ? 0 : 1, "A value is missing here.", "Add the value, or remove its key.");
        }
        return sees("\"") ? string() : foreign().or(this::word);
    }

    private Optional<Finding> string() {
        int start = at++;
        while (!atEnd() && !sees("\"\r\n")) {
            if (text.charAt(at) < ' ') {
                String escape = sees("\t") ? "\\t" : String.format(Locale.ROOT, "\\u%04x", (int) text.charAt(at));
                return fault(
                        1,
                        "A string may not hold a raw tab or other control character.",
                        "Remove it, or write `" + escape + "`.");
            }
            if (sees("\\")) {
                if (!Pattern.compile("\\\\([\"\\\\/bfnrt]|u\\p{XDigit}{4})")
                        .matcher(text)
                        .region(at, text.length())
                        .lookingAt()) {
                    return text.startsWith("\\'", at)
                            ? fault(2, "`\\'` is not an escape in JSON.", "Write `'` without the backslash.")
                            : fault(
                                    2,
                                    "This backslash starts no escape that JSON knows.",
                                    "Write `\\\\` for a backslash; ids and paths use `/`.");
                }
                at++;
            }
            at++;
        }
        if (sees("\"")) {
            at++;
            return Optional.empty();
        }
        int length = at - start;
        at = start;
        return fault(
                length,
                "This string is not closed on its line.",
                "Add the closing `\"`, or write a line break as `\\n`.");
    }

    private Optional<Finding> word() {
        if (!isWordPart(text.charAt(at))) {
            return Optional.empty();
        }
        String word = quotedWord();
        String lower = word.toLowerCase(Locale.ROOT);
        if (List.of("true", "false", "null").contains(lower)) {
            return fault(wordLength(), "`" + word + "` is not a JSON value.", "Write `" + lower + "`, in lower case.");
        }
        if (lower.matches("[+-]?(nan|inf|infinity)")) {
            return fault(wordLength(), "JSON has no `" + word + "`.", "Write a finite number.");
        }
        if (sees("+-.0123456789\u2212")) {
            return fault(wordLength(), "`" + word + "` is not a JSON number.", numberRemedy(lower));
        }
        return fault(wordLength(), "`" + word + "` is text without quotes.", "Put it in double quotes.");
    }

    private static String numberRemedy(String word) {
        String digits = word.replace('\u2212', '-').replace("_", "");
        if (digits.matches("0x\\p{XDigit}{1,15}")) {
            return "Write `" + Long.parseLong(digits.substring(2), 16) + "`.";
        }
        if (digits.matches("[+-]?(\\d+\\.?\\d*|\\.\\d+)[bdfls]?")) {
            return "Write `" + new BigDecimal(digits.replaceAll("[bdfls]", "")).toPlainString() + "`.";
        }
        return "Write digits in a form such as `-12`, `0.5` or `1e-3`, or put text in double quotes.";
    }

    /** Habits from other languages, and what editors and version control leave behind. */
    private Optional<Finding> foreign() {
        if (atEnd()) {
            return Optional.empty();
        }
        if (text.startsWith("//", at) || text.startsWith("/*", at) || sees("#")) {
            return fault(
                    restOfLine(),
                    "JSON has no comments, and the game refuses this one.",
                    "Remove it, or keep the text under a key such as `\"_comment\"`.");
        }
        if (text.startsWith("```", at)) {
            return fault(
                    restOfLine(),
                    "This is the fence of a Markdown code block, copied with the JSON.",
                    "Remove the lines of backticks.");
        }
        if (sees("'`")) {
            return fault(1, "JSON strings take double quotes, not single quotes.", "Write `\"` at both ends.");
        }
        if (sees(CURLY_QUOTES)) {
            return fault(1, "This is a curly quote, as word processors write them.", "Write a plain `\"`.");
        }
        if (text.startsWith("<<<<<<<", at) || text.startsWith("=======", at) || text.startsWith(">>>>>>>", at)) {
            return fault(
                    restOfLine(), "This is a marker of a merge conflict.", "Finish the merge and remove the markers.");
        }
        if (isInvisible(text.charAt(at))) {
            String name = text.charAt(at) == '\uFEFF' ? "byte order mark" : Character.getName(text.charAt(at));
            return fault(
                    1,
                    String.format(
                            Locale.ROOT,
                            "The invisible character U+%04X (%s) is not white space in JSON.",
                            (int) text.charAt(at),
                            name.toLowerCase(Locale.ROOT)),
                    "Delete it, or type a plain space in its place.");
        }
        return Optional.empty();
    }

    private Finding unexpected() {
        return error(
                wordLength(),
                "This is not valid JSON.",
                "Write a string, a number, `true`, `false`, an object or a list here.");
    }

    private static boolean isInvisible(char c) {
        return Character.isISOControl(c) || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT;
    }

    private static boolean isWordPart(char c) {
        return "{}[],:;=\"'/#\\".indexOf(c) < 0 && !isInvisible(c);
    }

    private int wordLength() {
        int end = at;
        while (end < text.length() && isWordPart(text.charAt(end))) {
            end++;
        }
        return Math.max(1, end - at);
    }

    private String quotedWord() {
        int length = wordLength();
        return length > LONGEST_QUOTE
                ? text.substring(at, at + LONGEST_QUOTE) + "..."
                : text.substring(at, at + length);
    }

    private int restOfLine() {
        return file.line(file.lineOf(at)).length() - file.columnOf(at) + 1;
    }

    private void skipSpace() {
        while (sees(" \t\r\n")) {
            at++;
        }
    }

    private boolean sees(String anyOf) {
        return !atEnd() && anyOf.indexOf(text.charAt(at)) >= 0;
    }

    private boolean atEnd() {
        return at >= text.length();
    }

    private Optional<Finding> fault(int length, String problem, String remedy) {
        return Optional.of(error(length, problem, remedy));
    }

    private Finding error(int length, String problem, String remedy) {
        Location place = new Location(file, path, at, Math.min(text.length(), at + length));
        return LoadRules.JSON_SYNTAX.error(place, problem, remedy);
    }
}
