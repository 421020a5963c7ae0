package io.github.worldlint.schema.support;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Release;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** How lists, numbers and names are written, the same in every message, report and locale. */
public final class Words {
    private static final int MOST_PLAIN_DIGITS = 12;

    private static final Pattern THOUSANDS = Pattern.compile("(?<=\\d)(?=(\\d{3})+$)");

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

    /** As many of the first texts as fit in some characters once joined, and at least one. */
    public static List<String> leading(List<String> texts, String separator, int room) {
        int count = 0;
        int length = -separator.length();
        for (String text : texts) {
            length += separator.length() + text.length();
            if (count > 0 && length > room) {
                break;
            }
            count++;
        }
        return texts.subList(0, count);
    }

    /** Such as "from 26.2 on", "before 1.21.11" or "from 1.21.9 to 26.2". */
    public static String period(List<Release> releases) {
        Release first = releases.get(0);
        Release last = releases.get(releases.size() - 1);
        if (last == Release.latest()) {
            return "from " + first.first() + " on";
        }
        if (first == Release.oldest()) {
            return "before "
                    + Release.all().get(Release.all().indexOf(last) + 1).first();
        }
        return first == last ? "in " + first.span() : "from " + first.first() + " to " + last.last();
    }

    /** With at most four significant digits after the point. Only the very large and very small have an exponent. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value).replace("Inf", "inf");
        }
        BigDecimal exact = BigDecimal.valueOf(value);
        BigDecimal rounded =
                Math.abs(value) < 1 ? exact.round(new MathContext(4)) : exact.setScale(4, RoundingMode.HALF_UP);
        return digits(rounded);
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
        return digits(BigDecimal.valueOf(value).round(new MathContext(Math.abs(value) < 10 ? 2 : 3)));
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
        return grouped(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** Such as "2,048". */
    public static String grouped(long number) {
        // String.format would load the locale's data, a twentieth of a short run.
        return THOUSANDS.matcher(Long.toString(number)).replaceAll(",");
    }

    private static String digits(BigDecimal value) {
        BigDecimal rounded = value.round(new MathContext(4)).stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        return Math.abs(exponent) < MOST_PLAIN_DIGITS
                ? value.stripTrailingZeros().toPlainString()
                : rounded.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent;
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
