package io.github.worldlint.linter.migrate;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.testing.Cli;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** JSON for tests: every word is a string without its quotes, and {@code minecraft:} is left out. */
final class Terse {
    private static final Pattern TOKEN = Pattern.compile("'[^']*'|-?\\d[\\d.eE-]*|[#A-Za-z_][\\w/#]*(:[a-z_][\\w/]*)?");

    private Terse() {}

    /** A key is followed by a colon and a space, which tells it from a namespace. */
    static String json(String terse) {
        return TOKEN.matcher(terse).replaceAll(token -> {
            String word = token.group();
            return Matcher.quoteReplacement(
                    word.matches("-?\\d.*|true|false|null") ? word : '"' + word.replace("'", "") + '"');
        });
    }

    /** One canonical line, with the keys in written order. */
    static String of(String json) {
        return parse(json)
                .toString()
                .replace("minecraft:", "")
                .replace("\":", ": ")
                .replace(",", ", ")
                .replace("\"", "");
    }

    private static JsonNode parse(String json) {
        try {
            return Cli.JSON.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(json, e);
        }
    }
}
