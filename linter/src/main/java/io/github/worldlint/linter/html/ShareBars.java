package io.github.worldlint.linter.html;

import io.github.worldlint.linter.picture.Rgb;
import io.github.worldlint.linter.picture.Share;
import java.util.ArrayList;
import java.util.List;

/** A table for the partial {@code {{> shares}}}: a name, a bar and a percentage in each row. */
public record ShareBars(List<Row> rows) {
    private static final int REST = 0x8b909a;

    /** @param length of the bar, up to 100 */
    public record Row(String name, String color, String length, String percent) {}

    /** @param shares the greatest first; those beyond {@code most} rows are summed in the last */
    public static ShareBars of(List<Share> shares, int most) {
        List<Share> shown = new ArrayList<>(shares);
        if (shares.size() > most) {
            List<Share> rest = shown.subList(most - 1, shown.size());
            Share sum = new Share(
                    rest.size() + " more",
                    REST,
                    rest.stream().mapToDouble(Share::share).sum());
            rest.clear();
            shown.add(sum);
        }
        double longest = shown.stream().mapToDouble(Share::share).max().orElse(1);
        return new ShareBars(shown.stream()
                .map(share -> new Row(
                        share.name(),
                        Rgb.hex(share.color()),
                        Histogram.number(Math.max(1.5, 100 * share.share() / longest)),
                        share.percent()))
                .toList());
    }
}
