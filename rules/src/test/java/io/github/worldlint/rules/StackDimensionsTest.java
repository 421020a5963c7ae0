package io.github.worldlint.rules;

import static io.github.worldlint.rules.testing.Snippets.biome;
import static io.github.worldlint.rules.testing.Snippets.block;
import static io.github.worldlint.rules.testing.Snippets.dimension;
import static io.github.worldlint.rules.testing.Snippets.dimensionOf;
import static io.github.worldlint.rules.testing.Snippets.dimensionType;
import static io.github.worldlint.rules.testing.Snippets.placed;
import static io.github.worldlint.rules.testing.Snippets.preset;
import static io.github.worldlint.rules.testing.Snippets.settings;
import static io.github.worldlint.rules.testing.Snippets.structure;
import static io.github.worldlint.rules.testing.Snippets.structureSet;
import static io.github.worldlint.rules.testing.Snippets.typed;
import static io.github.worldlint.rules.testing.Snippets.when;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Examples;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class StackDimensionsTest {
    private static final Id OVERWORLD = Id.minecraft("overworld");
    private static final String FIXED = typed("fixed", "biome", "'demo:heath'");

    /** The example pack's dimension stands in for each of vanilla's, over a function of vanilla's in the overworld. */
    private static GameData vanilla() {
        String plain = dimensionOf("overworld", "nether", typed("fixed", "biome", "'desert'"));
        String settings = settings(0, 128, 63)
                .replace("'demo:surface'", when(typed("biome", "biome_is", "'swamp'"), block("mud")));
        return TestPack.create()
                .with(
                        Registry.WORLD_PRESET,
                        "normal",
                        "{'dimensions': {'the_end': " + plain + ", 'the_nether': " + plain + ", 'overworld': "
                                + dimensionOf("overworld", "overworld", typed("fixed", "biome", "'plains'")) + "}}")
                .with(Registry.DIMENSION_TYPE, "overworld", dimensionType(0, 128))
                .with(Registry.NOISE_SETTINGS, "overworld", settings.replace("demo:terrain", "overworld/depth"))
                .with(Registry.NOISE_SETTINGS, "nether", settings.replace("'demo:terrain'", typed("beardifier")))
                .with(Registry.DENSITY_FUNCTION, "overworld/depth", typed("beardifier"))
                .with(Registry.BIOME, "plains", biome("[]"))
                .with(Registry.BIOME, "desert", biome("[]"))
                .asGameData();
    }

    private static List<String> changedBy(TestPack pack) {
        return Checked.of(vanilla(), pack).dimensions().changed().stream()
                .map(StackDimension::toString)
                .toList();
    }

    @Test
    void anOverrideChangesOnlyTheDimensionsThatItReaches() {
        assertThat(changedBy(TestPack.create().with(Registry.DENSITY_FUNCTION, "overworld/depth", "1")))
                .containsExactly("minecraft:overworld");
        assertThat(changedBy(TestPack.create().with(Registry.BIOME, "desert", biome("[]"))))
                .containsExactlyInAnyOrder("minecraft:the_end", "minecraft:the_nether");
        assertThat(changedBy(TestPack.create().with(Registry.DENSITY_FUNCTION, "overworld/erosion", "1")))
                .isEmpty();
    }

    @Test
    void aBiomeThatOnlyAConditionNamesChangesNothing() {
        assertThat(changedBy(TestPack.create().with(Registry.BIOME, "swamp", biome("[]"))))
                .isEmpty();
    }

    @Test
    void whatTheGamesCodeReadsChangesEveryNoiseDimension() {
        assertThat(changedBy(TestPack.create().with(Registry.NOISE, "surface", "{'base_octave': -3}")))
                .hasSize(3);
        assertThat(changedBy(TestPack.create().tag(Registry.BLOCK, "uncarvable", "stone")))
                .hasSize(3);
        assertThat(changedBy(TestPack.create().tag(Registry.BLOCK, "mineable/hoe", "stone")))
                .isEmpty();
    }

    @Test
    void aPresetsCopyOfVanillasNetherIsNoChange() {
        String nether =
                dimensionOf("minecraft:overworld", "minecraft:nether", typed("fixed", "biome", "'minecraft:desert'"));
        TestPack pack = Examples.pack()
                .with(
                        Registry.WORLD_PRESET,
                        "demo:own",
                        "{'dimensions': {'overworld': " + dimension("demo:heath") + ", 'the_nether': " + nether + "}}");
        assertThat(changedBy(pack)).containsExactly("minecraft:overworld (preset demo:own)", "demo:realm");
    }

    @Test
    void equalDimensionsOfSeveralPresetsAreOne() {
        GameData none = GameData.none(Release.newest());
        TestPack pack = Examples.pack()
                .with(Registry.WORLD_PRESET, "demo:a", preset(dimension("demo:heath")))
                .with(
                        Registry.WORLD_PRESET,
                        "demo:b",
                        preset(dimension("demo:heath").replace("'noise'", "  'minecraft:noise'")))
                .with(Registry.WORLD_PRESET, "demo:c", preset(dimension("demo:moor")))
                .tag(Registry.WORLD_PRESET, "normal", "demo:a");
        assertThat(Checked.of(none, pack).dimensions().changed())
                .extracting(dimension -> dimension.id() + " " + dimension.presets())
                .containsExactly(
                        "minecraft:overworld [demo:a, demo:b]",
                        "minecraft:overworld [demo:c]",
                        "demo:realm [minecraft:normal, demo:a, demo:b, demo:c]");
        assertThat(none.wasNeeded()).isFalse();
    }

    @Test
    void aDimensionFileWinsOverEveryPreset() {
        TestPack pack = Examples.pack()
                .with(Registry.WORLD_PRESET, "demo:a", preset(dimension("demo:heath")))
                .with(Registry.DIMENSION, "overworld", dimension("demo:moor"));
        StackDimensions dimensions = Checked.of(pack).dimensions();
        assertThat(dimensions.all())
                .filteredOn(dimension -> dimension.id().equals(OVERWORLD))
                .hasSize(1);
        assertThat(dimensions.find(OVERWORLD).biomes()).containsExactly(Id.of("demo:moor"));
    }

    @Test
    void aPresetCanBeChosen() {
        LoadedStack stack = Checked.of(
                        Examples.pack().with(Registry.WORLD_PRESET, "demo:hilly", preset(dimension("demo:heath"))))
                .stack();
        assertThat(StackDimensions.of(stack, Options.defaults()).find(OVERWORLD).presets())
                .containsExactly(Id.minecraft("normal"));
        assertThat(StackDimensions.of(stack, Options.defaults().withPreset(Id.of("demo:hilly")))
                        .find(OVERWORLD)
                        .biomes())
                .containsExactly(Id.of("demo:heath"));
        assertThatThrownBy(() -> StackDimensions.of(stack, Options.defaults().withPreset(Id.of("hilly"))))
                .hasMessageContaining("Did you mean demo:hilly?");
    }

    @Test
    void aLookUpThatFailsSaysWhatWouldWork() {
        Function<String, String> preset = biome -> "{'dimensions': {'overworld': " + dimension("demo:heath")
                + ", 'demo:extra': " + dimension(biome) + "}}";
        StackDimensions dimensions = Checked.of(Examples.pack()
                        .with(Registry.WORLD_PRESET, "demo:a", preset.apply("demo:heath"))
                        .with(Registry.WORLD_PRESET, "demo:b", preset.apply("demo:moor")))
                .dimensions();
        assertThatThrownBy(() -> dimensions.find(Id.of("realm")))
                .hasMessageContainingAll("Did you mean demo:realm?", "minecraft:the_end");
        assertThatThrownBy(() -> dimensions.find(Id.of("demo:extra")))
                .hasMessageContainingAll("demo:a and demo:b", "--preset");
    }

    @Test
    void anOverrideWithoutGameDataIsNotChecked() {
        Checked checked = Checked.of(TestPack.create().with(Registry.DENSITY_FUNCTION, "overworld/depth", "1"));
        assertThat(checked.dimensions().changed())
                .hasSize(3)
                .allSatisfy(dimension ->
                        assertThat(dimension.obstacle().map(Obstacle::cause)).contains(Obstacle.Cause.NO_GAME_DATA));
        assertThat(String.join("\n", checked.result().notChecked()))
                .contains("feature-order-cycle", "height-mismatch", "missing-beardifier");
    }

    @Test
    void aDependencysDimensionCountsOnlyIfTheCheckedPackReachesIt() {
        Pack base = Examples.pack().asDependency();
        Function<TestPack, List<StackDimension>> changed =
                addon -> Checked.of(GameData.none(Release.newest()), List.of(base, addon.build()))
                        .dimensions()
                        .changed();
        assertThat(changed.apply(TestPack.named("addon").with(Registry.NOISE, "demo:other", "{'base_octave': -3}")))
                .isEmpty();
        assertThat(changed.apply(TestPack.named("addon").with(Registry.NOISE, "demo:hills", "{'base_octave': -3}")))
                .hasSize(1);
        assertThat(changed.apply(TestPack.named("addon")
                        .with(Registry.STRUCTURE_SET, "demo:huts", structureSet(structure("'demo:moor'", "none")))))
                .hasSize(1);
    }

    @Test
    void aStructuresTagChangesOnlyTheDimensionsWhoseBiomesWereAddedToIt() {
        Pack base = Examples.pack()
                .tag(Registry.BIOME, "demo:has_hut", "demo:heath")
                .with(Registry.STRUCTURE_SET, "demo:huts", structureSet(structure("'#demo:has_hut'", "none")))
                .asDependency();
        Function<String, List<StackDimension>> changed = added -> Checked.of(
                        GameData.none(Release.newest()),
                        List.of(
                                base,
                                TestPack.named("addon")
                                        .with(Registry.BIOME, "addon:fen", biome("[]"))
                                        .tag(Registry.BIOME, "demo:has_hut", added)
                                        .build()))
                .dimensions()
                .changed();
        assertThat(changed.apply("addon:fen")).isEmpty();
        assertThat(changed.apply("demo:moor")).hasSize(1);
    }

    @Test
    void aFaultBlocksTheDimensionOnlyIfItsChunksNeedTheFile() {
        Function<TestPack, Optional<Obstacle.Cause>> cause = pack -> Checked.of(pack)
                .dimensions()
                .find(Id.of("demo:realm"))
                .obstacle()
                .map(Obstacle::cause);
        assertThat(cause.apply(Examples.pack().with(Registry.NOISE, "demo:hills", "{}")))
                .contains(Obstacle.Cause.FAULTY);
        assertThat(cause.apply(Examples.pack().with(Registry.DIMENSION, "demo:realm", "{")))
                .contains(Obstacle.Cause.FAULTY);
        assertThat(cause.apply(Examples.pack()
                        .with(Registry.DIMENSION, "demo:realm", dimensionOf("demo:gone", "demo:realm", FIXED))))
                .contains(Obstacle.Cause.MISSING);
        assertThat(cause.apply(Examples.pack().with(Registry.PLACED_FEATURE, "demo:ferns", placed(typed("mod:shrub")))))
                .isEmpty();
    }
}
