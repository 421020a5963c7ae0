package io.github.worldlint.schema.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreadsTest {
    @ParameterizedTest
    @CsvSource({"0, 4", "1, 4", "8, 4", "101, 4", "5, 1"})
    void runsHoldEveryJobOnceAndInOrder(int count, int run) {
        List<List<Integer>> runs = new ArrayList<>();
        Threads.inRuns(count, run, 3, index -> index, runs::add);

        assertThat(runs).allMatch(each -> !each.isEmpty() && each.size() <= run);
        assertThat(runs.stream().flatMap(List::stream))
                .containsExactlyElementsOf(IntStream.range(0, count).boxed().toList());
    }
}
