package io.github.worldlint.linter.picture;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A part of a whole, as a legend or a bar shows it.
 *
 * @param colors from dark to light; more than one where light or tint varies it
 * @param share from 0 to 1
 */
public record LegendEntry(String name, List<Integer> colors, double share) {
    private static final int REST = 0x8b909a;

    static final Comparator<LegendEntry> GREATEST_FIRST =
            Comparator.comparingDouble(LegendEntry::share).reversed().thenComparing(LegendEntry::name);

    public LegendEntry(String name, int color, double share) {
        this(name, List.of(color), share);
    }

    /** Counts as shares of their sum, the greatest first. */
    public static List<LegendEntry> of(Map<Id, Long> counts, ToIntFunction<Id> color) {
        double total = counts.values().stream().mapToLong(Long::longValue).sum();
        return counts.entrySet().stream()
                .map(entry -> new LegendEntry(
                        Words.name(entry.getKey()), color.applyAsInt(entry.getKey()), entry.getValue() / total))
                .sorted(GREATEST_FIRST)
                .toList();
    }

    /** At most so many of some entries, with those beyond summed in the last. The greatest come first. */
    public static List<LegendEntry> commonest(List<LegendEntry> entries, int most) {
        if (entries.size() <= most) {
            return entries;
        }
        List<LegendEntry> rest = entries.subList(most - 1, entries.size());
        return Stream.concat(
                        entries.stream().limit(most - 1L),
                        Stream.of(new LegendEntry(
                                rest.size() + " more",
                                REST,
                                rest.stream().mapToDouble(LegendEntry::share).sum())))
                .toList();
    }

    public static Map<Id, Long> count(Stream<Id> ids) {
        return ids.collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    }
}
