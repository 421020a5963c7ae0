package io.github.worldlint.schema.json;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.change.Nodes;
import org.junit.jupiter.api.Test;

class StrictTextTest {
    @Test
    void commentsGoWithTheirLinesAndLeaveTheRestInPlace() {
        assertThat(
                        StrictText.of(
                                "// top\r\n{\r\n  # own line\r\n  \"a\": 1, // after\r\n  /* two\r\n lines */ \"b\": \"//#\" /* x */\r\n}"))
                .isEqualTo("{\r\n  \"a\": 1,\r\n \"b\": \"//#\"\r\n}");
    }

    @Test
    void everyLenientSpellingKeepsItsMeaning() {
        String lenient =
                "{a = TRUE; 1 => 'it\\'s \"x\"', 'b': [stone, .5, -1.5E3, Null], \"c\": \"t\tn\n\\u0041\\\\\"}";
        String strict =
                "{\"a\" : true, \"1\" : \"it's \\\"x\\\"\", \"b\": [\"stone\", \".5\", -1.5e3, null], \"c\": \"t\\tn\\n\\u0041\\\\\"}";

        assertThat(StrictText.of(lenient)).isEqualTo(strict);
        assertThat(Nodes.same(
                        JsonReader.read(new SourceFile("a", "a", SourceFile.Owner.CHECKED, lenient), Release.V1_21_1)
                                .root()
                                .orElseThrow(),
                        JsonReader.parse("a", strict)))
                .isTrue();
    }
}
