package io.github.worldlint.linter.html;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A message for the partial {@code {{> prose}}}, which sets what stands between backticks as code, and a command with a copy button. */
public record Prose(List<Span> spans) {
    private static final Pattern GAME_COMMAND = Pattern.compile("/execute in [\\w:./-]++ run tp @s [-\\d ]++");

    /** A pack's text may stand between backticks too, so nothing that a shell would act on is offered for copying. */
    private static final Pattern OWN_COMMAND = Pattern.compile("worldlint (?:[\\w@+=:,./ -]++|'[^'\\n]*+'|\\\\')++");

    /** @param seed of the world in which a command of the game is to be run, or empty */
    public record Span(String text, boolean isCode, boolean isCommand, String seed) {}

    /** @param seed for the commands of the game in it, or empty */
    public static Prose of(String message, String seed) {
        String[] parts = message.split("`", -1);
        // With an odd backtick, which a pack's text can bring, there is no telling which are pairs.
        return of(parts.length % 2 == 0 ? List.of(message) : List.of(parts), seed);
    }

    /** @param parts plain text and code in turn */
    public static Prose of(List<String> parts, String seed) {
        List<Span> spans = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            String part = parts.get(i);
            if (i % 2 == 1) {
                spans.add(code(part, seed));
            } else if (!part.isEmpty()
                    && !(part.equals(".")
                            && i > 0
                            && spans.get(spans.size() - 1).isCommand())) {
                // A full stop after a command's box would stand on a line of its own.
                spans.add(new Span(part, false, false, ""));
            }
        }
        return new Prose(spans);
    }

    private static Span code(String text, String seed) {
        boolean isOfGame = GAME_COMMAND.matcher(text).matches();
        return new Span(text, true, isOfGame || OWN_COMMAND.matcher(text).matches(), isOfGame ? seed : "");
    }
}
