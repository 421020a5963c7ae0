package io.github.worldlint.linter.html;

import io.github.worldlint.linter.picture.LegendEntry;
import io.github.worldlint.linter.picture.Rgb;
import io.github.worldlint.schema.support.Words;
import java.util.List;

/** A table for the partial {@code {{> shares}}}: a name, a bar and a percentage in each row. */
public record ShareBars(List<Row> rows) {

    /** @param length of the bar, up to 100 */
    public record Row(String name, String color, String length, String percent) {}

    /** @param shares the greatest first; those beyond {@code most} rows are summed in the last */
    public static ShareBars of(List<LegendEntry> shares, int most) {
        List<LegendEntry> shown = LegendEntry.commonest(shares, most);
        double longest = shown.stream().mapToDouble(LegendEntry::share).max().orElse(1);
        return new ShareBars(shown.stream()
                .map(share -> new Row(
                        share.name(),
                        Rgb.hex(share.colors().get(0)),
                        HistogramChart.number(Math.max(0.5, 100 * share.share() / longest)),
                        Words.percent(share.share())))
                .toList());
    }
}
