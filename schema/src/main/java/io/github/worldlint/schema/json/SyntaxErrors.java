package io.github.worldlint.schema.json;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.SourceFile;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Says in an author's terms why the parser stopped, by looking at the text that follows the last good value. */
final class SyntaxErrors {
    /** Stands for the opening bracket's offset when no object or list is open. */
    static final int TOP_LEVEL = -1;

    private static final String CURLY_QUOTES = "\u201C\u201D\u201E\u2018\u2019";
    private static final String NUMBER_STARTS = "+-.0123456789\u2212";
    private static final int LONGEST_QUOTE = 40;

    private final SourceFile file;
    private final String text;
    private final Dialect dialect;
    private final int onceReadUpTo;
    private Pointer path;
    private int at;

    SyntaxErrors(SourceFile file, Pointer path) {
        this(file, path, Dialect.STRICT, 0);
    }

    /**
     * @param dialect what the reader that stopped accepts, and so what is no explanation
     * @param onceReadUpTo the offset that older releases read up to, before which a fault is a new one
     */
    SyntaxErrors(SourceFile file, Pointer path, Dialect dialect, int onceReadUpTo) {
        this.dialect = dialect;
        this.onceReadUpTo = onceReadUpTo;
        this.file = file;
        this.text = file.text();
        this.path = path;
    }

    Finding empty() {
        return error(0, "The file is empty, and the game needs a JSON value in it.", "Fill it in or delete it.");
    }

    /** See {@link JsonReader#slipBehind}. */
    static Optional<Finding> slipBehind(Json value) {
        SyntaxErrors errors = startingAt(value.at());
        if (value instanceof Json.Null && errors.sees(",;")) {
            int next = LenientTokenizer.spaceEnd(errors.text, errors.at + 1, true);
            return errors.text.startsWith("]", next) ? errors.trailingComma("a list") : errors.spareComma();
        }
        boolean isNumber = value instanceof Json.Str word
                && errors.text.startsWith(word.value(), errors.at)
                && !word.value().isEmpty()
                && (errors.sees(NUMBER_STARTS) || isNotFinite(word.value()));
        return isNumber ? errors.word() : Optional.empty();
    }

    private static SyntaxErrors startingAt(Location place) {
        SyntaxErrors errors = new SyntaxErrors(place.file(), place.path());
        errors.at = place.start();
        return errors;
    }

    Optional<Finding> afterRoot(Json root) {
        at = root.at().end();
        skipSpace();
        if (atEnd()) {
            return Optional.empty();
        }
        return notUtf8()
                .or(() -> overrun(root))
                .or(this::foreign)
                .or(() -> Optional.of(error(
                        wordLength(),
                        "There is more text after the end of the document.",
                        "Remove it, or look above for a bracket that closes too early.")));
    }

    /**
     * @param opening the offset of the bracket of the innermost open object or list
     * @param previous the last whole value inside it
     */
    Finding explain(int opening, @Nullable Json previous) {
        at = previous == null ? opening + 1 : previous.at().end();
        if (previous instanceof Json.Null && startingAt(previous.at()).sees(",;")) {
            // A gap in a list has the span of the comma after it.
            at--;
        }
        return notUtf8()
                .or(() -> previous == null ? Optional.empty() : overrun(previous))
                .or(() -> opening == TOP_LEVEL ? value() : entry(opening, previous == null))
                .orElseGet(this::unexpected);
    }

    private Optional<Finding> notUtf8() {
        int zero = text.indexOf(0);
        if (zero < 0 || (zero > 1 && !text.startsWith("\uFFFD\uFFFD"))) {
            return Optional.empty();
        }
        return Optional.of(LoadRules.JSON_SYNTAX.error(
                Location.of(file),
                "The file is not UTF-8 text, which is all that the game reads; it looks like UTF-16 or binary data.",
                "Save it with the encoding UTF-8."));
    }

    /**
     * A lenient reader runs past a missing closing quote, and cuts text without quotes short. If stray text follows such a
     * value on its line, the value is the fault.
     */
    private Optional<Finding> overrun(Json value) {
        Location place = value.at();
        boolean isSuspect = value instanceof Json.Str
                && (spansLines(place) || !startingAt(place).sees("\"'"));
        boolean endsWell = !isSuspect
                || Pattern.compile("[ \\t]*(?:[,;}\\]#\\r\\n]|/[/*]|\\z)")
                        .matcher(text)
                        .region(place.end(), text.length())
                        .lookingAt();
        if (endsWell && !(isSuspect && text.startsWith("```", place.start()))) {
            return Optional.empty();
        }
        return startingAt(place).value();
    }

    private boolean spansLines(Location place) {
        return text.substring(place.start(), place.end()).chars().anyMatch(c -> c == '\n' || c == '\r');
    }

