package io.github.worldlint.linter.html;

import io.github.worldlint.linter.picture.LegendShare;
import io.github.worldlint.linter.picture.Rgb;
import java.util.ArrayList;
import java.util.List;

/** A table for the partial {@code {{> shares}}}: a name, a bar and a percentage in each row. */
public record ShareBars(List<Row> rows) {
    private static final int REST = 0x8b909a;

    /** @param length of the bar, up to 100 */
    public record Row(String name, String color, String length, String percent) {}

    /** @param shares the greatest first; those beyond {@code most} rows are summed in the last */
    public static ShareBars of(List<LegendShare> shares, int most) {
        List<LegendShare> shown = new ArrayList<>(shares);
        if (shares.size() > most) {
            List<LegendShare> rest = shown.subList(most - 1, shown.size());
            LegendShare sum = new LegendShare(
                    rest.size() + " more",
                    REST,
                    rest.stream().mapToDouble(LegendShare::share).sum());
            rest.clear();
            shown.add(sum);
        }
        double longest = shown.stream().mapToDouble(LegendShare::share).max().orElse(1);
        return new ShareBars(shown.stream()
                .map(share -> new Row(
                        share.name(),
                        Rgb.hex(share.color()),
                        HistogramChart.number(Math.max(1.5, 100 * share.share() / longest)),
                        share.percent()))
                .toList());
    }
}
