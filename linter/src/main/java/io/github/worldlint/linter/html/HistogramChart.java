package io.github.worldlint.linter.html;

import io.github.worldlint.linter.picture.Ticks;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A chart for the partial {@code {{> histogram}}}: how often each whole number occurs, in one series or in two laid
 * over each other. Each series is scaled to its own total.
 *
 * @param unit names the numbers, such as "y"
 */
public record HistogramChart(String unit, List<Bar> bars, Axes axes, List<Series> key) {
    private static final int WIDTH = 480;
    private static final int HEIGHT = 150;
    private static final int MOST_BARS = 60;

    public record Series(String name, Map<Integer, Long> counts) {}

    /** @param series counted from 1 */
    public record Bar(int series, String x, String y, String width, String height, String title) {}

    public static HistogramChart of(String unit, List<Series> all) {
        IntSummaryStatistics range = all.stream()
                .flatMap(series -> series.counts().keySet().stream())
                .mapToInt(Integer::intValue)
                .summaryStatistics();
        if (range.getCount() == 0) {
            return new HistogramChart(unit, List.of(), new Axes(List.of(), List.of()), List.of());
        }
        // A narrow range is padded, so that level ground is a thin bar and not a wall.
        int pad = Math.max(0, (MOST_BARS / 3 - (range.getMax() - range.getMin())) / 2);
        int step = (range.getMax() - range.getMin()) / MOST_BARS + 1;
        int min = Math.floorDiv(range.getMin() >= 0 ? Math.max(0, range.getMin() - pad) : range.getMin() - pad, step)
                * step;
        int count = (range.getMax() + pad - min) / step + 1;
        double[][] shares = new double[all.size()][count];
        double tallest = 0;
        for (int s = 0; s < all.size(); s++) {
            Map<Integer, Long> counts = all.get(s).counts();
            double total = counts.values().stream().mapToLong(Long::longValue).sum();
            for (Map.Entry<Integer, Long> entry : counts.entrySet()) {
                int bin = (entry.getKey() - min) / step;
                shares[s][bin] += entry.getValue() / total;
                tallest = Math.max(tallest, shares[s][bin]);
            }
        }
        double width = (double) WIDTH / count;
        List<Bar> bars = new ArrayList<>();
        for (int s = 0; s < all.size(); s++) {
            for (int bin = 0; bin < count; bin++) {
                if (shares[s][bin] > 0) {
                    int from = min + bin * step;
                    double height = Math.max(1, HEIGHT * shares[s][bin] / tallest);
                    String title = all.get(s).name() + ", " + unit + " " + from
                            + (step > 1 ? " to " + (from + step - 1) : "") + ": " + Words.percent(shares[s][bin]);
                    bars.add(new Bar(
                            s + 1,
                            number(bin * width),
                            number(HEIGHT - height),
                            number(width - 1),
                            number(height),
                            title));
                }
            }
        }
        return new HistogramChart(unit, bars, axes(min, count * step, tallest), all.size() > 1 ? all : List.of());
    }

    private static Axes axes(int min, int span, double tallest) {
        return new Axes(
                Ticks.between(0, tallest, 4, 0).stream()
                        .map(tick -> Axes.Mark.of(1 - tick / tallest, Words.percent(tick)))
                        .toList(),
                Ticks.between(min, min + span - 1, 7, 1).stream()
                        .map(tick -> Axes.Mark.of((tick + 0.5 - min) / span, Ticks.label(tick)))
                        .toList());
    }

    static String number(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }
}
