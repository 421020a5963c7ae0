package io.github.worldlint.linter.picture;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Resources;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Colours by name. An id takes the entry that matches the most of its words in a row, and the earlier entry on a tie, so
 * {@code polished_andesite} looks like andesite and a mod's {@code red_rock} is red. Any other gets a muted colour of its own.
 */
final class ColorTable {
    private record Entry(String name, int words, int color) {}

    private final List<Entry> entries;
    private final Map<Id, Integer> known = new ConcurrentHashMap<>();

    /** @param resource lines of a colour followed by its names */
    ColorTable(String resource) {
        entries = Resources.text(ColorTable.class, resource)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split(" "))
                .flatMap(parts -> Stream.of(parts)
                        .skip(1)
                        .map(name ->
                                new Entry("_" + name + "_", name.split("_").length, Integer.parseInt(parts[0], 16))))
                .sorted(Comparator.comparingInt(Entry::words).reversed())
                .toList();
    }

    int of(Id id) {
        return known.computeIfAbsent(id, this::find);
    }

    private int find(Id id) {
        String words = "_" + id.path().replaceAll("[./-]", "_") + "_";
        return entries.stream()
                .filter(entry -> words.contains(entry.name()))
                .findFirst()
                .map(Entry::color)
                .orElseGet(() -> {
                    Random random = new Random(id.hashCode());
                    return Rgb.of(90 + random.nextInt(100), 90 + random.nextInt(100), 90 + random.nextInt(100));
                });
    }
}
