package io.github.worldlint.schema.load;

import static io.github.worldlint.schema.Registry.DENSITY_FUNCTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import io.github.worldlint.schema.validate.Reference;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StackLoaderTest {
    private static final Key HILLS = Key.of(DENSITY_FUNCTION, Id.of("demo:hills"));
    private static final Key HEATH = Key.of(Registry.BIOME, Id.of("demo:heath"));

    private static String abs(String input) {
        return "{'type': 'abs', 'input': '" + input + "'}";
    }

    private static String biome(String features) {
        return "{'has_precipitation': true, 'temperature': 1, 'downfall': 1, 'effects': {'water_color': 1}, 'carvers': [], 'features': [["
                + features + "]]}";
    }

    private static Obstacle obstacle(LoadedStack stack, Key key) {
        return stack.reach(List.of(key), Reach.Scope.TERRAIN).obstacle().orElseThrow();
    }

    /** Vanilla with an empty object for every document, but for the files that are given. */
    private static TestPack hollowVanilla() {
        TestPack vanilla = TestPack.create();
        for (Registry registry : Registry.values()) {
            Catalogue.of(Release.newest()).tags(registry).forEach(id -> vanilla.tag(registry, id.toString()));
            if (registry.kind() == Registry.Kind.DOCUMENT) {
                Catalogue.of(Release.newest()).ids(registry).forEach(id -> vanilla.with(registry, id.toString(), "{}"));
            }
        }
        return vanilla;
    }

    @Test
    void aPackOfItsOwnNeedsNoGameData() {
        PackStack packs = TestPack.create()
                .with(
                        DENSITY_FUNCTION,
                        "demo:hills",
                        "{'type': 'noise', 'noise': 'surface', 'xz_scale': 1, 'y_scale': 0}")
                .with(DENSITY_FUNCTION, "demo:other", abs("overworld/depth"))
                .with(Registry.BIOME, "demo:heath", biome("'ore_dirt'"))
                .stack();
        LoadedStack stack = StackLoader.load(packs);

        assertThat(stack.findings()).isEmpty();
        assertThat(stack.notChecked()).isEmpty();
        assertThat(stack.reach(List.of(HILLS, HEATH), Reach.Scope.TERRAIN).obstacles())
                .isEmpty();
        assertThat(stack.worldgen().noise(Id.of("surface")).baseOctave()).isEqualTo(-6);
        assertThat(stack.worldgen().tag(Registry.BLOCK, Id.of("uncarvable"))).isNotEmpty();
        assertThat(stack.worldgen().densityFunction(HILLS.id()))
                .isSameAs(stack.worldgen().densityFunction(HILLS.id()));
        assertThat(packs.game().data().wasNeeded()).isFalse();
        assertThat(stack.reach(List.of(HEATH), Reach.Scope.EVERYTHING).obstacles())
                .map(Obstacle::cause)
                .containsExactly(Obstacle.Cause.NO_GAME_DATA);
    }

    @Test
    void aBrokenFileIsReportedOnceAndNotByThoseThatNameIt() {
        LoadedStack stack = StackLoader.load(TestPack.create()
                .with(DENSITY_FUNCTION, "demo:hills", abs("demo:base"))
                .with(DENSITY_FUNCTION, "demo:base", "{'input': 'demo:x',}")
                .stack());
        Key base = Key.of(DENSITY_FUNCTION, Id.of("demo:base"));

        assertThat(stack.findings()).map(Finding::rule).containsExactly("json-syntax");
        assertThat(obstacle(stack, HILLS))
                .extracting(Obstacle::key, Obstacle::cause, Obstacle::reported)
                .containsExactly(base, Obstacle.Cause.FAULTY, true);
        assertThat(stack.referencesTo(base)).map(Reference::from).containsExactly(HILLS);
        assertThat(stack.document(base).orElseThrow().mentions()).contains(Id.of("demo:x"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {'type': 'abz'}                       | FAULTY      | `abz` is not a type
            {'type': 'abs', 'input': 'base:gone'} | MISSING     | no density function `base:gone`
            {'type': 'abs', 'input': 'base:land'} | CYCLE       | base:land -> base:land
            {'type': 'mod:warp'}                  | MOD_CONTENT | `mod:warp`
            """)
    void aDependencysFaultIsNotReportedButBlocks(String json, Obstacle.Cause cause, String explanation) {
        Pack base =
                TestPack.named("base").with(DENSITY_FUNCTION, "base:land", json).asDependency();
        Pack pack = TestPack.create()
                .with(DENSITY_FUNCTION, "demo:hills", abs("base:land"))
                .build();
        LoadedStack stack = StackLoader.load(PackStack.of(List.of(base, pack), GameData.none(Release.newest())));

        assertThat(stack.findings()).isEmpty();
        assertThat(obstacle(stack, HILLS))
                .extracting(Obstacle::cause, Obstacle::reported)
                .containsExactly(cause, false);
        assertThat(obstacle(stack, HILLS).explanation()).contains(explanation);
    }

    @Test
    void anIdThatAModSuppliesIsNotUnbound() {
        PackStack packs = TestPack.create()
                .with(DENSITY_FUNCTION, "demo:hills", abs("mod:land"))
                .stack();
        LoadedStack withMod =
                StackLoader.load(packs, key -> key.id().namespace().equals("mod"));

        assertThat(StackLoader.load(packs).findings())
                .singleElement()
                .extracting(Finding::remedy)
                .asString()
                .contains("--with", "[mods]");
        assertThat(withMod.findings()).map(Finding::rule).containsExactly("mod-content");
        assertThat(obstacle(withMod, HILLS).cause()).isEqualTo(Obstacle.Cause.MOD_CONTENT);
    }

    @Test
    void aCustomSoundIsRefusedUnlessAModSuppliesIt() {
        String windy = biome("")
                .replace("'carvers'", "'attributes': {'audio/ambient_sounds': {'loop': 'demo:wind'}}, 'carvers'");
        PackStack packs =
                TestPack.create().with(Registry.BIOME, "demo:heath", windy).stack();

        assertThat(StackLoader.load(packs).findings()).map(Finding::rule).containsExactly("unbound-reference");
        assertThat(StackLoader.load(packs, key -> true).findings())
                .map(Finding::rule)
                .containsExactly("mod-content");
    }

    @Test
    void aModsFeatureDoesNotKeepABiomeFromTerrain() {
        LoadedStack stack = StackLoader.load(TestPack.create()
                .with(Registry.BIOME, "demo:heath", biome("{'feature': {'type': 'mod:tree'}, 'placement': []}"))
                .stack());

        assertThat(stack.findings()).map(Finding::rule).containsExactly("mod-content");
        assertThat(stack.worldgen().biome(HEATH.id()).temperature()).isEqualTo(1);
    }

    @Test
    void aFilterIsBlamedForWhatOnlyVanillaNeeds() {
        TestPack pack = TestPack.create()
                .metadata(
                        "{'pack': {'description': '', 'min_format': 121, 'max_format': 121}, 'filter': {'block': [{'path': 'placed_feature/ore_dirt'}]}}");
        GameData needy = hollowVanilla()
                .with(Registry.BIOME, "minecraft:desert", biome("'ore_dirt'"))
                .with(Registry.BIOME, "minecraft:plains", biome("'ore_dirt'"))
                .asGameData();

        assertThat(StackLoader.load(pack.stack(needy)).findings())
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.at().file().pathInPack()).isEqualTo("pack.mcmeta");
                    assertThat(finding.problem()).contains("minecraft:ore_dirt", "minecraft:desert");
                });
        assertThat(StackLoader.load(pack.stack(hollowVanilla().asGameData())).findings())
                .isEmpty();
        assertThat(StackLoader.load(pack.stack()).notChecked()).anyMatch(phrase -> phrase.contains("vanilla's files"));
    }

    @Test
    void aDroppedTagIsOneErrorWhereItBreaks() {
        TestPack pack = TestPack.create().tag(Registry.BLOCK, "demo:soft", "stoen");
        String feature = "{'type': 'spring_feature', 'state': 'water', 'valid_blocks': '#demo:soft'}";

        assertThat(StackLoader.load(pack.stack()).findings())
                .map(Finding::severity)
                .containsExactly(Severity.WARNING);
        assertThat(StackLoader.load(pack.with(Registry.FEATURE, "demo:spring", feature)
                                .stack())
                        .findings())
                .extracting(Finding::severity, finding -> finding.at().pointer())
                .containsExactly(tuple(Severity.ERROR, "/values/0"));
    }

    @Test
    void anOldPackIsOneFinding() {
        TestPack pack = TestPack.create()
                .with(Registry.NOISE, "demo:a", "{'firstOctave': 1, 'amplitudes': [1]}")
                .with(DENSITY_FUNCTION, "demo:hills", abs("demo:gone"));

        assertThat(StackLoader.load(pack.stack()).findings())
                .map(Finding::rule)
                .containsExactlyInAnyOrder("outdated-format", "unbound-reference");
        assertThat(StackLoader.load(pack.metadata("{'pack': {'description': '', 'pack_format': 48}}")
                                .stack())
                        .findings())
                .map(Finding::rule)
                .containsExactly("game-version");
    }

    @Test
    void readsTheDeepestTreeThatJsonMayBe() {
        int depth = JsonReader.MAX_DEPTH;
        String json = "{'type': 'abs', 'imput': ".repeat(depth) + "1" + "}".repeat(depth);

        assertThat(StackLoader.load(TestPack.create()
                                .with(DENSITY_FUNCTION, "demo:hills", json)
                                .stack())
                        .findings())
                .filteredOn(finding -> finding.rule().equals("missing-field"))
                .hasSize(depth);
    }

    @Test
    void findingsDoNotDependOnThreads() {
        TestPack pack = TestPack.create();
        for (int i = 0; i < 200; i++) {
            pack.with(DENSITY_FUNCTION, "demo:f" + i, abs("demo:g" + i));
        }
        PackStack packs = pack.stack();

        assertThat(StackLoader.load(packs, key -> false, 4).findings())
                .hasSize(200)
                .isEqualTo(StackLoader.load(packs, key -> false, 1).findings());
    }
}
