package io.github.worldlint.linter.picture;

import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.stream.IntStream;

/** Sets a legend in as many columns as fit a width, each as wide as its longest entry. */
final class KeyLayout {
    private static final int SWATCH = 16;
    private static final int GAP = 22;

    /** @param figure its share or its number */
    record Item(String name, List<Integer> colors, String figure) {
        static Item of(LegendEntry each) {
            return new Item(each.name(), each.colors(), Words.percent(each.share()));
        }
    }

    private final List<List<Item>> columns;
    private final int width;

    /** It grows wider than {@code room} only if one entry is. */
    KeyLayout(List<Item> entries, int room) {
        int count = Math.max(1, entries.size());
        while (count > 1 && widthOf(split(entries, count)) > room) {
            count--;
        }
        columns = split(entries, count);
        width = Math.max(room, widthOf(columns));
    }

    int width() {
        return width;
    }

    int height() {
        return columns.isEmpty() ? 0 : columns.get(0).size() * Figure.LINE;
    }

    void draw(Canvas canvas, int left, int top) {
        int spare = Math.min(3 * GAP, (width - widthOf(columns)) / Math.max(1, columns.size()));
        int x = left;
        for (List<Item> column : columns) {
            for (int i = 0; i < column.size(); i++) {
                draw(canvas, x, top + i * Figure.LINE, column.get(i));
            }
            x += widthOf(List.of(column)) + GAP + spare;
        }
    }

    private static void draw(Canvas canvas, int x, int y, Item entry) {
        canvas.fill(x - 1, y - 2, SWATCH + 2, SWATCH + 2, Rgb.mix(Figure.PAPER, Figure.FAINT, 0.5));
        for (int dot = 0; dot < SWATCH; dot++) {
            canvas.fill(
                    x + dot,
                    y - 1,
                    1,
                    SWATCH,
                    entry.colors().get(dot * entry.colors().size() / SWATCH));
        }
        canvas.write(x + SWATCH + 8, y, name(entry), Figure.INK);
        canvas.write(x + SWATCH + 8 + Canvas.width(name(entry)), y, entry.figure(), Figure.FAINT);
    }

    private static List<List<Item>> split(List<Item> entries, int most) {
        int rows = Math.max(1, (entries.size() + most - 1) / most);
        return IntStream.range(0, (entries.size() + rows - 1) / rows)
                .mapToObj(i -> entries.subList(i * rows, Math.min(entries.size(), (i + 1) * rows)))
                .toList();
    }

    private static int widthOf(List<List<Item>> columns) {
        return columns.stream()
                        .mapToInt(column -> GAP
                                + SWATCH
                                + 8
                                + column.stream()
                                        .mapToInt(entry -> Canvas.width(name(entry) + entry.figure()))
                                        .max()
                                        .orElse(0))
                        .sum()
                - GAP;
    }

    private static String name(Item entry) {
        return Figure.shorten(entry.name()) + " ";
    }
}
