package io.github.worldlint.linter.baseline;

import io.github.worldlint.schema.Id;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Steps through the lines of a baseline. A line that makes no sense is an unchecked exception of any kind. */
final class BaselineLines {
    /** The words of a line after its first. */
    record Line(List<String> words) {
        Optional<String> find(String key) {
            return words.stream()
                    .filter(word -> word.startsWith(key + "="))
                    .findFirst()
                    .map(word -> word.substring(key.length() + 1));
        }

        String text(String key) {
            return find(key).orElseThrow();
        }

        int number(String key) {
            return Integer.parseInt(text(key));
        }

        long count(String key) {
            return Long.parseLong(text(key));
        }

        Id id() {
            return Id.of(words.get(0));
        }

        <T extends Enum<T>> T constant(int index, Class<T> type) {
            return Enum.valueOf(type, words.get(index).toUpperCase(Locale.ROOT).replace('-', '_'));
        }
    }

    private final List<String> lines;
    private int next;

    /** @param lines without blank ones and comments, each with single spaces between its words */
    BaselineLines(List<String> lines) {
        this.lines = lines;
    }

    /** The line that was read last. */
    String position() {
        return lines.get(Math.max(0, Math.min(next, lines.size()) - 1));
    }

    <T> List<T> each(String kind, Function<Line, T> reader) {
        List<T> read = new ArrayList<>();
        while (isAt(kind)) {
            read.add(reader.apply(take(kind)));
        }
        return read;
    }

    boolean isAt(String kind) {
        return (lines.get(next) + " ").startsWith(kind + " ");
    }

    Line take(String kind) {
        List<String> words = List.of(lines.get(next++).split(" ", -1));
        if (!words.get(0).equals(kind)) {
            throw new IllegalArgumentException("no " + kind);
        }
        return new Line(words.subList(1, words.size()));
    }
}
