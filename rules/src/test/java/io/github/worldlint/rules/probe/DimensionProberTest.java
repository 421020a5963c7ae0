package io.github.worldlint.rules.probe;

import static io.github.worldlint.rules.probe.Realm.CAVES;
import static io.github.worldlint.rules.probe.Realm.HILLS;
import static io.github.worldlint.rules.probe.Realm.REGIONS;
import static io.github.worldlint.rules.probe.Realm.SOIL;
import static io.github.worldlint.rules.probe.Realm.add;
import static io.github.worldlint.rules.probe.Realm.below;
import static io.github.worldlint.rules.probe.Realm.box;
import static io.github.worldlint.rules.probe.Realm.ground;
import static io.github.worldlint.rules.probe.Realm.unary;
import static io.github.worldlint.rules.testing.Snippets.binary;
import static io.github.worldlint.rules.testing.Snippets.not;
import static io.github.worldlint.rules.testing.Snippets.typed;
import static io.github.worldlint.rules.testing.Snippets.when;
import static io.github.worldlint.rules.testing.Snippets.yAbove;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.terrain.BareSurface;
import io.github.worldlint.rules.terrain.FlatTerrain;
import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Snippets;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DimensionProberTest {
    @Test
    void aFindingTellsTheFigureTheSampleThePlaceAndTheIntent() {
        assertThat(new Realm()
                        .set("sea_level", 140)
                        .options(options -> options.withSeeds(List.of(-7L)))
                        .probe()
                        .only()
                        .message())
                .contains(
                        "demo:realm is flooded: 0% of the columns in 144 chunks on 1 seed",
                        "intent = [\"ocean\"]", "[dimensions.\"demo:realm\"]")
                .containsPattern("seed -7 and `/execute in demo:realm run tp @s -?\\d+ 140 -?\\d+`");
    }

    @Test
    void theSummaryCountsEveryColumn() {
        TerrainSummary terrain = new Realm()
                .terrain(below(80.5))
                .options(options -> options.withSeeds(List.of(4L, 9L)).withChunks(5))
                .probe()
                .terrain()
                .get(0);

        assertThat(terrain.surfaceHeights()).isEqualTo(Map.of(80, 2560L));
        assertThat(terrain.blocks())
                .containsExactly(
                        new TerrainSummary.Portion(Id.of("stone"), 80.0 / 81),
                        new TerrainSummary.Portion(Id.of("grass_block"), 1.0 / 81));
        assertThat(terrain.describe())
                .isEqualTo("in a sample of 10 chunks on 2 seeds, surface at y 80, 100% dry land.\nBiome: demo:heath.");
    }

    @Test
    void theSampleGrowsOnlyWhenAVerdictIsNear() {
        Realm realm = new Realm().material(when(not(yAbove(80)), SOIL));

        assertThat(realm.probe().terrain().get(0).chunks()).isEqualTo(48);
        assertThat(realm.options(options -> options.withThreshold(BareSurface.BARE_SURFACE_SHARE, 0.5))
                        .probe()
                        .terrain()
                        .get(0)
                        .chunks())
                .isGreaterThan(48);
    }

    @Test
    void aThresholdCanBeMoved() {
        Realm realm = new Realm().terrain(ground(80, 5));

        assertThat(realm.options(options -> options.withThreshold(FlatTerrain.FLAT_RELIEF, 20))
                        .probe()
                        .only()
                        .rule())
                .isEqualTo("flat-terrain");
    }

    @Test
    void aSurfaceWithoutNoiseIsOnlyWorthKnowing() {
        assertThat(new Realm().terrain(below(80)).probe().only().severity()).isEqualTo(Severity.INFO);
    }

    @Test
    void theNumberOfThreadsChangesNothing() {
        Realm realm = new Realm()
                .terrain(binary("min", ground(130, 70), add(CAVES, 0.3)))
                .boxes(box("heath", "[-2, 0]", 0, 0), box("moor", "[0, 2]", 0, 0), box("fen", 0, 2, 0));
        Probed alone = realm.options(options -> options.withThreads(1)).probe();
        Probed together = realm.options(options -> options.withThreads(5)).probe();

        assertThat(alone.faults()).hasSizeGreaterThan(2).isEqualTo(together.faults());
        assertThat(together.terrain()).isEqualTo(alone.terrain());
        assertThat(together.findings().stream().map(Finding::message).toList())
                .isEqualTo(alone.findings().stream().map(Finding::message).toList());
    }

    @Test
    void healthyWorldsOfAnyHeightStayQuietOnAnySeedAndSample() {
        Random random = new Random(41);
        for (int i = 0; i < 30; i++) {
            int minY = 16 * (random.nextInt(60) - 30);
            int level = minY + 70 + random.nextInt(40);
            Options options =
                    Options.defaults().withSeeds(List.of(random.nextLong())).withChunks(1 + random.nextInt(12));
            Realm realm = new Realm()
                    .heights(minY, 16 * (14 + random.nextInt(10)))
                    .set("sea_level", level - 10 + random.nextInt(16))
                    .set("legacy_random_source", random.nextBoolean())
                    .terrain(ground(level, 10 + random.nextInt(40)))
                    .options(before -> options);

            assertThat(realm.faults()).as("world %d", i).isEmpty();
        }
    }

    @Test
    void blameFallsOnWhatAPackChangedInItsDependency() {
        TestPack upper = TestPack.named("upper").with(Registry.DENSITY_FUNCTION, "demo:terrain", ground(-80, 20));
        Finding finding = Probed.of(
                        GameData.none(Release.newest()),
                        Options.defaults(),
                        new Realm().pack().asDependency(),
                        upper.build())
                .only();

        assertThat(Checked.brief(finding)).isEqualTo("void-terrain terrain.json /left/left/left");
        assertThat(finding.notes())
                .extracting(Finding.Note::text)
                .contains("The file that this one replaces has 80 here.");
    }

    @Test
    void blameFollowsAFunctionToTheNoiseThatWasChanged() {
        TestPack upper = TestPack.named("upper")
                .with(Registry.NOISE, "demo:regions", "{'base_octave': -9, 'base_amplitude': 9}");
        Realm lower = new Realm().terrain(add(ground(80, 20), unary("sqrt", add(REGIONS, 2))));
        Finding finding = Probed.of(
                        GameData.none(Release.newest()),
                        Options.defaults(),
                        lower.pack().asDependency(),
                        upper.build())
                .only();

        assertThat(Checked.brief(finding)).isEqualTo("non-finite-density regions.json /base_amplitude");
        assertThat(finding.problem()).contains("`sqrt`");
    }

    @Test
    void drySeasAreBlamedOnWhatMovedTheGroundAwayFromTheSurfaceLevel() {
        Realm lower = new Realm().terrain(ground(80, 30)).aquifers(CAVES, add(72, Realm.mul(HILLS, 30)));
        TestPack upper = TestPack.named("upper").with(Registry.DENSITY_FUNCTION, "demo:terrain", ground(55, 30));

        Probed probed = Probed.of(
                GameData.none(Release.newest()),
                Options.defaults(),
                lower.pack().asDependency(),
                upper.build());

        assertThat(probed.faults()).containsExactly("aquifer-mismatch terrain.json /left/left/left");
    }

    @Test
    void blameFallsOnTheUpperOfTwoCheckedPacks() {
        Realm lower = new Realm()
                .with(Registry.DENSITY_FUNCTION, "demo:uplift", "1")
                .terrain(add(ground(80, 20), unary("sqrt", "'demo:uplift'")));
        TestPack upper = TestPack.named("upper").with(Registry.DENSITY_FUNCTION, "demo:uplift", REGIONS);

        assertThat(Probed.of(
                                GameData.none(Release.newest()),
                                Options.defaults(),
                                lower.pack().build(),
                                upper.build())
                        .faults())
                .containsExactly("non-finite-density uplift.json");
    }

    @Test
    void aDependencysOwnFaultIsNotReported() {
        TestPack upper = TestPack.named("upper").with(Registry.BIOME, "demo:heath", Snippets.biome("[[]]"));

        assertThat(Probed.of(
                                GameData.none(Release.newest()),
                                Options.defaults(),
                                new Realm().terrain("-1").pack().asDependency(),
                                upper.build())
                        .faults())
                .isEmpty();
    }

    @Test
    void aCrashIsAnErrorAtItsCause() {
        Realm realm = new Realm().heights(-512, 160).terrain(ground(-440, 20)).material(typed("bandlands"));

        assertThat(realm.faults()).containsExactly("generation-crash surface.json /sequence/0");
    }

    @Test
    void aChainOfReferencesThatIsTooDeepIsNoPass() {
        Realm realm = new Realm().terrain(add("'demo:f0'", 0));
        IntStream.range(0, 2000)
                .forEach(i -> realm.with(
                        Registry.DENSITY_FUNCTION,
                        "demo:f" + i,
                        i == 1999 ? HILLS : add("'demo:f" + (i + 1) + "'", 0)));

        assertTooMuchWork(realm.probe());
    }

    @Test
    void functionsThatEachUseTheNextTwiceAreNoPass() {
        Realm realm = new Realm().terrain(add("'demo:f0'", 0));
        IntStream.range(0, 60)
                .forEach(i -> realm.with(
                        Registry.DENSITY_FUNCTION,
                        "demo:f" + i,
                        i == 59 ? CAVES : add("'demo:f" + (i + 1) + "'", "'demo:f" + (i + 1) + "'")));

        assertTooMuchWork(realm.probe());
    }

    @Test
    void aScanOfAMillionBlocksIsNoPass() {
        String scan = typed(
                "find_top_surface",
                "density",
                ground(80, 20),
                "upper_bound",
                1000000,
                "lower_bound",
                0,
                "cell_height",
                1);

        assertTooMuchWork(new Realm().route("final_density", below(scan)).probe());
    }

    @Test
    void workThatPassesTheLimitOnlyInALaterChunkIsToldOnce() {
        String ramp =
                "{'type': 'gradient', 'axis': '%s', 'tiling': 'repeat', 'from_coordinate': 0, 'to_coordinate': 4096, 'from_value': 0, 'to_value': 700000}";
        String scan = typed(
                "find_top_surface",
                "density",
                -1,
                "upper_bound",
                add(ramp.formatted("x"), ramp.formatted("z")),
                "lower_bound",
                0,
                "cell_height",
                1);

        assertTooMuchWork(new Realm().aquifers(0, scan).probe());
    }

    private static void assertTooMuchWork(Probed probed) {
        assertThat(probed.only().rule()).isEqualTo("slow-generation");
        assertThat(probed.terrain()).isEmpty();
        assertThat(probed.notChecked()).singleElement().asString().startsWith("The terrain of demo:realm.");
    }
}
