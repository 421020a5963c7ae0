package io.github.worldlint.schema.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Respells text that the lenient reader accepts as strict JSON of the same meaning and layout. Comments are lost. */
public final class StrictText {
    private static final String COMMENT = "(?://.*+|#.*+|/\\*(?s:.*?)\\*/)";
    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>^[ \\t]*+(?>" + COMMENT + ")[ \\t]*+\\r?\\n|(?<![ \\t])[ \\t]*+" + COMMENT + "|" + COMMENT + ")"
                    + "|(?<string>\"(?:[^\"\\\\]++|\\\\(?s:.))*+\"|'(?:[^'\\\\]++|\\\\(?s:.))*+')"
                    + "|(?<separator>=>?|;)"
                    + "|[^\\s{}\\[\\]:,;=#/\\\\]++(?<key>(?=\\s*+[:=]))?",
            Pattern.MULTILINE | Pattern.UNIX_LINES);
    private static final Pattern LITERAL =
            Pattern.compile("(?i:true|false|null)|-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d+)?");
    private static final Pattern IN_STRING = Pattern.compile("\\\\(?s:.)|[\"\\x00-\\x1f]");

    private StrictText() {}

    public static String of(String lenient) {
        Matcher tokens = TOKEN.matcher(lenient);
        StringBuilder strict = new StringBuilder();
        while (tokens.find()) {
            tokens.appendReplacement(strict, Matcher.quoteReplacement(respell(tokens)));
        }
        return tokens.appendTail(strict).toString();
    }

    private static String respell(Matcher token) {
        String text = token.group();
        if (token.group("comment") != null) {
            return text.endsWith("\r") ? "\r" : "";
        }
        if (token.group("separator") != null) {
            return text.equals(";") ? "," : ":";
        }
        if (token.group("string") != null) {
            return '"'
                    + IN_STRING
                            .matcher(text.substring(1, text.length() - 1))
                            .replaceAll(found -> Matcher.quoteReplacement(escape(found.group())))
                    + '"';
        }
        return token.group("key") == null && LITERAL.matcher(text).matches()
                ? text.toLowerCase(Locale.ROOT)
                : JsonPrinter.quoted(text);
    }

    /** @param text a character that needs an escape, or an escape */
    private static String escape(String text) {
        char last = text.charAt(text.length() - 1);
        if (text.length() == 2 && last != '\'' && last != '\n') {
            return text;
        }
        return new String(JsonStringEncoder.getInstance().quoteAsString(String.valueOf(last)));
    }
}