    private Optional<Finding> entry(int opening, boolean first) {
        boolean inObject = text.charAt(opening) == '{';
        int previousEnd = at;
        skipSpace();
        int comma = !first && sees(isLenient() ? ",;" : ",") ? at++ : -1;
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
            return trailingComma(inObject ? "an object" : "a list");
        }
        if (sees("}]")) {
            return Optional.of(error(
                            1,
                            "`" + text.charAt(at) + "` cannot close the " + kind + " that is open here.",
                            "Close the " + kind + " with `" + closer + "` first.")
                    .withNote("the " + kind + " opens here", opener));
        }
        if (sees(",")) {
            return spareComma();
        }
        if (!first && comma < 0) {
            return foreign().or(() -> missingComma(previousEnd, inObject));
        }
        return inObject ? member() : value();
    }

    private Optional<Finding> trailingComma(String container) {
        return fault(1, "JSON allows no trailing comma after the last entry of " + container + ".", "Remove the comma.")
                .map(fault -> SyntaxFixes.rewritten(fault, "", "Remove the comma"));
    }

    private Optional<Finding> spareComma() {
        return fault(1, "This comma follows no entry.", "Remove it.");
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
            return fault(
                    1,
                    "Entries are separated by commas, not by `" + text.charAt(at) + "`." + history(sees(";")),
                    "Write `,` here.");
        }
        Location following = new Location(file, path, at, at + 1);
        at = previousEnd - 1;
        Finding missing = error(1, "A comma is missing after this value.", "Add `,` after it.")
                .withNote("the next entry starts here", following);
        // On one line of a list, `1 000` may be one number.
        return Optional.of(
                inObject || following.line() > missing.at().line() || text.charAt(at) == '"'
                        ? missing.withFix(Fix.replacing(
                                new Location(file, path, previousEnd, previousEnd), ",", "Add the comma", true))
                        : missing);
    }

    private Optional<Finding> member() {
        int keyStart = at;
        if (isLenient() && !seesQuote() && LenientTokenizer.wordEnd(text, at) > at) {
            at = LenientTokenizer.wordEnd(text, at);
            return afterKey(keyStart, text.substring(keyStart, at));
        }
        if (!seesQuote()) {
            return foreign()
                    .or(() -> isWordPart(text.charAt(at))
                            ? fault(
                                            wordLength(),
                                            "The key `" + quotedWord() + "` has no quotes." + history(true),
                                            "Write `\"" + quotedWord() + "\"`.")
                                    .map(fault -> SyntaxFixes.rewritten(
                                            fault,
                                            '"' + text.substring(at, at + wordLength()) + '"',
                                            "Put the key in quotes"))
                            : fault(
                                    1,
                                    "Each entry of an object starts with a key in double quotes.",
                                    "Add the key, or close the object above with `}`."));
        }
        return string().or(() -> afterKey(keyStart, text.substring(keyStart + 1, at - 1)));
    }

    private Optional<Finding> afterKey(int keyStart, String key) {
        Location keyAt = new Location(file, path, keyStart, at);
        path = path.child(key);
        skipSpace();
        if (sees(isLenient() ? ":=" : ":")) {
            at += text.startsWith("=>", at) ? 2 : 1;
            return value();
        }
        Optional<Finding> inKey = spansLines(keyAt) ? startingAt(keyAt).string() : Optional.empty();
        // A word without quotes may be no key at all, but a marker of a merge conflict.
        return inKey.or(() ->
                        isWordPart(text.charAt(keyStart)) ? startingAt(keyAt).foreign() : Optional.empty())
                .or(this::foreign)
                .or(() -> fault(
                        wordLength(),
                        "A colon is missing after the key." + history(sees("=")),
                        "Write `:` between the key and its value."));
    }

    private Optional<Finding> value() {
        skipSpace();
        if (atEnd() || sees(",]}")) {
            return fault(atEnd() ? 0 : 1, "A value is missing here.", "Add the value, or remove its key.");
        }
        return seesQuote() ? string() : foreign().or(this::word);
    }

    private Optional<Finding> string() {
        int start = at;
        boolean isStrict = dialect == Dialect.STRICT;
        if (!isStrict && LenientTokenizer.stringEnd(text, start) >= 0) {
            at = LenientTokenizer.stringEnd(text, start);
            return Optional.empty();
        }
        String quote = String.valueOf(text.charAt(at++));
        while (!atEnd() && !sees(quote + "\r\n")) {
            if (isStrict && text.charAt(at) < ' ') {
                String escape = sees("\t") ? "\\t" : String.format(Locale.ROOT, "\\u%04x", (int) text.charAt(at));
                return fault(
                        1,
                        "A string may not hold a raw tab or other control character." + history(true),
                        "Remove it, or write `" + escape + "`.");
            }
            if (sees("\\")) {
                if ((isStrict || !text.startsWith("\\'", at))
                        && !Pattern.compile("\\\\([\"\\\\/bfnrt]|u\\p{XDigit}{4})")
                                .matcher(text)
                                .region(at, text.length())
                                .lookingAt()) {
                    return text.startsWith("\\'", at)
                            ? fault(
                                            2,
                                            "`\\'` is not an escape in JSON." + history(true),
                                            "Write `'` without the backslash.")
                                    .map(fault -> SyntaxFixes.rewritten(fault, "'", "Remove the backslash"))
                            : fault(
                                    2,
                                    "This backslash starts no escape that JSON knows.",
                                    "Write `\\\\` for a backslash; ids and paths use `/`.");
                }
                at++;
            }
            at++;
        }
        if (sees(quote)) {
            at++;
            return Optional.empty();
        }
        int length = at - start;
        at = start;
        return fault(
                length,
                "This string is not closed on its line." + history(true),
                "Add the closing `" + quote + "`, or write a line break as `\\n`.");
    }

    private Optional<Finding> word() {
        if (!isWordPart(text.charAt(at))) {
            return Optional.empty();
        }
        String word = quotedWord();
        String lower = word.toLowerCase(Locale.ROOT);
        if (List.of("true", "false", "null").contains(lower)) {
            return fault(
                            wordLength(),
                            "`" + word + "` is not a JSON value." + history(true),
                            "Write `" + lower + "`, in lower case.")
                    .map(fault -> SyntaxFixes.rewritten(fault, lower, "Write `" + lower + "`"));
        }
        if (isNotFinite(word)) {
            return fault(wordLength(), "JSON has no `" + word + "`.", "Write a finite number.");
        }
        if (sees(NUMBER_STARTS)) {
            Optional<String> meant = SyntaxFixes.number(lower);
            return fault(
                            wordLength(),
                            "`" + word + "` is not a JSON number.",
                            meant.map(digits -> "Write `" + digits + "`.")
                                    .orElse(
                                            "Write digits in a form such as `-12`, `0.5` or `1e-3`, or put text in double quotes."))
                    // After a leading zero a point may be missing, and `1b` may be a flag.
                    .map(fault -> meant.filter(digits -> !lower.matches("[+-]?0\\d.*|.*\\db"))
                            .map(digits -> SyntaxFixes.rewritten(fault, digits, "Write `" + digits + "`"))
                            .orElse(fault));
        }
        return fault(
                wordLength(), "`" + word + "` is text without quotes." + history(true), "Put it in double quotes.");
    }

    private static boolean isNotFinite(String word) {
        return word.matches("(?i)[+-]?(nan|inf|infinity)");
    }

    /** Habits from other languages, and what editors and version control leave behind. */
    private Optional<Finding> foreign() {
        if (atEnd()) {
            return Optional.empty();
        }
        if (isLenient() && text.startsWith("/*", at)) {
            return fault(restOfLine(), "This comment is never closed.", "Add `*/` at its end.");
        }
        if (text.startsWith("//", at) || text.startsWith("/*", at) || sees("#")) {
            return fault(
                    restOfLine(),
                    "JSON has no comments, and the game refuses this one." + history(true),
                    "Remove it, or keep the text under a key such as `\"_comment\"`.");
        }
        if (text.startsWith("```", at)) {
            return fault(
                    restOfLine(),
                    "This is the fence of a Markdown code block, copied with the JSON.",
                    "Remove the lines of backticks.");
        }
        if (sees(isLenient() ? "`" : "'`")) {
            return fault(
                            1,
                            "JSON strings take double quotes, not single quotes." + history(sees("'")),
                            "Write `\"` at both ends.")
                    .map(SyntaxFixes::withDoubleQuotes);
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
                            "Delete it, or type a plain space in its place.")
                    .map(fault -> Character.isISOControl(text.charAt(at))
                            ? fault
                            : SyntaxFixes.rewritten(
                                    fault,
                                    Character.isSpaceChar(text.charAt(at)) ? " " : "",
                                    "Remove the invisible character"));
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
        at = LenientTokenizer.spaceEnd(text, at, isLenient());
    }

    private boolean isLenient() {
        return dialect == Dialect.LENIENT;
    }

    private boolean seesQuote() {
        return sees(isLenient() ? "\"'" : "\"");
    }

    /** A sentence to add for a form that the older releases accept, if they do accept it here. */
    private String history(boolean isOldForm) {
        return isOldForm && at < onceReadUpTo
                ? " The game began to refuse it in " + JsonReader.STRICT_SINCE.first() + "."
                : "";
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
