package io.github.worldlint.linter.baseline;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes a list of small whole numbers as one word. Each is the difference from the one before, folded to 0, -1, 1, -2
 * and so on, in base 26: capitals lead and a small letter ends it. A decimal count after it repeats it.
 */
final class DeltaCodec {
    private static final int BASE = 26;
    private static final Pattern TOKEN = Pattern.compile("\\G([A-Z]{0,5}[a-z])([0-9]{0,3})");

    private DeltaCodec() {}

    static String encode(int[] values) {
        StringBuilder word = new StringBuilder();
        for (int i = 0; i < values.length; ) {
            int difference = values[i] - (i == 0 ? 0 : values[i - 1]);
            int count = 1;
            while (i + count < values.length && values[i + count] - values[i + count - 1] == difference) {
                count++;
            }
            int folded = difference << 1 ^ difference >> 31;
            StringBuilder digits = new StringBuilder().append((char) ('a' + folded % BASE));
            for (int rest = folded / BASE; rest > 0; rest /= BASE) {
                digits.append((char) ('A' + rest % BASE));
            }
            word.append(digits.reverse()).append(count > 1 ? count : "");
            i += count;
        }
        return word.toString();
    }

    /** @throws IllegalArgumentException unless the word holds exactly so many numbers */
    static int[] decode(String word, int length) {
        int[] values = new int[length];
        int filled = 0;
        int end = 0;
        for (Matcher token = TOKEN.matcher(word); token.find() && filled <= length; end = token.end()) {
            int folded =
                    token.group(1).toLowerCase(Locale.ROOT).chars().reduce(0, (sum, digit) -> sum * BASE + digit - 'a');
            for (int count = token.group(2).isEmpty() ? 1 : Integer.parseInt(token.group(2));
                    count > 0;
                    count--, filled++) {
                if (filled < length) {
                    values[filled] = (filled == 0 ? 0 : values[filled - 1]) + (folded >>> 1 ^ -(folded & 1));
                }
            }
        }
        if (filled != length || end != word.length()) {
            throw new IllegalArgumentException("not " + length + " numbers");
        }
        return values;
    }
}
