package io.github.worldlint.rules.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SolidBodiesTest {
    private static final int HEIGHT = 10;

    @Test
    void countsTheFragmentsThatAFloodFillFinds() {
        Random random = new Random(3);
        for (int round = 0; round < 50; round++) {
            boolean[] solid = new boolean[256 * HEIGHT];
            double fill = 0.05 + 0.4 * random.nextDouble();
            IntStream.range(0, solid.length).forEach(i -> solid[i] = random.nextDouble() < fill);
            SolidBodies bodies = new SolidBodies();
            for (int block = 0; block < solid.length; block++) {
                int from = block;
                if (solid[from]) {
                    while ((block + 1) % HEIGHT != 0 && solid[block + 1]) {
                        block++;
                    }
                    bodies.add(
                            from / HEIGHT, from % HEIGHT, block % HEIGHT + 1, from % HEIGHT == 0, isTop(solid, block));
                }
            }

            assertThat(bodies.countFragments((column, y) ->
                            assertThat(isTop(solid, column * HEIGHT + y)).isTrue()))
                    .isEqualTo(floodFill(solid));
        }
    }

    private static boolean isTop(boolean[] solid, int block) {
        return solid[block]
                && IntStream.range(block + 1, (block / HEIGHT + 1) * HEIGHT).noneMatch(above -> solid[above]);
    }

    private static int floodFill(boolean[] solid) {
        Set<Integer> seen = new HashSet<>();
        int fragments = 0;
        for (int start = 0; start < solid.length; start++) {
            if (isTop(solid, start) && seen.add(start)) {
                boolean isLoose = true;
                Deque<Integer> pending = new ArrayDeque<>(List.of(start));
                while (!pending.isEmpty()) {
                    int block = pending.remove();
                    int y = block % HEIGHT;
                    int x = block / HEIGHT % 16;
                    int z = block / HEIGHT / 16;
                    isLoose &= y > 0 && x > 0 && x < 15 && z > 0 && z < 15;
                    IntStream.of(
                                    y > 0 ? -1 : 0,
                                    y < HEIGHT - 1 ? 1 : 0,
                                    x > 0 ? -HEIGHT : 0,
                                    x < 15 ? HEIGHT : 0,
                                    z > 0 ? -16 * HEIGHT : 0,
                                    z < 15 ? 16 * HEIGHT : 0)
                            .filter(step -> solid[block + step] && seen.add(block + step))
                            .forEach(step -> pending.add(block + step));
                }
                fragments += isLoose ? 1 : 0;
            }
        }
        return fragments;
    }
}
