package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.Stage;
import io.github.worldlint.schema.Id;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** How a comparison's figures are written, the same in every report and locale. */
public final class Figures {
    private Figures() {}

    /** A share from 0 to 1. Only nothing is 0%, and only everything is 100%. */
    public static String percent(double share) {
        return percent(share, 2);
    }

    /** Two shares, with as many digits as tell them apart. */
    public static List<String> percents(double before, double after) {
        int digits = 3;
        while (digits < 7 && percent(before, digits).equals(percent(after, digits))) {
            digits++;
        }
        return List.of(percent(before, digits), percent(after, digits));
    }

    /** A mean number of blocks. */
    public static String decimal(double value) {
        return rounded(value, Math.abs(value) < 10 ? 2 : 3).toPlainString();
    }

    public static String signed(double value) {
        return (value > 0 ? "+" : "") + (value == Math.rint(value) ? String.valueOf((long) value) : decimal(value));
    }

    /** An id without vanilla's namespace. */
    public static String name(Id id) {
        return id.isMinecraft() && !id.path().isEmpty() ? id.path() : id.toString();
    }

    public static String name(Stage stage) {
        return stage.name().toLowerCase(Locale.ROOT);
    }

    private static String percent(double share, int digits) {
        BigDecimal percent = rounded(100 * share, digits);
        return share < 1 && percent.intValue() == 100 && digits < 9
                ? percent(share, digits + 1)
                : percent.toPlainString() + "%";
    }

    private static BigDecimal rounded(double value, int digits) {
        return new BigDecimal(value).round(new MathContext(digits)).stripTrailingZeros();
    }
}
