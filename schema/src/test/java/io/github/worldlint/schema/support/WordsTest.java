package io.github.worldlint.schema.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {
    @ParameterizedTest
    @CsvSource({"0, 0%", "0.0000004, 0.00004%", "0.0751, 7.5%", "0.126, 13%", "0.9996, 99.96%", "1, 100%"})
    void aShareNeverRoundsToAllOrNothing(double share, String text) {
        assertThat(Words.percent(share)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({
        "0.0751, 0.0794, 7.5%, 7.9%",
        "0.444, 0.456, 44.4%, 45.6%",
        "0, 0.0751, 0%, 7.5%",
        "0.5, 0.50003, 50.000%, 50.003%"
    })
    void twoSharesGetMoreDigitsOnlyToShowTheirDifference(double before, double after, String first, String second) {
        assertThat(Words.percents(before, after)).containsExactly(first, second);
    }

    @ParameterizedTest
    @CsvSource({"1234, +1234", "-0.254, -0.25", "12.34, +12.3", "0, 0"})
    void aSignedNumberKeepsTheDigitsThatMatter(double value, String text) {
        assertThat(Words.signed(value)).isEqualTo(text);
    }

    @Test
    void onlyExtremeNumbersHaveAnExponent() {
        assertThat(Words.number(Double.MAX_VALUE)).isEqualTo("1.798e308");
        assertThat(Words.number(-Double.MIN_NORMAL)).isEqualTo("-2.225e-308");
        assertThat(Words.decimal(Float.MAX_VALUE)).isEqualTo("3.4e38");
        assertThat(Words.number(Integer.MAX_VALUE)).isEqualTo("2147483647");
        assertThat(Words.number(0)).isEqualTo("0");
    }

    @Test
    void leadingTextsFitTheirRoomButAreNeverNone() {
        assertThat(Words.leading(List.of("ab", "cd", "ef"), ", ", 6)).containsExactly("ab", "cd");
        assertThat(Words.leading(List.of("abc", "d"), ", ", 1)).containsExactly("abc");
    }
}
