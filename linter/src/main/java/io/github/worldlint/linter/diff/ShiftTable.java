package io.github.worldlint.linter.diff;

import io.github.worldlint.linter.html.ColorKey;
import io.github.worldlint.linter.picture.BiomeColors;
import io.github.worldlint.linter.picture.BlockColors;
import io.github.worldlint.rules.compare.Cover;
import io.github.worldlint.rules.compare.Fact;
import io.github.worldlint.rules.compare.Shift;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** @param more how many smaller shifts are left out, if any */
record ShiftTable(String title, String measure, List<Row> rows, String more) {
    private static final int MOST_ROWS = 8;

    /**
     * @param change in percentage points, or for what features place in percent
     * @param x where its bar starts, and {@code width} its length, in percent of a track with no change in its middle
     */
    record Row(
            ColorKey.Swatch swatch,
            String before,
            String after,
            String change,
            String direction,
            String x,
            String width) {}

    static List<ShiftTable> of(List<Shift> all, BiomeColors biomes) {
        // One scale for all tables, or a trace of ore would get as long a bar as the sea.
        double largest = all.stream()
                .mapToDouble(shift -> Math.abs(shift.change()))
                .max()
                .orElse(1);
        return all.stream()
                .collect(Collectors.groupingBy(Shift::kind, TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(entry -> of(entry.getKey(), entry.getValue(), biomes, largest))
                .toList();
    }

    private static ShiftTable of(Shift.Kind kind, List<Shift> shifts, BiomeColors biomes, double largest) {
        boolean isBiome = kind.isOfBiomes();

        List<Row> rows = shifts.stream()
                .limit(MOST_ROWS)
                .map(shift -> row(
                        shift,
                        isBiome
                                ? biomes.of(shift.id())
                                : shift.id().equals(Cover.AIR) ? 0xffffff : BlockColors.of(shift.id()),
                        largest))
                .toList();
        return new ShiftTable(
                Fact.title(kind),
                kind == Shift.Kind.BIOME ? "share of the sampled surface" : "share of the sampled volume",
                rows,
                shifts.size() > MOST_ROWS
                        ? Words.count(shifts.size() - MOST_ROWS, "smaller shift") + " not shown."
                        : "");
    }

    private static Row row(Shift shift, int color, double largest) {
        double width = 50 * Math.abs(shift.change()) / largest;
        List<String> shares = Words.percents(shift.before(), shift.after());
        return new Row(
                ColorKey.Swatch.of(Words.name(shift.id()), List.of(color)),
                shares.get(0),
                shares.get(1),
                Words.signed(100 * shift.change()),
                shift.change() > 0 ? "rose" : "fell",
                Words.number(shift.change() > 0 ? 50 : 50 - width),
                Words.number(width));
    }
}
