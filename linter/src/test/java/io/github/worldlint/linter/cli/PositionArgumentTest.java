package io.github.worldlint.linter.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import java.nio.file.Path;
import java.util.Stack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PositionArgumentTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            120,64,-36                                                                     | 120 64 -36
            120 64 -36                                                                     | 120 64 -36
            120, 64, -36                                                                   | 120 64 -36
            -0.3 -59.0 -.5                                                                 | -1 -59 -1
            120.999 / 64.00000 / -35.200                                                   | 120 64 -36
            120.5/64/-35.2                                                                 | 120 64 -36
            -120 -36                                                                       | -120 ~ -36
            [120, ~, -36]                                                                  | 120 ~ -36
            XYZ: -120.500 / 64.00000 / -35.200                                             | -121 64 -36
            Block: 120 64 -36 [8 0 12]                                                     | 120 64 -36
            Targeted Block: 120, 64, -36                                                   | 120 64 -36
            /tp 120 64 -36                                                                 | 120 64 -36
            /tp 120 64 -36 90 0                                                            | 120 64 -36
            tp Alex_2 120 ~ -36                                                            | 120 ~ -36
            /teleport @p 120.5 64 -35.2                                                    | 120 64 -36
            /setblock 120 64 -36 minecraft:oak_log[axis=y]                                 | 120 64 -36
            /execute in minecraft:the_nether run tp @s 120.50 64.00 -35.20 -1234.56 12.30  | 120 64 -36
            """)
    void readsWhatTheGamePrintsAsOneArgumentOrSeveral(String text, String expected) {
        assertThat(read(text)).isEqualTo(expected);
        assertThat(read(text.split(" "))).isEqualTo(expected);
    }

    @Test
    void undoesGitBashsRewritingOfSlashes() {
        String git = "C:/Program Files/Git/";
        assertThat(read(git + "tp @s 1 2 3")).isEqualTo("1 2 3");
        assertThat(read(git + "tp", "@s", "1", "2", "3")).isEqualTo("1 2 3");
        assertThat(read("1.5", git, "2", git, "-3.5")).isEqualTo("1 2 -4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "1",
                "1 2 3 4",
                "1,5 / 2,0 / 3,5",
                "1,,3",
                "~ 2 ~",
                "1e3,2",
                "Chunk: 7 4 -3",
                "/tp ~ ~ ~",
                "/tp @s ~5 64 3"
            })
    void refusesWhatItWouldHaveToGuess(String text) {
        assertThatThrownBy(() -> PositionArgument.block(text)).hasMessageContaining("'" + text + "'");
    }

    @Test
    void everyCommandTakesAPastedLineWithItsDimension() {
        DemoPack.create().writeTo(root.resolve("1.21"));
        String pasted = "/execute in demo:realm run tp @s -17.5 20.00 35.2 90.0 0.0";

        assertThat(run("why --at " + pasted + " --seed 1 1.21").out())
                .isNotEmpty()
                .isEqualTo(run("why --seed 1 --at -18,20,35 1.21").out());
        assertThat(run("why 1.21 --at " + pasted.replace("demo:realm", "demo:other"))
                        .err())
                .contains("demo:other");
        assertThat(run("chunk 1.21 --at " + pasted).out()).startsWith("Chunk -2,2");
        assertThat(run("chunk 1.21 --at Chunk: -2 1 2 [30 2 in r.-1.0.mca]").out())
                .startsWith("Chunk -2,2");
        assertThat(run("chunk --at -2 2 3 -4 1.21").out()).contains("Chunk -2,2", "Chunk 3,-4");
        assertThat(run("chunk 1.21 --at -17.5,35.2").err()).contains("is not CX,CZ");

        run("map 1.21 --size 16 --bare --y 20.7 --out a.png --at " + pasted);
        run("map 1.21 --size 16 --bare --y 20 --out b.png --at -18,35");
        assertThat(root.resolve("a.png")).hasSameBinaryContentAs(root.resolve("b.png"));
    }

    private Cli.Run run(String line) {
        return Cli.in(root).run(line.split(" "));
    }

    @SuppressWarnings("JdkObsolete")
    private static String read(String... words) {
        Stack<String> args = new Stack<>();
        args.push("my-pack");
        for (int i = words.length - 1; i >= 0; i--) {
            args.push(words[i]);
        }
        PositionArgument at = PositionArgument.block(PositionArgument.take(args, 3));
        assertThat(args).containsExactly("my-pack");
        return at.x() + " " + (at.y().isPresent() ? at.y().getAsInt() : "~") + " " + at.z();
    }
}
