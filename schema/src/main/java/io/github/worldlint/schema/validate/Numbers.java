package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.json.Json;
import java.math.BigDecimal;

/** How the game turns the text of a number into a whole number. */
final class Numbers {
    private static final int PLAIN_LENGTH = 9;
    private static final int SCALE_LIMIT = 10_000;

    private Numbers() {}

    /** Whether the game can read it as a whole number at all, which a vast exponent prevents. */
    static boolean isReadable(Json.Num number) {
        try {
            return isPlain(number) || Math.abs((long) new BigDecimal(number.literal()).scale()) < SCALE_LIMIT;
        } catch (NumberFormatException exponentOverflows) {
            return false;
        }
    }

    static long whole(Json.Num number) {
        return isPlain(number) ? Integer.parseInt(number.literal()) : number.asLong();
    }

    static long read(Json.Num number, ValueType type) {
        return type == ValueType.LONG ? whole(number) : (int) whole(number);
    }

    /** Whether what the game reads differs from what is written. */
    static boolean isCut(Json.Num number, ValueType type) {
        return !isPlain(number)
                && new BigDecimal(number.literal()).compareTo(BigDecimal.valueOf(read(number, type))) != 0;
    }

    static boolean hasFraction(Json.Num number) {
        return new BigDecimal(number.literal()).stripTrailingZeros().scale() > 0;
    }

    static boolean isNegativeZero(double value) {
        return Double.compare(value, -0.0) == 0;
    }

    private static boolean isPlain(Json.Num number) {
        String text = number.literal();
        return text.length() <= PLAIN_LENGTH && text.indexOf('.') < 0 && text.indexOf('e') < 0 && text.indexOf('E') < 0;
    }
}
