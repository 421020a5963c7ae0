package io.github.worldlint.linter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProgressDisplayTest {
    private final StringWriter screen = new StringWriter();

    /** What a terminal would show. */
    private List<String> lines() {
        return Stream.of(screen.toString().split("\n", -1))
                .map(line -> Stream.of(line.split("\r"))
                        .reduce("", (below, above) -> above + below.substring(Math.min(below.length(), above.length())))
                        .strip())
                .toList();
    }

    private ProgressDisplay started(boolean isLive) {
        ProgressDisplay display = new ProgressDisplay(
                new Terminal(new PrintWriter(screen), new PrintWriter(screen), Path.of(""), Map.of(), isLive, isLive));
        display.start("worldlint check");
        return display;
    }

    private static void waitOn(ProgressDisplay display) {
        IntStream.range(0, 3).forEach(tick -> display.tick());
    }

    @Test
    void quietWorkShowsItsSecondsWhichGiveWayToBarsAndOutput() {
        ProgressDisplay display = started(true);
        // Holding its lock keeps the real clock out.
        synchronized (display) {
            waitOn(display);
            assertThat(lines()).singleElement().asString().matches("worldlint check: working . \\d+ s");

            display.terminal().out().print("A result\n");
            assertThat(lines()).containsExactly("A result", "");

            display.update("Probing", 1, 2);
            waitOn(display);
            assertThat(lines().get(1)).matches("worldlint check: working . \\d+ s");

            display.stop();
            waitOn(display);
            assertThat(lines()).containsExactly("A result", "");
        }
    }

    @Test
    void aLogGetsNothing() {
        waitOn(started(false));

        assertThat(screen.toString()).isEmpty();
    }
}
