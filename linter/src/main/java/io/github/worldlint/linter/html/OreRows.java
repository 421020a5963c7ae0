package io.github.worldlint.linter.html;

import io.github.worldlint.linter.picture.OreProfile;
import io.github.worldlint.linter.picture.Rgb;
import io.github.worldlint.linter.picture.Ticks;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Ores by height for the partial {@code {{> ores}}}: a row for each, over the same heights and scaled to its own greatest count. */
record OreRows(String sample, int span, List<Row> rows, List<Axes.Mark> foot) {
    private static final int HEIGHT = 100;

    /** @param outline an SVG path, in which a block is 1 wide */
    record Row(String name, String color, String outline, String perChunk, int peak) {}

    static OreRows of(OreProfile profile, String sample) {
        int min = Math.floorDiv(profile.minY(), 16) * 16;
        int span = Math.floorDiv(profile.maxY(), 16) * 16 + 16 - min;
        return new OreRows(
                sample,
                span,
                profile.ores().stream()
                        .map(ore -> new Row(
                                Words.name(ore.block()),
                                Rgb.hex(ore.color()),
                                outline(ore, min),
                                profile.perChunk(ore),
                                ore.peak()))
                        .toList(),
                Ticks.between(min, min + span - 1, 8, 1).stream()
                        .map(tick -> Axes.Mark.of((tick + 0.5 - min) / span, Ticks.label(tick)))
                        .toList());
    }

    private static String outline(OreProfile.Share ore, int min) {
        double most = ore.most();
        return IntStream.rangeClosed(ore.byHeight().firstKey(), ore.byHeight().lastKey())
                .mapToObj(y -> "V" + (HEIGHT - (int) Math.ceil(HEIGHT * ore.at(y) / most)) + "h1")
                .collect(Collectors.joining(
                        "", "M" + (ore.byHeight().firstKey() - min) + " " + HEIGHT, "V" + HEIGHT + "z"));
    }
}
