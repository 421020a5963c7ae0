package io.github.worldlint.linter.html;

import java.util.List;
import java.util.stream.IntStream;

/** A message for the partial {@code {{> prose}}}, which sets what stands between backticks as code. */
public record Prose(List<Span> spans) {
    public record Span(String text, boolean isCode) {}

    public static Prose of(String message) {
        String[] parts = message.split("`", -1);
        // With an odd backtick, which a pack's text can bring, there is no telling which are pairs.
        return parts.length % 2 == 0
                ? new Prose(List.of(new Span(message, false)))
                : new Prose(IntStream.range(0, parts.length)
                        .filter(i -> !parts[i].isEmpty())
                        .mapToObj(i -> new Span(parts[i], i % 2 == 1))
                        .toList());
    }
}
