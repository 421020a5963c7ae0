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
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Probes every dimension of vanilla as if a pack had written it: the oldest release's and the newest's, on one seed.
 * {@code -Dworldlint.sweep=20} takes every release, on 20 seeds.
 */
class VanillaSweepTest {
    @TestFactory
    Stream<DynamicTest> vanillaIsQuietOnEachSeedAlone() {
        Integer seeds = Integer.getInteger("worldlint.sweep");
        List<Release> releases = seeds == null ? List.of(Release.oldest(), Release.newest()) : Release.all();
        return releases.stream()
                .flatMap(release -> LongStream.rangeClosed(101, seeds == null ? 101 : 100 + seeds)
                        .mapToObj(seed ->
                                DynamicTest.dynamicTest(release + ", seed " + seed, () -> assertQuiet(release, seed))));
    }

    private static void assertQuiet(Release release, long seed) {
        String plains = Snippets.typed("fixed", "biome", "'plains'");
        TestPack unusedSettings = Probed.forAnyRelease("pack")
                .with(Registry.DIMENSION, "demo:caves", Snippets.dimensionOf("overworld_caves", "caves", plains))
                .with(
                        Registry.DIMENSION,
                        "demo:floating_islands",
                        Snippets.dimensionOf("overworld", "floating_islands", plains));
        Path data = Shared.path("game/" + release);
        Probed probed = Probed.of(
                GameData.at(release, data),
                Options.defaults().withSeeds(List.of(seed)),
                Pack.open(data, SourceFile.Owner.CHECKED, data),
                unusedSettings.build());
        // The plains' villages and outposts do land on the roof of this test's own cave world.
        assertThat(probed.findings())
                .extracting(Finding::message)
                .hasSize(2)
                .allMatch(message -> message.contains("stands on the roof of demo:caves"));
        assertThat(probed.notChecked()).isEmpty();
        assertThat(probed.terrain())
                .filteredOn(terrain -> terrain.chunks() >= Sample.FIRST_LOOK)
                .hasSize(8);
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
