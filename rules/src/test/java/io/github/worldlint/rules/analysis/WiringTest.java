package io.github.worldlint.rules.analysis;

import static io.github.worldlint.rules.testing.Snippets.biome;
import static io.github.worldlint.rules.testing.Snippets.dimension;
import static io.github.worldlint.rules.testing.Snippets.placed;
import static io.github.worldlint.rules.testing.Snippets.preset;
import static io.github.worldlint.rules.testing.Snippets.structure;
import static io.github.worldlint.rules.testing.Snippets.structureSet;
import static io.github.worldlint.rules.testing.Snippets.typed;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Examples;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.nbt.TestTemplate;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The rules about what is and is not connected: missing-beardifier, pack-conflict and unused-definition. */
class WiringTest {
    private static final String WIDE = "{'base_octave': -9}";

    private static List<String> beardless(String biomes, String adaptation, boolean inSet) {
        TestPack pack = Examples.pack()
                .with(Registry.DENSITY_FUNCTION, "demo:terrain", typed("abs", "input", "'demo:hills'"))
                .with(Registry.BIOME, "demo:elsewhere", biome("[]"))
                .tag(Registry.BIOME, "demo:open", "demo:moor")
                .with(Registry.STRUCTURE, "demo:hut", structure(biomes, adaptation));
        return Checked.of(inSet ? pack.with(Registry.STRUCTURE_SET, "demo:huts", structureSet("'demo:hut'")) : pack)
                .faults();
    }

    private static List<String> unused(TestPack... packs) {
        return Checked.of(packs).findings().stream()
                .filter(finding -> finding.rule().equals("unused-definition"))
                .map(finding -> Checked.brief(finding).split(" ")[1])
                .toList();
    }

    private static TestPack withSpareFeature() {
        return Examples.pack().with(Registry.FEATURE, "demo:spare", typed("no_op"));
    }

    @Test
    void aBeardifierIsNeededOnlyWhereAnAdaptingStructureCanStart() {
        assertThat(beardless("'#demo:open'", "bury", true))
                .containsExactly("missing-beardifier realm.json /noise_router/final_density");
        assertThat(beardless("'#demo:open'", "none", true)).isEmpty();
        assertThat(beardless("'#demo:open'", "bury", false)).isEmpty();
        assertThat(beardless("'demo:elsewhere'", "bury", true)).isEmpty();
    }

    @Test
    void aModsFunctionMayHoldTheBeardifier() {
        TestPack pack = Examples.pack()
                .with(Registry.DENSITY_FUNCTION, "demo:terrain", typed("mod:terrain"))
                .with(Registry.STRUCTURE, "demo:hut", structure("'demo:moor'", "bury"))
                .with(Registry.STRUCTURE_SET, "demo:huts", structureSet("'demo:hut'"));
        assertThat(Checked.of(pack).faults()).isEmpty();
    }

    @Test
    void onlyADifferentFileOfAnotherPackConflicts() {
        Supplier<TestPack> lower = () ->
                TestPack.named("lower").with(Registry.NOISE, "demo:n", WIDE).tag(Registry.BIOME, "demo:t", "plains");
        assertThat(Checked.of(
                                lower.get(),
                                TestPack.named("upper").with(Registry.NOISE, "demo:n", "{'base_octave': -3}"))
                        .message())
                .contains("Both upper and lower", "demo:n");
        assertThat(Checked.of(
                                lower.get(),
                                TestPack.named("upper")
                                        .with(Registry.NOISE, "demo:n", "{ 'base_octave' : -9.0 }")
                                        .tag(Registry.BIOME, "demo:t", "desert"))
                        .faults())
                .isEmpty();
        TestPack overlaid = lower.get()
                .json("new/data/demo/worldgen/noise/n.json", "{'base_octave': -3}")
                .metadata(
                        "{'pack': {'description': '', 'min_format': 121, 'max_format': 121}, 'overlays': {'entries': [{'directory': 'new', 'min_format': 121, 'max_format': 121}]}}");
        assertThat(Checked.of(overlaid).faults()).isEmpty();
    }

    @Test
    void aConflictBetweenDependenciesIsTheirOwn() {
        List<Pack> packs = List.of(
                TestPack.named("a").with(Registry.NOISE, "demo:n", WIDE).asDependency(),
                TestPack.named("b")
                        .with(Registry.NOISE, "demo:n", "{'base_octave': 0}")
                        .asDependency(),
                TestPack.create().build());
        assertThat(Checked.of(GameData.none(Release.newest()), packs).faults()).isEmpty();
    }

    @Test
    void aFilterThatHidesAnotherPacksFilesIsOneConflict() {
        TestPack lower =
                TestPack.named("lower").with(Registry.NOISE, "demo:a", WIDE).with(Registry.NOISE, "demo:b", WIDE);
        TestPack upper = TestPack.named("upper")
                .metadata(
                        "{'pack': {'description': '', 'min_format': 121, 'max_format': 121}, 'filter': {'block': [{'namespace': 'demo'}]}}");
        assertThat(Checked.of(lower, upper).message()).contains("noise/a.json and ", "noise/b.json");
    }

