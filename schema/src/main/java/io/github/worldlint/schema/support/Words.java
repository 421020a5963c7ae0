package io.github.worldlint.schema.support;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** Phrases that the rules' messages share. */
public final class Words {
    private Words() {}

    /** Such as "a, b and c", or "a, b, c and 4 more" beyond the limit. */
    public static String list(Collection<?> items, int limit) {
        List<String> shown =
                new ArrayList<>(items.stream().limit(limit).map(String::valueOf).toList());
        if (items.size() > limit) {
            shown.add(items.size() - limit + " more");
        }
        int last = shown.size() - 1;
        return last < 1
                ? String.join("", shown)
                : String.join(", ", shown.subList(0, last)) + " and " + shown.get(last);
    }

    /** With at most four significant digits after the point, and no exponent. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value).replace("Inf", "inf");
        }
        BigDecimal exact = BigDecimal.valueOf(value);
        BigDecimal rounded =
                Math.abs(value) < 1 ? exact.round(new MathContext(4)) : exact.setScale(4, RoundingMode.HALF_UP);
        return rounded.stripTrailingZeros().toPlainString();
    }

    /** A share from 0 to 1. It reads 0% or 100% only if it is exactly that. */
    public static String percent(double share) {
        double rest = Math.min(share, 1 - share);
        int decimals = rest <= 0 || rest >= 0.05 ? 0 : Math.max(1, (int) Math.ceil(-Math.log10(100 * rest)));
        return BigDecimal.valueOf(100 * share)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString()
                + "%";
    }

    /** Such as "1 chunk" or "2,048 points". */
    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
