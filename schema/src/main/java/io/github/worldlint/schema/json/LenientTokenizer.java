package io.github.worldlint.schema.json;

import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The two older dialects. Gson reads them but gives no positions, and no mode of Jackson accepts the same texts. */
final class LenientTokenizer implements Tokenizer {
    private enum Expecting {
        ROOT,
        FIRST_ITEM,
        NEXT_ITEM,
        FIRST_KEY,
        NEXT_KEY,
        COLON
    }

    private static final Pattern NUMBER = Pattern.compile("-?(?:0|[1-9]\\d*)(?:\\.\\d+)?(?:[eE][+-]?\\d+)?");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:[\"'\\\\/bfnrt\\n]|u\\p{XDigit}{4})");
    private static final String WORD_ENDS = "{}[]:,;=#/\\ \t\f\r\n";

    /** Web servers put this before JSON so that it cannot run as a script, and Gson skips it. */
    private static final String SCRIPT_GUARD = ")]}'\n";

    private final String source;
    private final boolean isLenient;
    private final Deque<Expecting> outer = new ArrayDeque<>();
    private Expecting expecting = Expecting.ROOT;
    private int at;
    private int start;
    private String text = "";

    LenientTokenizer(String source, Dialect dialect) {
        this.source = source;
        this.isLenient = dialect == Dialect.LENIENT;
    }

    /** The offset after white space, and after comments if they count as such. */
    static int spaceEnd(String source, int from, boolean withComments) {
        int at = from;
        while (at < source.length()) {
            int next = at;
            if (" \t\r\n".indexOf(source.charAt(at)) >= 0) {
                next++;
            } else if (withComments) {
                next = commentEnd(source, at);
            }
            if (next == at) {
                break;
            }
            at = next;
        }
        return at;
    }

    /** The offset after a key or value without quotes. */
    static int wordEnd(String source, int from) {
        return firstOf(WORD_ENDS, source, from);
    }

    /** The offset after the string whose quote is at {@code from}; -1 if it is not closed or has an unknown escape. */
    static int stringEnd(String source, int from) {
        String stops = source.charAt(from) + "\\";
        int at = firstOf(stops, source, from + 1);
        while (source.startsWith("\\", at)) {
            Matcher escape = ESCAPE.matcher(source).region(at, source.length());
            if (!escape.lookingAt()) {
                return -1;
            }
            at = firstOf(stops, source, escape.end());
        }
        return at < source.length() ? at + 1 : -1;
    }

    @Override
    public @Nullable JsonToken next() throws IOException {
        skipSpace();
        return switch (expecting) {
            case ROOT -> root();
            case FIRST_ITEM, NEXT_ITEM -> item();
            case FIRST_KEY, NEXT_KEY -> key();
            case COLON -> {
                require(take(":") || (isLenient && (take("=>") || take("="))));
                expecting = Expecting.NEXT_KEY;
                yield value();
            }
        };
    }

    @Override
    public String text() {
        return text;
    }

    @Override
    public int start() {
        return start;
    }

    /** A gap in a list has no text of its own, and is given the span of the comma that makes it. */
    @Override
    public int end() {
        return isSeparator(start) ? start + 1 : at;
    }

    @Override
    public void close() {
        // It reads a string.
    }

    private @Nullable JsonToken root() throws IOException {
        if (isLenient && take(SCRIPT_GUARD)) {
            skipSpace();
        }
        return at == source.length() ? null : value();
    }

    private JsonToken item() throws IOException {
        if (take("]")) {
            expecting = outer.pop();
            return JsonToken.END_ARRAY;
        }
        if (expecting == Expecting.NEXT_ITEM) {
            takeSeparator();
        }
        expecting = Expecting.NEXT_ITEM;
        if (isLenient && isSeparator(at)) {
            start = at;
            return JsonToken.VALUE_NULL;
        }
        return isLenient && source.startsWith("]", at) ? JsonToken.VALUE_NULL : value();
    }

