package io.github.worldlint.rules.probe;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.rules.measure.FeatureSurvey;
import io.github.worldlint.rules.measure.ProbeContext;
import io.github.worldlint.rules.testing.Snippets;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.GameData;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The surveys of a dimension with more biomes than one batch of chunks holds. */
class ManyBiomesTest {
    private static final int BIOMES = 24;
    private static final String ON_TOP = "{'type': 'heightmap', 'heightmap': 'WORLD_SURFACE_WG'}";

    @Test
    void theOneFeatureThatNeverPlacesIsFoundWhateverTheThreads() {
        List<Probed> runs = IntStream.of(1, 3)
                .mapToObj(threads -> realm(17)
                        .options(options -> options.withThreads(threads))
                        .probe())
                .toList();

        assertThat(runs.get(0).only().message())
                .startsWith("demo:plant_17 never places")
                .contains("96 chunks");
        assertThat(runs.get(1).only().message()).isEqualTo(runs.get(0).only().message());
    }

    @Test
    void amongManyThatNeverPlaceOneThatAnotherCrowdsOutIsFoundToo() {
        Realm realm = realm(-1)
                .with(
                        Registry.PLACED_FEATURE,
                        "demo:fern",
                        Snippets.placed("{'type': 'fill_layer', 'height': 150, 'state': 'stone'}"))
                .with(
                        Registry.PLACED_FEATURE,
                        "demo:plant_0",
                        Snippets.placed(
                                "{'type': 'simple_block', 'to_place': {'id': 'glass'}}",
                                "{'type': 'in_square'}",
                                "{'type': 'height_range', 'height': {'absolute': 150}}",
                                "{'type': 'block_predicate_filter', 'predicate': {'type': 'matching_blocks', 'blocks': 'air'}}"));
        IntStream.range(1, 18).forEach(i -> realm.with(Registry.PLACED_FEATURE, "demo:plant_" + i, plant("cactus")));

        assertThat(realm.probe().findings())
                .filteredOn(finding -> finding.rule().equals("feature-never-places"))
                .extracting(Finding::subject)
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.range(0, 18).mapToObj(i -> "demo:plant_" + i).toList());
    }

    @Test
    void aLateBiomesOwnFeatureIsSeenToTakeItsMobsGround() {
        Realm realm = realm(-1)
                .with(
                        Registry.PLACED_FEATURE,
                        "demo:plant_23",
                        Snippets.placed(
                                "{'type': 'simple_block', 'to_place': {'id': 'stone'}}",
                                "{'type': 'count', 'count': 2048}",
                                "{'type': 'in_square'}",
                                ON_TOP,
                                "{'type': 'biome'}"));

        assertThat(realm.probe().only().message()).startsWith("`pig` ").contains("demo:biome_23");
    }

    @Test
    void aSettledFeatureGetsNoMoreChunksAndALimitNamesTheRest() {
        FeatureSurvey survey = survey(realm(-1));
        Map<String, Integer> sizes = new LinkedHashMap<>();
        IntStream.range(0, BIOMES).forEach(i -> sizes.put("demo:plant_" + i, 1000));

        List<String> left = survey.extend(sizes, 200_000_000, new FeatureSurvey.Judge() {
            @Override
            public boolean isOpen(String feature) {
                return !feature.equals("demo:plant_0") || survey.of(feature).written() == 0;
            }

            @Override
            public double attemptsNeeded(String feature) {
                return 1;
            }
        });

        assertThat(survey.of("demo:plant_0").chunks()).isEqualTo(1);
        assertThat(survey.of("demo:plant_1").chunks()).isBetween(2, 16);
        assertThat(left).hasSize(BIOMES - 1).doesNotContain("demo:plant_0");
    }

    private static FeatureSurvey survey(Realm realm) {
        LoadedStack stack = StackLoader.load(
                PackStack.of(List.of(realm.pack().build()), GameData.none(Release.newest())), key -> false);
        StackDimension dimension =
                StackDimensions.of(stack, Options.defaults()).changed().get(0);
        return new FeatureSurvey(
                new ProbeContext(stack, dimension, Options.defaults(), 5),
                IntStream.range(0, BIOMES)
                        .boxed()
                        .collect(Collectors.toMap(i -> "demo:plant_" + i, i -> Set.of(Id.of("demo:biome_" + i)))),
                FeatureSurvey.Effort.PERSISTENT);
    }

    /** Each biome has an animal, a fern that all share, and a plant of its own. In one, that is a cactus, which finds no sand. */
    private static Realm realm(int barren) {
        Realm realm = new Realm()
                .material(Snippets.when("'demo:top'", Snippets.block("grass_block")))
                .with(Registry.PLACED_FEATURE, "demo:fern", plant("fern"));
        for (int i = 0; i < BIOMES; i++) {
            String spawns = "'attributes': {'gameplay/natural_mob_spawns': {'spawn_costs': {}, 'spawns_by_category': "
                    + "{'creature': [{'type': '" + (i % 2 == 0 ? "cow" : "pig") + "', 'weight': 8, 'count': 4}]}}}, ";
            realm.with(Registry.PLACED_FEATURE, "demo:plant_" + i, plant(i == barren ? "cactus" : "poppy"))
                    .with(
                            Registry.BIOME,
                            "demo:biome_" + i,
                            Snippets.biome("[['demo:fern', 'demo:plant_" + i + "']]")
                                    .replace("'carvers'", spawns + "'carvers'"));
        }
        List<String> biomes = IntStream.range(0, BIOMES)
                .mapToObj(i -> "'demo:biome_" + i + "'")
                .toList();
        return realm.biomeSource("{'type': 'checkerboard', 'scale': 8, 'biomes': " + biomes + "}");
    }

    private static String plant(String block) {
        return Snippets.placed(
                "{'type': 'simple_block', 'to_place': {'id': '" + block + "'}}",
                "{'type': 'in_square'}",
                ON_TOP,
                "{'type': 'biome'}");
    }
}
