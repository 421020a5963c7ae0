package io.github.worldlint.linter.picture;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** Round numbers to mark along an axis. */
public final class Ticks {
    private Ticks() {}

    /** At most about {@code most} multiples of 1, 2 or 5 times a power of ten, no closer together than {@code least}. */
    public static List<Double> between(double min, double max, int most, double least) {
        double rough = Math.max(least, (max - min) / Math.max(1, most));
        if (!(rough > 0)) {
            return List.of(min);
        }
        double power = Math.pow(10, Math.floor(Math.log10(rough)));
        double step = DoubleStream.of(1, 2, 5)
                .map(factor -> factor * power)
                .filter(size -> size >= rough)
                .findFirst()
                .orElse(10 * power);
        return LongStream.rangeClosed((long) Math.ceil(min / step), (long) Math.floor(max / step))
                .mapToObj(i -> i * step)
                .toList();
    }

    /** Without the rounding errors of its last digits. */
    public static String label(double tick) {
        BigDecimal rounded = new BigDecimal(tick, new MathContext(8)).stripTrailingZeros();
        return Math.abs(rounded.scale()) > 8 ? rounded.toString() : rounded.toPlainString();
    }
}
