package io.github.worldlint.linter.baseline;

import io.github.worldlint.rules.compare.Cover;
import io.github.worldlint.rules.compare.Relief;
import io.github.worldlint.rules.compare.SurfaceColumn;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A square of columns as two lines. The first names each cover that occurs, so that a changed block or biome can be read
 * in a diff and touches no other square. The second gives every column's height and cover.
 */
final class ReliefText {
    private ReliefText() {}

    /** The commonest first. */
    static List<Cover> covers(Relief relief) {
        Map<Cover, Long> counts = relief.columns().stream()
                .collect(Collectors.groupingBy(SurfaceColumn::cover, LinkedHashMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .sorted(Map.Entry.<Cover, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    static String surface(List<Cover> covers) {
        return covers.stream()
                .map(cover -> Words.name(cover.biome()) + "," + Words.name(cover.block())
                        + (cover.hasFluid() ? "," + Words.name(cover.fluid()) + "," + cover.fluidTop() : ""))
                .collect(Collectors.joining(" "));
    }

    static String columns(Relief relief, List<Cover> covers) {
        List<SurfaceColumn> columns = IntStream.range(0, Relief.AREA)
                .mapToObj(i -> relief.columns().get(winding(i)))
                .toList();
        return DeltaCodec.encode(
                        columns.stream().mapToInt(SurfaceColumn::ground).toArray()) + " "
                + DeltaCodec.encode(columns.stream()
                        .mapToInt(column -> covers.indexOf(column.cover()))
                        .toArray());
    }

    static Relief read(List<String> surface, List<String> columns) {
        List<Cover> covers = surface.stream().map(ReliefText::cover).toList();
        int[] heights = DeltaCodec.decode(columns.get(0), Relief.AREA);
        int[] indices = DeltaCodec.decode(columns.get(1), Relief.AREA);
        if (Arrays.stream(heights).anyMatch(y -> y < -Short.MAX_VALUE || y > Short.MAX_VALUE)) {
            throw new IllegalArgumentException("no height");
        }
        return new Relief(IntStream.range(0, Relief.AREA)
                .map(ReliefText::winding)
                .mapToObj(i -> new SurfaceColumn(heights[i], covers.get(indices[i])))
                .toList());
    }

    private static Cover cover(String word) {
        String[] parts = word.split(",", -1);
        boolean isWet = parts.length > 2;
        return new Cover(
                Id.of(parts[0]),
                Id.of(parts[1]),
                isWet ? Id.of(parts[2]) : Cover.AIR,
                isWet ? Integer.parseInt(parts[3]) : 0);
    }

    /** Every other row runs backward, so that each column is next to the one before. It is its own inverse. */
    private static int winding(int index) {
        return (index & Relief.SIDE) == 0 ? index : index ^ (Relief.SIDE - 1);
    }
}
