package io.github.worldlint.schema.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreadsTest {
    @ParameterizedTest
    @CsvSource({"0, 4, 3", "1, 4, 3", "8, 4, 3", "101, 4, 3", "5, 1, 3", "0, 4, 1", "9, 4, 1"})
    void runsHoldEveryJobOnceAndInOrder(int count, int run, int threads) {
        List<List<Integer>> runs = new ArrayList<>();
        Threads.inRuns(count, run, threads, index -> index, runs::add);

        assertThat(runs).allMatch(each -> !each.isEmpty() && each.size() <= run);
        assertThat(runs.stream().flatMap(List::stream))
                .containsExactlyElementsOf(IntStream.range(0, count).boxed().toList());
    }

    @Test
    void anInterruptStopsTheRunsOfOneThread() {
        List<Integer> done = new ArrayList<>();

        assertThatThrownBy(() -> Threads.call(() -> {
                    Threads.inRuns(9, 2, 1, index -> index, run -> {
                        done.addAll(run);
                        Thread.currentThread().interrupt();
                    });
                    return done;
                }))
                .hasMessageContaining("interrupted");
        assertThat(done).containsExactly(0, 1);
    }
}
