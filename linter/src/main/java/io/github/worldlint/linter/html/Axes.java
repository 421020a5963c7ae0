package io.github.worldlint.linter.html;

import io.github.worldlint.linter.picture.Area;
import io.github.worldlint.linter.picture.Cut;
import io.github.worldlint.linter.picture.Plot;
import java.util.List;
import java.util.Locale;

/** The rulers left of a picture and under it, for the partial {@code {{> axes}}}. Their text keeps its size at any width. */
public record Axes(List<Mark> side, List<Mark> foot) {
    /** As many labels as fit a phone. */
    private static final int MOST_MARKS = 5;

    private static final int LETTER_WIDTH = 7;

    /** @param at in percent of the picture */
    public record Mark(String at, String label) {
        static Mark of(double share, String label) {
            return new Mark(String.format(Locale.ROOT, "%.2f", 100 * share), label);
        }
    }

    public static Axes of(Area area) {
        return of(Plot.Axis.across(area), area.width(), Plot.Axis.down(area), area.height());
    }

    public static Axes of(Cut cut) {
        return of(Plot.Axis.across(cut), cut.width(), Plot.Axis.down(cut), cut.height());
    }

    public static Axes of(Plot.Axis across, int width, Plot.Axis down, int height) {
        return new Axes(
                marks(down, height, 2 * height < width ? 3 : MOST_MARKS),
                marks(across, width, Math.abs(across.first()) < 100_000 ? MOST_MARKS : 3));
    }

    /** In pixels. */
    public int sideWidth() {
        return 8
                + LETTER_WIDTH
                        * side.stream()
                                .mapToInt(mark -> mark.label().length())
                                .max()
                                .orElse(0);
    }

    private static List<Mark> marks(Plot.Axis axis, int pixels, int most) {
        return axis.ticks(pixels, most).stream()
                .map(tick -> Mark.of(tick.offset() / pixels, tick.label()))
                .toList();
    }
}
