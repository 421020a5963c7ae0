package io.github.worldlint.linter.settings;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A pattern over text with forward slashes: {@code *} and {@code ?} stay within a segment and {@code **} crosses them.
 * The JDK's matcher takes paths only, and differs between systems.
 */
public final class Glob {
    private static final Pattern TOKEN = Pattern.compile("\\*\\*/|\\*\\*+|\\*|\\?|[^*?]+");

    private final String text;
    private final Pattern pattern;

    public Glob(String text) {
        this.text = text;
        String regex = TOKEN.matcher(text).replaceAll(token -> Matcher.quoteReplacement(regexOf(token.group())));
        this.pattern = Pattern.compile(regex + (text.endsWith("/") ? ".*" : "(?:/.*)?"), Pattern.DOTALL);
    }

    /** Whether it matches the path, or something that the path lies below. */
    public boolean covers(String path) {
        return pattern.matcher(path).matches();
    }

    private static String regexOf(String token) {
        return switch (token) {
            case "**/" -> "(?:.*/)?";
            case "*" -> "[^/]*";
            case "?" -> "[^/]";
            default -> token.startsWith("**") ? ".*" : Pattern.quote(token);
        };
    }

    @Override
    public String toString() {
        return text;
    }
}
