package io.github.worldlint.linter.diff;

import io.github.worldlint.linter.picture.BiomeColors;
import io.github.worldlint.linter.picture.BlockColors;
import io.github.worldlint.linter.picture.Rgb;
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

    /** @param x where the bar starts, and {@code width} its length, in percent of a track with no change in its middle */
    record Row(
            String name,
            String color,
            String before,
            String after,
            String change,
            String direction,
            long x,
            long width) {}

    static List<ShiftTable> of(List<Shift> all, BiomeColors biomes) {
        return all.stream()
                .collect(Collectors.groupingBy(Shift::kind, TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(entry -> of(entry.getKey(), entry.getValue(), biomes))
                .toList();
    }

    private static ShiftTable of(Shift.Kind kind, List<Shift> shifts, BiomeColors biomes) {
        boolean isBiome = kind == Shift.Kind.BIOME || kind == Shift.Kind.CAVE_BIOME;
        double largest = Math.abs(shifts.get(0).after() - shifts.get(0).before());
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
                kind == Shift.Kind.BIOME ? "share of the surface" : "share of the volume",
                rows,
                shifts.size() > MOST_ROWS
                        ? Words.count(shifts.size() - MOST_ROWS, "smaller shift") + " not shown."
                        : "");
    }

    private static Row row(Shift shift, int color, double largest) {
        double change = shift.after() - shift.before();
        long width = Math.max(2, Math.round(50 * Math.abs(change) / largest));
        List<String> shares = Words.percents(shift.before(), shift.after());
        String relative = shift.before() == 0
                ? "new"
                : shift.after() == 0
                        ? "gone"
                        : (change > 0 ? "+" : "") + Words.decimal(100 * change / shift.before()) + "%";
        return new Row(
                Words.name(shift.id()),
                Rgb.hex(color),
                shares.get(0),
                shares.get(1),
                relative,
                change > 0 ? "rose" : "fell",
                change > 0 ? 50 : 50 - width,
                width);
    }
}
