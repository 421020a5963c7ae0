package io.github.worldlint.linter.picture;

import io.github.worldlint.schema.Id;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A part of a whole, as a legend or a bar shows it.
 *
 * @param share from 0 to 1
 */
public record LegendShare(String name, int color, double share) {
    /** Counts as shares of their sum, the greatest first. */
    public static List<LegendShare> of(Map<Id, Long> counts, ToIntFunction<Id> color) {
        double total = counts.values().stream().mapToLong(Long::longValue).sum();
        return counts.entrySet().stream()
                .map(entry -> new LegendShare(
                        entry.getKey().toString(), color.applyAsInt(entry.getKey()), entry.getValue() / total))
                .sorted(Comparator.comparingDouble(LegendShare::share)
                        .reversed()
                        .thenComparing(LegendShare::name))
                .toList();
    }

    static Map<Id, Long> count(Stream<Id> ids) {
        return ids.collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    }

    /** Such as "12.5%". What is there at all never reads as nothing. */
    public String percent() {
        return share > 0 && share < 0.001 ? "<0.1%" : String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