    @Test
    void onlyTheTopOfAnUnusedChainIsListed() {
        assertThat(unused(withSpareFeature())).containsExactly("spare.json");
        assertThat(unused(withSpareFeature().with(Registry.PLACED_FEATURE, "demo:top", placed("'demo:spare'"))))
                .containsExactly("top.json");
    }

    @Test
    void aTagDoesNotMakeAStructureGenerate() {
        assertThat(unused(Examples.pack()
                        .with(Registry.STRUCTURE, "demo:hut", structure("[]", "none"))
                        .tag(Registry.STRUCTURE, "demo:huts", "demo:hut")))
                .containsExactly("hut.json");
    }

    @Test
    void aUseThatMayBeOutOfSightKeepsTheRuleQuiet() {
        String function = "data/demo/function/grow.mcfunction";
        assertThat(unused(withSpareFeature().text(function, "say demo:spare_two")))
                .hasSize(1);
        assertThat(unused(withSpareFeature().text(function, "place feature demo:spare ~ ~ ~")))
                .isEmpty();
        assertThat(unused(withSpareFeature().text(function, "$place feature demo:$(tree)")))
                .isEmpty();
        assertThat(unused(withSpareFeature().json("fabric.mod.json", "{}"))).isEmpty();
        assertThat(unused(withSpareFeature().with(Registry.PLACED_FEATURE, "demo:ferns", "{'feature': 'demo:spare',}")))
                .isEmpty();
        assertThat(unused(withSpareFeature().with(Registry.PLACED_FEATURE, "demo:ferns", placed("'demo:spar'"))))
                .isEmpty();
        assertThat(unused(TestPack.create()
                        .with(Registry.TEMPLATE_POOL, "demo:houses", "{'fallback': 'empty', 'elements': []}")
                        .with(Registry.NOISE, "ridge", WIDE)))
                .isEmpty();
    }

    @Test
    void anOverrideUnderTheWrongNameIsPointedAtTheRightOne() {
        assertThat(Checked.of(TestPack.create().with(Registry.DENSITY_FUNCTION, "continents", "1"))
                        .findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.remedy())
                        .contains("data/minecraft/worldgen/density_function/overworld/continents.json"));
        assertThat(Checked.of(TestPack.create().with(Registry.FEATURE, "ore_diamond", typed("no_op")))
                        .findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.remedy()).doesNotContain("override"));
    }

    @Test
    void aCopyIsOnlyNotedButTemplatesConflict() {
        Function<String, TestPack> pack = name -> TestPack.named(name)
                .with(Registry.NOISE, "ridge", WIDE)
                .bytes(
                        "data/demo/structure/hut.nbt",
                        TestTemplate.sized(name.charAt(0), 1, 1).bytes());
        assertThat(Checked.of(pack.apply("lower"), pack.apply("upper")).findings().stream()
                        .map(finding -> finding.severity() + " " + Checked.brief(finding)))
                .containsExactlyInAnyOrder("info pack-conflict ridge.json", "warning pack-conflict hut.nbt");
    }

    @Test
    void aPresetThatIsInNoTagIsNotOffered() {
        Supplier<TestPack> pack =
                () -> Examples.pack().with(Registry.WORLD_PRESET, "demo:wild", preset(dimension("demo:moor")));
        assertThat(unused(pack.get())).containsExactly("wild.json");
        assertThat(unused(pack.get().tag(Registry.WORLD_PRESET, "normal", "demo:wild")))
                .isEmpty();
    }

    @Test
    void anOverrideOfVanillasConflictsWithAnotherPacksDimensionThatIsMadeFromIt() {
        Supplier<TestPack> moon = () -> Examples.pack()
                .with(Registry.DENSITY_FUNCTION, "demo:hills", typed("abs", "input", "'overworld/depth'"));
        Function<String, TestPack> override = id -> TestPack.named("upper").with(Registry.DENSITY_FUNCTION, id, "0.5");
        assertThat(Checked.of(moon.get(), override.apply("overworld/depth")).message())
                .contains("upper overrides minecraft:overworld/depth", "demo:realm of pack");
        assertThat(Checked.of(override.apply("overworld/depth"), moon.get()).faults())
                .containsExactly("pack-conflict depth.json");
        assertThat(Checked.of(moon.get(), override.apply("overworld/factor")).faults())
                .isEmpty();
        assertThat(Checked.of(
                                moon.get().with(Registry.DENSITY_FUNCTION, "overworld/depth", "0.5"),
                                TestPack.named("upper"))
                        .faults())
                .isEmpty();
    }
}
