package io.github.worldlint.schema.support;

import io.github.worldlint.schema.Id;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** How lists, numbers and names are written, the same in every message, report and locale. */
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

    /** A share from 0 to 1, such as 42% or 7.5%. It reads 0% or 100% only if it is exactly that. */
    public static String percent(double share) {
        return percent(share, 0);
    }

    /** Two shares, with more digits only where their difference would otherwise be lost in the rounding. */
    public static List<String> percents(double before, double after) {
        int needed = before == after ? 0 : (int) Math.ceil(-Math.log10(50 * Math.abs(after - before)));
        return List.of(percent(before, needed), percent(after, needed));
    }

    /** A mean or a difference, with two significant digits, or three from 10 on. */
    public static String decimal(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(Math.abs(value) < 10 ? 2 : 3))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Such as "+12" or "-0.25". A whole number keeps all its digits. */
    public static String signed(double value) {
        return (value > 0 ? "+" : "") + (value == Math.rint(value) ? String.valueOf((long) value) : decimal(value));
    }

    /** An id without vanilla's namespace. Baselines store ids in this form. */
    public static String name(Id id) {
        return id.isMinecraft() && !id.path().isEmpty() ? id.path() : id.toString();
    }

    /** A constant as settings and reports spell it, such as "mean-height". */
    public static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Such as "1 chunk" or "2,048 points". */
    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    private static int decimals(double share) {
        double rest = Math.min(share, 1 - share);
        return rest <= 0 || (share >= 0.1 && rest >= 0.05) ? 0 : Math.max(1, (int) Math.ceil(-Math.log10(100 * rest)));
    }

    private static String percent(double share, int leastDecimals) {
        int decimals = decimals(share);
        BigDecimal percent =
                BigDecimal.valueOf(100 * share).setScale(Math.max(decimals, leastDecimals), RoundingMode.HALF_UP);
        return (leastDecimals > decimals && share > 0 ? percent : percent.stripTrailingZeros()).toPlainString() + "%";
    }
}
