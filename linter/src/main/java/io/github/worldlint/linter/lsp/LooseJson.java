package io.github.worldlint.linter.lsp;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Reads text that is being typed as the JSON that it is on its way to be. It never fails: quotes, commas, colons and
 * brackets may be missing. An absent value is a {@link Json.Null} that spans the gap, and an unclosed object or list
 * ends one past the character that ends it.
 */
final class LooseJson {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,100}(\\.\\d{1,100})?([eE][-+]?\\d{1,3})?");
    private static final String PUNCTUATION = "{}[],:\"";

    private final SourceFile file;
    private final String text;
    private int next;

    private LooseJson(SourceFile file) {
        this.file = file;
        text = file.text();
    }

    static Json read(SourceFile file) {
        return new LooseJson(file).value(Pointer.ROOT, 0, false);
    }

    private Json value(Pointer path, int depth, boolean isMember) {
        int gap = next;
        char first = peek();
        int start = next;
        if (first == '{' || first == '[') {
            if (depth == JsonReader.MAX_DEPTH) {
                next = text.length();
                return new Json.Null(at(path, start, start));
            }
            next++;
            return first == '{' ? object(path, start, depth) : list(path, start, depth);
        }
        if (!startsWord(first)) {
            return new Json.Null(at(path, gap, start));
        }
        Json.Str word = word(path);
        if (isMember && isQuote(first) && peek() == ':') {
            // That was the next member's key.
            next = start;
            return new Json.Null(at(path, gap, Math.max(gap, start - 1)));
        }
        if (isQuote(first)) {
            return word;
        }
        return switch (word.value()) {
            case "true", "false" -> new Json.Bool(word.at(), word.value().equals("true"));
            default -> NUMBER.matcher(word.value()).matches() ? new Json.Num(word.at(), word.value()) : word;
        };
    }

    private Json object(Pointer path, int start, int depth) {
        Map<String, Json.Member> members = new LinkedHashMap<>();
        for (char first = peek(); !ends(first); first = peek()) {
            if (first == ',' || first == ':') {
                next++;
            } else if (!startsWord(first)) {
                value(path, depth + 1, false);
            } else {
                Json.Str key = word(path);
                Pointer child = path.child(key.value());
                int end = key.at().end();
                boolean hasColon = peek() == ':';
                next += hasColon ? 1 : 0;
                Json value = hasColon ? value(child, depth + 1, true) : new Json.Null(at(child, end, end));
                Json.Member repeated = members.put(
                        key.value(),
                        new Json.Member(key.value(), at(child, key.at().start(), end), value));
                if (repeated != null) {
                    // The last wins, but the caret may be in either.
                    members.put("\0" + end, repeated);
                }
            }
        }
        return new Json.Obj(at(path, start, close('}')), members);
    }

    private Json list(Pointer path, int start, int depth) {
        List<Json> items = new ArrayList<>();
        for (char first = peek(); !ends(first); first = peek()) {
            if (first == ',' || first == ':') {
                next++;
            } else {
                items.add(value(path.child(items.size()), depth + 1, false));
            }
        }
        return new Json.Arr(at(path, start, close(']')), items);
    }

    private boolean ends(char first) {
        return next == text.length() || first == '}' || first == ']';
    }

    private int close(char bracket) {
        return peek() == bracket ? ++next : next + 1;
    }

    /** A string, or the letters up to the next punctuation. */
    private Json.Str word(Pointer path) {
        int start = next;
        char quote = text.charAt(start);
        if (isQuote(quote)) {
            int end = start + 1;
            while (end < text.length() && text.charAt(end) != quote && text.charAt(end) != '\n') {
                end += text.charAt(end) == '\\' ? 2 : 1;
            }
            // A quote that a letter follows opens the next string.
            if (end < text.length()
                    && text.charAt(end) == quote
                    && !(end + 1 < text.length() && Character.isLetter(text.charAt(end + 1)))) {
                next = end + 1;
                return new Json.Str(
                        at(path, start, next), text.substring(start + 1, end).replace("\\/", "/"));
            }
        }
        do {
            next++;
        } while (next < text.length() && (isLetter(text.charAt(next)) || (isQuote(quote) && text.charAt(next) == ':')));
        return new Json.Str(at(path, start, next), text.substring(isQuote(quote) ? start + 1 : start, next));
    }

    /** The next character after spaces and comments, or a space at the end. */
    private char peek() {
        while (next < text.length()) {
            char first = text.charAt(next);
            if (first == '#' || text.startsWith("//", next) || text.startsWith("/*", next)) {
                String closer = text.startsWith("/*", next) ? "*/" : "\n";
                int end = text.indexOf(closer, next + 1);
                next = end < 0 ? text.length() : end + closer.length();
            } else if (Character.isWhitespace(first)) {
                next++;
            } else {
                return first;
            }
        }
        return ' ';
    }

    private static boolean startsWord(char first) {
        return isQuote(first) || isLetter(first);
    }

    static boolean isQuote(char first) {
        return first == '"' || first == '\'';
    }

    private static boolean isLetter(char each) {
        return !Character.isWhitespace(each) && PUNCTUATION.indexOf(each) < 0;
    }

    private Location at(Pointer path, int start, int end) {
        return new Location(file, path, start, end);
    }
}
