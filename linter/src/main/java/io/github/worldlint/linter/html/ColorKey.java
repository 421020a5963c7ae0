package io.github.worldlint.linter.html;

import io.github.worldlint.linter.picture.Images;
import io.github.worldlint.linter.picture.LegendEntry;
import io.github.worldlint.linter.picture.Ramp;
import io.github.worldlint.linter.picture.Rgb;
import io.github.worldlint.linter.picture.Ticks;
import java.util.List;
import java.util.stream.IntStream;

/** What a picture's colours mean, for the partial {@code {{> key}}}. */
public record ColorKey(List<Scale> scales, List<Swatch> swatches) {
    private static final int SCALE_PIXELS = 128;

    /** @param stripes its colours, side by side */
    public record Swatch(String label, List<Stripe> stripes) {
        public static Swatch of(String label, List<Integer> colors) {
            return new Swatch(
                    label,
                    IntStream.range(0, colors.size())
                            .mapToObj(i -> new Stripe(100 * i / colors.size(), Rgb.hex(colors.get(i))))
                            .toList());
        }
    }

    /** @param from in percent of its swatch; it runs on to the next */
    public record Stripe(int from, String color) {}

    /** Colours that stand for numbers. */
    public record Scale(String label, String image, List<Axes.Mark> foot) {
        public static Scale of(String label, Ramp ramp) {
            double span = ramp.max() - ramp.min();
            List<Double> round = Ticks.between(ramp.min(), ramp.max(), 5, 1);
            return new Scale(
                    label,
                    Images.dataUri(Images.draw(
                            SCALE_PIXELS, 1, (x, y) -> ramp.color(ramp.min() + span * x / (SCALE_PIXELS - 1)))),
                    round.stream()
                            .map(tick -> Axes.Mark.of(span > 0 ? (tick - ramp.min()) / span : 0.5, Ticks.label(tick)))
                            .toList());
        }
    }

    public static ColorKey of(List<LegendEntry> entries) {
        return new ColorKey(
                List.of(),
                entries.stream()
                        .map(entry -> Swatch.of(entry.name(), entry.colors()))
                        .toList());
    }
}
