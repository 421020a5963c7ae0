package io.github.worldlint.engine.biome;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.biome.ClimateTree.Branch;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.ClimateBox;
import io.github.worldlint.schema.model.ClimateRange;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.testing.TestPack;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tree against the game's definition, written out with no regard for speed. */
class ClimateTreeTest {
    @ParameterizedTest
    @CsvSource({"1, 6", "6, 6", "7, 6", "37, 6", "1500, 6", "19, 19", "362, 19", "1500, 19"})
    void aSearchFindsTheFirstNearestBoxInTheGamesOrder(int count, int width) {
        Random random = new Random(count);
        List<int[]> boxes = Stream.generate(() -> box(random)).limit(count).toList();
        ClimateTree tree = new ClimateTree(boxes, width, false);
        List<Branch> order = depthFirst(List.of(tree.leaves), width);
        assertThat(leavesOf(tree.root)).containsExactlyElementsOf(order);

        ColumnSearch oneAxis = new ColumnSearch(tree, new int[] {4});
        ColumnSearch manyAxes = new ColumnSearch(tree, new int[] {0, 1, 4});
        for (int i = 0; i < 100; i++) {
            long[] target = random.longs(6, -4, 5).map(step -> 500 * step).toArray();
            List<ColumnSearch.Column> columns = List.of(oneAxis.new Column(null), manyAxes.new Column(null));
            for (target[4] = -1000; target[4] <= 1000; target[4] += 500) {
                int expected = Collections.min(order, Comparator.comparingLong(leaf -> leaf.distance(target))).box;
                assertThat(tree.nearest(target, -1)).isEqualTo(expected);
                assertThat(columns).allMatch(column -> column.nearest(target) == expected);
            }
        }
    }

    @Test
    void theWorldsOfOneModelShareATreeAndOtherModelsDoNot() {
        Worldgen worldgen = StackLoader.load(TestPack.create().stack()).worldgen();
        Worldgen other = StackLoader.load(TestPack.create().stack()).worldgen();
        Location at = JsonReader.parse("list.json", "[]").at();
        ClimateBox box = new ClimateBox(
                at, new Ref(at, Id.minecraft("plains")), Collections.nCopies(6, new ClimateRange(0, 0)), 0);
        BiomeSource source = new BiomeSource.MultiNoise(at, List.of(box));
        Function<Worldgen, ClimateTree> tree = model -> new BiomeResolver(model, source, List.of()).parameters.tree();
        assertThat(tree.apply(worldgen)).isSameAs(tree.apply(worldgen)).isNotSameAs(tree.apply(other));
    }

    /** Few distinct ends make ties common. */
    private static int[] box(Random random) {
        int[] box = new int[14];
        for (int end = 0; end < 12; end += 2) {
            box[end] = 1000 * random.nextInt(2) - 1000;
            box[end + 1] = box[end] + 1000 * random.nextInt(3);
        }
        Arrays.fill(box, 12, 14, random.nextInt(8) == 0 ? 500 : 0);
        return box;
    }

    private static Stream<Branch> leavesOf(Branch branch) {
        return branch.box >= 0 ? Stream.of(branch) : Stream.of(branch.children).flatMap(ClimateTreeTest::leavesOf);
    }

    private static List<Branch> depthFirst(List<Branch> boxes, int width) {
        if (boxes.size() <= width) {
            return boxes.stream()
                    .sorted(Comparator.comparingInt(box -> IntStream.range(0, 7)
                            .map(axis -> Math.abs(box.middle(axis)))
                            .sum()))
                    .toList();
        }
        int axis = IntStream.range(0, 7)
                .boxed()
                .min(Comparator.comparingInt(first -> groups(boxes, width, first)
                        .mapToInt(ClimateTreeTest::extent)
                        .sum()))
                .orElseThrow();
        return groups(boxes, width, axis)
                .sorted(byMiddles(axis, Math::abs))
                .flatMap(group -> depthFirst(List.of(group.children), width).stream())
                .toList();
    }

    private static Stream<Branch> groups(List<Branch> boxes, int width, int axis) {
        int size = IntStream.iterate(1, power -> power < boxes.size(), power -> power * width)
                .max()
                .orElseThrow();
        Branch[] sorted =
                boxes.stream().sorted(byMiddles(axis, middle -> middle)).toArray(Branch[]::new);
        return IntStream.iterate(0, from -> from < sorted.length, from -> from + size)
                .mapToObj(from -> new Branch(Arrays.copyOfRange(sorted, from, Math.min(from + size, sorted.length))));
    }

    private static int extent(Branch group) {
        return IntStream.range(0, 7)
                .map(axis -> group.bounds[2 * axis + 1] - group.bounds[2 * axis])
                .sum();
    }

    private static Comparator<Branch> byMiddles(int first, IntUnaryOperator key) {
        return IntStream.range(first, first + 7)
                .mapToObj(axis -> Comparator.<Branch>comparingInt(box -> key.applyAsInt(box.middle(axis % 7))))
                .reduce(Comparator::thenComparing)
                .orElseThrow();
    }
}
