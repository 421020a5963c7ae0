package io.github.worldlint.rules.probe;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.Stage;
import io.github.worldlint.engine.World;
import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.rules.measure.Sample;
import io.github.worldlint.rules.measure.Scatter;
import io.github.worldlint.rules.measure.WorkCount;
import io.github.worldlint.rules.testing.Snippets;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.Shared;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Probes every dimension of vanilla as if a pack had written it. {@code -Dworldlint.sweep=20} takes 20 seeds. */
class VanillaSweepTest {
    @TestFactory
    Stream<DynamicTest> vanillaIsQuietOnEachSeedAlone() {
        String plains = Snippets.typed("fixed", "biome", "'plains'");
        TestPack unusedSettings = TestPack.create()
                .with(Registry.DIMENSION, "demo:caves", Snippets.dimensionOf("overworld_caves", "caves", plains))
                .with(
                        Registry.DIMENSION,
                        "demo:floating_islands",
                        Snippets.dimensionOf("overworld", "floating_islands", plains));
        Pack vanilla = Pack.open(Shared.gameData(), SourceFile.Owner.CHECKED, Shared.gameData());
        return LongStream.rangeClosed(1, Integer.getInteger("worldlint.sweep", 2))
                .map(i -> 100 + i)
                .mapToObj(seed -> DynamicTest.dynamicTest("seed " + seed, () -> {
                    Probed probed = Probed.of(
                            GameData.at(Release.newest(), Shared.gameData()),
                            Options.defaults().withSeeds(List.of(seed)),
                            vanilla,
                            unusedSettings.build());

                    assertThat(probed.findings()).extracting(Finding::message).isEmpty();
                    assertThat(probed.notChecked()).isEmpty();
                    assertThat(probed.terrain())
                            .filteredOn(terrain -> terrain.chunks() >= Sample.FIRST_LOOK)
                            .hasSize(8);
                }));
    }

    @Test
    void theYardstickOfWorkIsVanillas() {
        LoadedStack stack = StackLoader.load(
                PackStack.of(List.of(), GameData.at(Release.newest(), Shared.gameData())), key -> false);
        World world = World.of(
                stack.worldgen(),
                StackDimensions.of(stack, Options.defaults())
                        .find(Id.of("overworld"))
                        .definition(),
                1);
        Work work = Work.bounded();
        Scatter scatter = new Scatter(1, 320);
        IntStream.range(0, 10)
                .forEach(i -> world.generatePlain(scatter.x(i), scatter.z(i), Stage.CARVERS, Ties.HISTORY_FREE, work));

        assertThat(work.octaves() / 10.0 / WorkCount.VANILLA_OCTAVES).isBetween(0.95, 1.05);
        assertThat(work.units() / 10.0 / WorkCount.VANILLA_UNITS).isBetween(0.9, 1.1);
    }
}