    private JsonToken key() throws IOException {
        if (take("}")) {
            expecting = outer.pop();
            return JsonToken.END_OBJECT;
        }
        if (expecting == Expecting.NEXT_KEY) {
            takeSeparator();
        }
        expecting = Expecting.COLON;
        if (!takeString()) {
            require(isLenient);
            takeWord();
        }
        return JsonToken.FIELD_NAME;
    }

    private JsonToken value() throws IOException {
        skipSpace();
        if (take("[") || take("{")) {
            boolean isList = source.charAt(start) == '[';
            outer.push(expecting);
            expecting = isList ? Expecting.FIRST_ITEM : Expecting.FIRST_KEY;
            return isList ? JsonToken.START_ARRAY : JsonToken.START_OBJECT;
        }
        if (takeString()) {
            return JsonToken.VALUE_STRING;
        }
        takeWord();
        JsonToken token = switch (text.toLowerCase(Locale.ROOT)) {
            case "true" -> JsonToken.VALUE_TRUE;
            case "false" -> JsonToken.VALUE_FALSE;
            case "null" -> JsonToken.VALUE_NULL;
            default -> isNumber() ? JsonToken.VALUE_NUMBER_FLOAT : JsonToken.VALUE_STRING;
        };
        require(isLenient || token != JsonToken.VALUE_STRING);
        return token;
    }

    /** Gson reads a number that overflows its buffer as text without quotes. */
    private boolean isNumber() {
        return NUMBER.matcher(text).matches() && !(isLenient && text.length() > JsonReader.MAX_NUMBER_LENGTH);
    }

    private boolean takeString() throws IOException {
        if (!source.startsWith("\"", at) && !(isLenient && source.startsWith("'", at))) {
            return false;
        }
        start = at;
        at = stringEnd(source, start);
        require(at >= 0);
        text = unescaped(source.substring(start + 1, at - 1));
        return true;
    }

    /** The value of what stands between a string's quotes. */
    static String unescaped(String written) {
        return ESCAPE.matcher(written)
                .replaceAll(escape -> Matcher.quoteReplacement(String.valueOf(unescape(escape.group()))));
    }

    private static char unescape(String escape) {
        char letter = escape.charAt(1);
        int control = "bfnrt".indexOf(letter);
        if (control >= 0) {
            return "\b\f\n\r\t".charAt(control);
        }
        return letter == 'u' ? (char) Integer.parseInt(escape.substring(2), 16) : letter;
    }

    private void takeWord() throws IOException {
        start = at;
        at = wordEnd(source, start);
        require(at > start);
        text = source.substring(start, at);
    }

    private void takeSeparator() throws IOException {
        require(isSeparator(at));
        start = at++;
        skipSpace();
    }

    private boolean isSeparator(int offset) {
        return source.startsWith(",", offset) || (isLenient && source.startsWith(";", offset));
    }

    private boolean take(String expected) {
        if (!source.startsWith(expected, at)) {
            return false;
        }
        start = at;
        at += expected.length();
        return true;
    }

    private void skipSpace() {
        at = spaceEnd(source, at, isLenient);
    }

    /** The offset after a comment that starts at {@code from}; {@code from} if none does, or it is never closed. */
    private static int commentEnd(String source, int from) {
        if (source.startsWith("/*", from)) {
            int close = source.indexOf("*/", from + 2);
            return close < 0 ? from : close + 2;
        }
        boolean isComment = source.startsWith("//", from) || source.startsWith("#", from);
        return isComment ? firstOf("\r\n", source, from) : from;
    }

    private static int firstOf(String characters, String source, int from) {
        int at = from;
        while (at < source.length() && characters.indexOf(source.charAt(at)) < 0) {
            at++;
        }
        return at;
    }

    private static void require(boolean isWellFormed) throws IOException {
        if (!isWellFormed) {
            throw new IOException("syntax error");
        }
    }
}
