package io.github.worldlint.rules.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.worldlint.engine.World;
import io.github.worldlint.rules.testing.Examples;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeasuresTest {
    private static final ChunkSpot ORIGIN = new ChunkSpot(0, 0, 0, ChunkSpot.Purpose.SPREAD);

    @Test
    void sketchesEstimateTheChangedBlocksWithoutBias() {
        Random random = new Random(3);
        List<String> blocks = List.of("air", "stone", "water", "dirt");
        Supplier<SampledChunk> any =
                () -> layers(Stream.generate(() -> blocks.get(random.nextInt(4)) + " " + (1 + random.nextInt(9)))
                        .limit(4)
                        .toArray(String[]::new));
        List<SampledChunk> samples = Stream.generate(any).limit(60).toList();
        double ratios = 0;
        for (int i = 1; i < samples.size(); i++) {
            ratios += samples.get(i).changedSince(samples.get(i - 1).record()).count()
                    / samples.get(i).changedSince(samples.get(i - 1)).count();
        }
        assertThat(ratios / (samples.size() - 1)).isCloseTo(1, withinPercentage(12));
    }

    @Test
    void changedBlocksAreCounted() {
        SampledChunk.ChangedBlocks changed = layers("stone 4", "dirt 2").changedSince(layers("stone 5"));
        assertThat(changed.count()).isEqualTo(2 * 256);
        assertThat(changed.middle().orElseThrow().y()).isEqualTo(4);
    }

    @Test
    void theGroundIsTheHighestSolidBlockUnderAnyFluid() {
        assertThat(column("stone 4", "lava 2", "sand 3", "water 5"))
                .isEqualTo(new SurfaceColumn(9, new Cover(Id.of("demo:heath"), Id.of("sand"), Id.of("water"), 14)));
        assertThat(column("air 1").cover().hasGround()).isFalse();
    }

    @Test
    void underARoofTheGroundIsTheFloorOfTheTallestOpening() {
        SurfaceColumn cavern =
                column("stone 10", "air 3", "netherrack 7", "lava 2", "air 100", "stone 20", "air 2", "bedrock 16");
        assertThat(cavern)
                .isEqualTo(
                        new SurfaceColumn(20, new Cover(Id.of("demo:heath"), Id.of("netherrack"), Id.of("lava"), 22)));
        assertThat(column("stone 160").ground()).isEqualTo(160);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 1000, none",
        "1, 1000, low",
        "30, 2, low",
        "30, 10, medium",
        "3, 100, medium",
        "4, 49, low",
        "4, 50, high"
    })
    void seamRiskWeighsHowHighAndHowCommonCliffsAre(int height, int perThousand, String risk) {
        assertThat(SeamRisk.of(Tally.of(IntStream.range(0, 1000).map(i -> i < perThousand ? height : 0))))
                .hasToString(risk);
    }

    @ParameterizedTest
    @CsvSource({
        "an overhang, stone 40, stone 44/air 50/stone 5, 4, 0",
        "a hill with a cave, stone 40, stone 60/air 6/stone 33, 59, 0",
        "a wall up to a ledge, stone 40, stone 70/air 25/stone 4, 30, 0",
        "a roof on a pit, stone 40/air 1, stone 40/air 20/stone 2, 0, 0",
        "an arch in the sea, stone 40/water 20, stone 41/water 15/stone 9, 1, 0",
        "a cavern that fills up, stone 24/air 9/stone 127, stone 160, 9, 0",
        "a cavern that is no longer the tallest, stone 20/air 30/stone 40/air 29/stone 41, stone 22/air 28/stone 40/air 29/stone 41, 2, 0",
        "an island over the void, air 1, air 50/stone 9, 59, 0",
        "a higher sea, stone 40/water 20, stone 40/water 26, 0, 6",
        "a flood, stone 62, stone 62/water 4, 0, 4",
        "a bed that sinks, stone 62, stone 50/water 10, -12, 0"
    })
    void theGroundIsWhatAPlayerWalksOn(String name, String before, String after, int rise, int fluidRise) {
        assertThat(change(before, after))
                .as(name)
                .extracting(ColumnChange::rise, ColumnChange::fluidRise)
                .containsExactly(rise, fluidRise);
        assertThat(change(after, before))
                .as("undoing %s", name)
                .extracting(ColumnChange::rise, ColumnChange::fluidRise)
                .containsExactly(-rise, -fluidRise);
    }

    @Test
    void aBaselineCanTellANewOverhangButNotAnOldOne() {
        SampledChunk plain = layers("stone 40");
        SampledChunk overhung = layers("stone 44", "air 50", "stone 5");

        assertThat(ChunkDiff.of(plain.record(), overhung).ground().at(0).rise()).isEqualTo(4);
        assertThat(ChunkDiff.of(overhung.record(), plain).ground().at(0).rise()).isEqualTo(-59);
    }

    @ParameterizedTest
    @CsvSource({"Bad, CHANGED", "Good, IDENTICAL"})
    void theExamplesOfTheRulesPageHold(String heading, DimensionDiff.Verdict verdict) {
        Function<TestPack, LiveStack> live =
                pack -> new LiveStack(StackLoader.load(pack.stack()), Optional.empty(), "");
        Sampling sampling = new Sampling(List.of(0L), 3, List.of(), Optional.empty());
        Comparer comparer = new Comparer(
                live.apply(Examples.of(TerrainChanged.RULE, heading).get(0)),
                sampling,
                Set.of(),
                Map.of(),
                new Workers(1, (task, done, total) -> {}));
        assertThat(comparer.with(live.apply(Examples.pack())).dimensions())
                .extracting(DimensionDiff::verdict)
                .containsExactly(verdict);
    }

    /** Each version is its layers from the bottom, joined by slashes. */
    private static ColumnChange change(String before, String after) {
        return ChunkDiff.of(layers(before.split("/", -1)), layers(after.split("/", -1)))
                .ground()
                .at(0);
    }

    private static SurfaceColumn column(String... layers) {
        return layers(layers).record().relief().at(0, 0);
    }

    /** @param layers such as "stone 4", from the bottom of a level that is 160 blocks high */
    private static SampledChunk layers(String... layers) {
        String list = Stream.of(layers)
                .map(layer -> "{'block': '%s', 'height': %s}".formatted((Object[]) layer.split(" ", -1)))
                .collect(Collectors.joining(","));
        TestPack pack = Examples.pack()
                .with(
                        Registry.DIMENSION,
                        "demo:realm",
                        "{'type': 'demo:realm', 'generator': {'type': 'flat', 'settings': {'biome': 'demo:heath', 'layers': ["
                                + list + "]}}}");
        Worldgen worldgen = StackLoader.load(pack.stack()).worldgen();
        return SampledChunk.take(World.of(worldgen, worldgen.dimension(Id.of("demo:realm")), 0), ORIGIN);
    }
}
