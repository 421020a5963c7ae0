package io.github.worldlint.rules.analysis;

import static io.github.worldlint.rules.testing.Snippets.biome;
import static io.github.worldlint.rules.testing.Snippets.dimension;
import static io.github.worldlint.rules.testing.Snippets.ids;
import static io.github.worldlint.rules.testing.Snippets.placed;
import static io.github.worldlint.rules.testing.Snippets.preset;
import static io.github.worldlint.rules.testing.Snippets.settings;
import static io.github.worldlint.rules.testing.Snippets.typed;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Examples;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FeatureOrderTest {
    /** A dimension of biomes b0, b1 and so on, each with one step whose features are the letters of a word. */
    private static TestPack withSteps(String... words) {
        TestPack pack = Examples.pack();
        for (int i = 0; i < words.length; i++) {
            List<String> features =
                    words[i].chars().mapToObj(letter -> "demo:" + (char) letter).toList();
            pack.with(Registry.BIOME, "demo:b" + i, biome("[" + ids(features) + "]"));
            features.forEach(id -> pack.with(
                    Registry.PLACED_FEATURE, id, placed(typed("no_op"), typed("count", "count", (int) id.charAt(5)))));
        }
        return pack.with(
                Registry.DIMENSION,
                "demo:realm",
                dimension(IntStream.range(0, words.length)
                        .mapToObj(i -> "demo:b" + i)
                        .toArray(String[]::new)));
    }

    @Test
    void aRingNamesTheBiomeBehindEachLink() {
        assertThat(Checked.of(withSteps("ab", "bc", "ca")).message())
                .contains(
                        "demo:b0 lists demo:a before demo:b",
                        "demo:b1 lists demo:b before demo:c",
                        "demo:b2 lists demo:c before demo:a",
                        "In demo:b2, move demo:c to just after demo:a.");
    }

    @Test
    void theOddBiomeOutIsBlamedWhereverItStands() {
        Checked checked = Checked.of(withSteps("dabc", "abcd", "axd", "bd"));
        assertThat(checked.faults()).containsExactly("feature-order-cycle b0.json /features/0/0");
        assertThat(checked.message()).endsWith("there. In demo:b0, move demo:d to just after demo:c.");
    }

    @Test
    void aLateFeatureIsPulledForward() {
        assertThat(Checked.of(withSteps("ab", "ac", "ab", "bxcya")).message())
                .endsWith("In demo:b3, move demo:a to just before demo:b.");
    }

    @Test
    void separateKnotsOfOneStepAreSeparateFindings() {
        assertThat(Checked.of(withSteps("abxcd", "baxdc")).faults())
                .containsExactly(
                        "feature-order-cycle b1.json /features/0/0", "feature-order-cycle b1.json /features/0/3");
    }

    @Test
    void aRepeatIsACycleByItself() {
        Checked checked = Checked.of(withSteps("aba"));
        assertThat(checked.faults()).containsExactly("feature-order-cycle b0.json /features/0/2");
        assertThat(checked.message()).contains("lists demo:a twice", "keep only the first entry of demo:a");
    }

    @Test
    void aKnotIsOneFindingAcrossPresets() {
        TestPack pack = withSteps("ab", "ba", "acb")
                .with(Registry.WORLD_PRESET, "demo:own", preset(dimension("demo:b1", "demo:b0")));
        assertThat(Checked.of(pack).message()).contains("minecraft:overworld and demo:realm");
    }

    @Test
    void aTagGivesItsMembersInOrder() {
        TestPack pack = withSteps("ab", "ab").with(Registry.BIOME, "demo:b1", biome("['#demo:plants']"));
        assertThat(Checked.of(pack.tag(Registry.PLACED_FEATURE, "demo:plants", "demo:a", "demo:b", "demo:a"))
                        .faults())
                .isEmpty();
        assertThat(Checked.of(pack.tag(Registry.PLACED_FEATURE, "demo:plants", "demo:b", "demo:a"))
                        .message())
                .contains("In #demo:plants, move demo:b");
    }

    @Test
    void ordersThatNeverMeetAreFree() {
        TestPack apart = withSteps("ab", "ba")
                .with(Registry.DIMENSION, "demo:realm", dimension("demo:b0"))
                .with(Registry.DIMENSION, "demo:other", dimension("demo:b1"));
        assertThat(Checked.of(apart).faults()).isEmpty();
        assertThat(Checked.of(withSteps("ab", "ba")
                                .with(Registry.BIOME, "demo:b1", biome("[[], ['demo:b', 'demo:a']]")))
                        .faults())
                .isEmpty();
    }

    @Test
    void aFlatWorldHasACycleOnlyIfItRunsFeatures() {
        Function<Boolean, List<String>> faults = features -> Checked.of(withSteps("aa")
                        .with(
                                Registry.DIMENSION,
                                "demo:realm",
                                "{'type': 'demo:realm', 'generator': {'type': 'flat', 'settings': {'layers': [], 'biome': 'demo:b0', 'features': "
                                        + features + "}}}"))
                .faults();
        assertThat(faults.apply(false)).isEmpty();
        assertThat(faults.apply(true)).hasSize(1);
    }

    @Test
    void aFaultElsewhereInTheBiomeHidesNoCycle() {
        TestPack pack = withSteps("ab", "ba")
                .with(Registry.BIOME, "demo:b1", biome("[['demo:b', 'demo:a']]").replace("true", "3"));
        assertThat(Checked.of(pack).faults())
                .containsExactly(
                        "invalid-value b1.json /has_precipitation", "feature-order-cycle b1.json /features/0/0");
    }

    @Test
    void aModsFunctionInTheDimensionFileHidesNoCycle() {
        String settings = settings(0, 160, 63).replace("'demo:terrain'", typed("mod:terrain"));
        String dimension =
                dimension("demo:b0", "demo:b1").replace("'settings': 'demo:realm'", "'settings': " + settings);
        assertThat(Checked.of(withSteps("ab", "ba").with(Registry.DIMENSION, "demo:realm", dimension))
                        .faults())
                .containsExactly("feature-order-cycle b1.json /features/0/0");
    }

    @Test
    void aCycleThatNeedsTwinsToMergeIsAWarning() {
        String twin = placed(typed("no_op"));
        TestPack pack = withSteps("a", "a")
                .with(Registry.BIOME, "demo:b0", biome("[['demo:a', " + twin + "]]"))
                .with(Registry.BIOME, "demo:b1", biome("[[" + twin + ", 'demo:a']]"));
        assertThat(Checked.of(pack).result().findings())
                .filteredOn(finding -> finding.rule().equals("feature-order-cycle"))
                .extracting(Finding::severity)
                .containsExactly(Severity.WARNING);
    }

    @Test
    void aDependencysCycleIsReportedOnlyWhereTheCheckedPackBringsItsBiomesTogether() {
        Pack base = withSteps("ab", "ba").asDependency();
        assertThat(Checked.of(
                                GameData.none(Release.newest()),
                                List.of(base, TestPack.named("addon").build()))
                        .faults())
                .isEmpty();
        Checked joined = Checked.of(
                GameData.none(Release.newest()),
                List.of(
                        base,
                        TestPack.named("addon")
                                .with(Registry.DIMENSION, "addon:mix", dimension("demo:b0", "demo:b1"))
                                .build()));
        assertThat(joined.faults()).containsExactly("feature-order-cycle mix.json /generator/biome_source");
        assertThat(joined.message()).contains("In an override of demo:b");
    }

    @Test
    void theMovesOfEveryKnotLeaveNoCycle() {
        Random random = new Random(7);
        Location nowhere = Location.of(new SourceFile("biome.json", "biome.json", SourceFile.Owner.CHECKED, ""));
        int knots = 0;
        for (int round = 0; round < 300; round++) {
            Map<Id, List<String>> lists = new LinkedHashMap<>();
            for (int biome = random.nextInt(5); biome >= 0; biome--) {
                lists.put(
                        Id.minecraft("b" + biome),
                        new ArrayList<>(random.ints(2 + random.nextInt(4), 0, 12)
                                .mapToObj(i -> "f" + i)
                                .toList()));
            }
            Supplier<List<FeatureKnot>> find = () -> FeatureKnot.find(lists.entrySet().stream()
                    .map(list -> new FeatureStep(
                            list.getKey(),
                            0,
                            nowhere,
                            Optional.empty(),
                            list.getValue().stream()
                                    .map(name -> new FeatureStep.Entry(name, nowhere, Optional.empty()))
                                    .toList()))
                    .toList());
            for (FeatureKnot knot : find.get()) {
                knots++;
                for (FeatureMove move : knot.moves()) {
                    assertThat(knot.cycleOf(move))
                            .allSatisfy(link -> assertThat(link.biomes()).isNotEmpty());
                    List<String> list =
                            Objects.requireNonNull(lists.get(move.step().biome()));
                    int start = Collections.indexOfSubList(list, move.step().features());
                    list.subList(start, start + move.step().entries().size()).clear();
                    list.addAll(start, move.order());
                }
            }
            assertThat(find.get()).isEmpty();
        }
        assertThat(knots).isGreaterThan(200);
    }

    /** Vanilla's plains put ore_dirt before ore_gravel, and its desert ore_gravel before ore_tuff. */
    private static Checked besideVanilla(String dimension, String features) {
        TestPack vanilla = TestPack.create();
        Catalogue.of(Release.newest())
                .ids(Registry.BIOME)
                .forEach(id -> vanilla.with(Registry.BIOME, id.toString(), biome("[]")));
        vanilla.with(Registry.BIOME, "plains", biome("[['ore_dirt', 'ore_gravel']]"))
                .with(Registry.BIOME, "desert", biome("[['ore_gravel', 'ore_tuff']]"));
        return Checked.of(
                vanilla.asGameData(),
                Examples.pack()
                        .with(Registry.DIMENSION, dimension, dimension("demo:fen"))
                        .with(Registry.BIOME, "demo:fen", biome(features)));
    }

    @Test
    void anOrderAgainstVanillasIsARiskThroughOtherFeaturesToo() {
        assertThat(besideVanilla("overworld", "[['ore_tuff', 'demo:ferns', 'ore_dirt']]")
                        .message())
                .contains(
                        "lists minecraft:ore_tuff before minecraft:ore_dirt",
                        "move minecraft:ore_tuff to just after minecraft:ore_dirt");
    }

    @Test
    void thereIsNoRiskInVanillasOrderOrInAnotherStep() {
        assertThat(besideVanilla("overworld", "[['ore_dirt', 'ore_clay', 'ore_tuff']]")
                        .faults())
                .isEmpty();
        assertThat(besideVanilla("overworld", "[[], ['ore_tuff', 'ore_dirt']]").faults())
                .isEmpty();
    }

    @Test
    void thePacksOwnDimensionMayOrderVanillasFeaturesFreely() {
        assertThat(besideVanilla("demo:own", "[['ore_tuff', 'ore_dirt']]").faults())
                .isEmpty();
        assertThat(besideVanilla("the_end", "[['ore_tuff', 'ore_dirt']]").faults())
                .containsExactly("feature-order-risk fen.json /features/0/0");
    }

    @Test
    void biomesThatNeedTheSameMoveShareASentence() {
        String[] words =
                IntStream.range(0, 120).mapToObj(i -> i % 2 == 0 ? "ab" : "ba").toArray(String[]::new);
        assertThat(Checked.of(withSteps(words)).message())
                .containsOnlyOnce("move ")
                .contains("and 57 more, move")
                .hasSizeLessThan(600);
    }

    @Test
    void aTangleAndALongRingFitOnAScreen() {
        Random random = new Random(3);
        String[] tangle = Stream.generate(() -> random.ints(12, 'a', 'z')
                        .distinct()
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining()))
                .limit(60)
                .toArray(String[]::new);
        String[] ring = IntStream.range(0, 26)
                .mapToObj(i -> Character.toString('a' + i) + Character.toString('a' + (i + 1) % 26))
                .toArray(String[]::new);
        for (String[] words : List.of(tangle, ring)) {
            assertThat(Checked.of(withSteps(words)).result().findings())
                    .filteredOn(finding -> finding.is(FeatureOrderCycle.RULE))
                    .singleElement()
                    .satisfies(finding -> {
                        assertThat(finding.message()).doesNotContain("[...]").containsPattern("more (biome|link)s");
                        assertThat(finding.notes()).hasSizeLessThanOrEqualTo(8);
                    });
        }
    }

    @Test
    void aCycleSilencesTheRisk() {
        assertThat(besideVanilla("overworld", "[['ore_tuff', 'ore_dirt', 'ore_tuff']]")
                        .faults())
                .containsExactly("feature-order-cycle fen.json /features/0/2");
        assertThat(besideVanilla("overworld", "[['ore_tuff', 'ore_dirt'], ['ore_clay', 'ore_clay']]")
                        .faults())
                .containsExactly("feature-order-cycle fen.json /features/1/1");
    }

    @Test
    void theRiskIsNotCheckedWithoutGameData() {
        Checked checked =
                Checked.of(TestPack.create().with(Registry.BIOME, "plains", biome("[['ore_tuff', 'ore_dirt']]")));
        assertThat(checked.result().notChecked()).anyMatch(line -> line.startsWith("feature-order-risk"));
    }
}
