package io.github.worldlint.linter.baseline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.rules.compare.Snapshot;
import io.github.worldlint.schema.WorldlintException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BaselineFileTest {
    private String text;

    @BeforeEach
    void load() throws IOException {
        text = Files.readString(Path.of("src/test/resources/baseline-v1/worldlint.baseline"));
    }

    @Test
    void whatIsReadIsWrittenBackTheSame() {
        assertThat(BaselineFile.write(read(text))).isEqualTo(text);
    }

    @Test
    void lineEndingsAndWhiteSpaceDoNotCount() {
        for (String saved : List.of(
                text.replace("\n", "\r\n"), text.replace("\n", " \n\n"), text.replace("\n ", "\n\t"), text.strip())) {
            assertThat(read(saved)).isEqualTo(read(text));
        }
    }

    @Test
    void eachFaultHasItsOwnMessage() {
        assertRefused("", "it is empty");
        assertRefused("version https://git-lfs.github.com/spec/v1\n", "is not a baseline");
        assertRefused(text.substring(0, text.length() / 2), "cut off");
        assertRefused(text.replaceFirst("seed=7", "seed=8"), "checksum does not match");
        assertRefused(text.replace("\nchunks", "\n<<<<<<< HEAD\nchunks"), "merge conflict");
        assertRefused("worldlint baseline 2\nanything", "from a newer worldlint");
        assertRefused(sealed(text.replace("game 26.3", "game 26.4")), "recorded for Minecraft 26.4");
        assertRefused(sealed(text.replaceAll("(?m)^ chunk .*\n.*\n.*\n", "")), "is damaged near");
    }

    @Test
    void anyChangedCharacterIsNoticed() {
        Random random = new Random(1);
        int start = text.indexOf("game");
        for (int i = 0; i < 50; i++) {
            int at = start + random.nextInt(text.length() - start);
            assertRefused(text.substring(0, at) + "%" + text.substring(at + 1), "is damaged");
        }
    }

    @Test
    void aLineLostUnderAValidChecksumIsReadOrRefusedAndNothingElse() {
        List<String> lines = text.lines().toList();
        int refused = 0;
        for (int lost = 2; lost < 60; lost++) {
            List<String> rest = new ArrayList<>(lines);
            rest.remove(lost);
            try {
                read(sealed(String.join("\n", rest)));
            } catch (WorldlintException e) {
                assertThat(e).hasMessageContaining("is damaged near");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(10);
    }

    @Test
    void numbersSurviveAsLetters() {
        Random random = new Random(2);
        for (int i = 0; i < 300; i++) {
            int reach = 1 << random.nextInt(20);
            int[] values =
                    random.ints(1 + random.nextInt(256), -reach / 2, reach).toArray();
            assertThat(Letters.decode(Letters.encode(values), values.length)).isEqualTo(values);
        }
        assertThat(Letters.encode(new int[] {64, 64, 64, 63, 64})).isEqualTo("Eya2bc");
        assertThatThrownBy(() -> Letters.decode("a999", 256)).isInstanceOf(IllegalArgumentException.class);
    }

    private static String sealed(String edited) {
        String content = edited.substring(0, edited.lastIndexOf("checksum"));
        return content + BaselineFile.checksum(BaselineFile.significant(content));
    }

    private static Snapshot read(String content) {
        return BaselineFile.read(content, "b", "worldlint snapshot");
    }

    private static void assertRefused(String content, String words) {
        assertThatThrownBy(() -> read(content))
                .isInstanceOf(WorldlintException.class)
                .hasMessageContaining(words);
    }
}
