package io.github.worldlint.rules.analysis;

import static io.github.worldlint.rules.testing.Snippets.NOISE;
import static io.github.worldlint.rules.testing.Snippets.dimensionOf;
import static io.github.worldlint.rules.testing.Snippets.placed;
import static io.github.worldlint.rules.testing.Snippets.sequence;
import static io.github.worldlint.rules.testing.Snippets.structure;
import static io.github.worldlint.rules.testing.Snippets.structureSet;
import static io.github.worldlint.rules.testing.Snippets.typed;
import static io.github.worldlint.rules.testing.Snippets.when;
import static io.github.worldlint.rules.testing.Snippets.yAbove;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.OldTestPack;
import io.github.worldlint.rules.testing.Snippets;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.Shared;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules point at an old release's own keys, and never at what lowering adds. */
class OldReleasesTest {
    private static final String DIRT = typed("block", "result_state", "{'Name': 'dirt'}");

    private static String binary(String type, Object first, Object second) {
        return typed(type, "argument1", first, "argument2", second);
    }

    private static List<String> function(String json) {
        return new OldTestPack(Release.V1_21_1)
                .with(Registry.DENSITY_FUNCTION, "demo:it", json)
                .check()
                .faults();
    }

    @Test
    void whatLoweringAddsToSettingsIsNeverDead() {
        Checked checked = OldTestPack.realm(OldTestPack.settings(128, NOISE, DIRT))
                .with(Registry.STRUCTURE, "demo:hut", structure("'demo:moor'", "bury"))
                .with(Registry.STRUCTURE_SET, "demo:huts", structureSet("'demo:hut'"))
                .check();

        assertThat(checked.findings()).isEmpty();
        assertThat(checked.result().notChecked()).isEmpty();
    }

    @Test
    void faultsInSettingsLieAtTheAuthorsKeys() {
        String density = typed("interpolated", "argument", binary("min", NOISE, -90));

        assertThat(OldTestPack.realm(OldTestPack.settings(256, density, sequence(DIRT, when(yAbove(9), DIRT))))
                        .check()
                        .faults())
                .containsExactlyInAnyOrder(
                        "height-mismatch realm.json /noise/height",
                        "dead-branch realm.json /noise_router/final_density/argument/argument1",
                        "dead-branch realm.json /surface_rule/sequence/1");
    }

    @Test
    void aFaultyPartDoesNotHideADeadOne() {
        assertThat(function(typed("add", "argument1", binary("mul", NOISE, 0))))
                .containsExactly("missing-field it.json", "dead-branch it.json /argument1/argument1");
    }

    @Test
    void theBranchesOfAWeirdScaledSamplerAreNotTheAuthors() {
        String sampler = typed(
                "weird_scaled_sampler", "input", "%s", "noise", "'demo:hills'", "rarity_value_mapper", "'type_1'");

        assertThat(function(sampler.formatted(0.3))).isEmpty();
        assertThat(function(sampler.formatted(binary("mul", NOISE, 0))))
                .containsExactly("dead-branch it.json /input/argument1");
    }

    @Test
    void anOperandLosesOnlyByProvenRanges() {
        String beyondTheEstimate = "2.1";

        assertThat(new OldTestPack(Release.V1_21_1)
                        .with(Registry.NOISE, "demo:hills", "{'firstOctave': -7, 'amplitudes': [1, 1]}")
                        .with(Registry.DENSITY_FUNCTION, "demo:it", binary("max", NOISE, beyondTheEstimate))
                        .check()
                        .faults())
                .isEmpty();
        assertThat(Checked.of(TestPack.create()
                                .with(
                                        Registry.NOISE,
                                        "demo:hills",
                                        "{'base_octave': -7, 'octave_count': 2, 'normalize': 'legacy'}")
                                .with(
                                        Registry.DENSITY_FUNCTION,
                                        "demo:it",
                                        Snippets.binary("max", NOISE, beyondTheEstimate)))
                        .faults())
                .containsExactly("dead-branch it.json /left");
    }

    @Test
    void aNestedBiomeModifierIsFoundInsideAPatch() {
        String inner = placed(typed("no_op", "config", "{}"), typed("biome"));

        assertThat(new OldTestPack(Release.V1_21_1)
                        .with(Registry.FEATURE, "demo:it", typed("flower", "config", "{'feature': " + inner + "}"))
                        .with(Registry.PLACED_FEATURE, "patch_pumpkin", placed("'demo:it'"))
                        .check()
                        .faults())
                .containsExactly("generation-crash it.json /config/feature/placement/0");
    }

    @Test
    void aPatchThatRunsItselfIsACycle() {
        Checked checked = new OldTestPack(Release.V1_21_1)
                .with(
                        Registry.FEATURE,
                        "demo:it",
                        typed("random_patch", "config", "{'feature': " + placed("'demo:it'") + "}"))
                .with(Registry.PLACED_FEATURE, "demo:it", placed("'demo:it'"))
                .check();

        assertThat(checked.faults()).containsExactly("reference-cycle it.json /config/feature/feature");
    }

    @Test
    void aRandomizedPropertyIsComparedWithTheOldState() {
        String source = typed("simple_state_provider", "state", "{'Name': 'wheat'}");
        String provider = typed("randomized_int_state_provider", "source", source, "property", "'age'", "values", 8);

        assertThat(new OldTestPack(Release.V26_2)
                        .with(
                                Registry.FEATURE,
                                "demo:it",
                                typed("simple_block", "config", "{'to_place': " + provider + "}"))
                        .with(Registry.PLACED_FEATURE, "patch_pumpkin", placed("'demo:it'"))
                        .check()
                        .faults())
                .containsExactly("generation-crash it.json /config/to_place/values");
    }

    @Test
    void theNethersNoisesAreSpecialOnlyWhereVanillaHasThem() {
        Function<Release, Checked> check = release -> new OldTestPack(release)
                .with(Registry.NOISE, "nether/temperature", "{'firstOctave': 0, 'amplitudes': [1, 1]}")
                .check();

        assertThat(check.apply(Release.V26_1).message()).endsWith("Set \"firstOctave\" to -1 or less.");
        assertThat(check.apply(Release.V1_21_11).faults()).isEmpty();
    }

    @Test
    void aPathInARemedyHasTheReleasesFolder() {
        Checked checked = new OldTestPack(Release.V1_21_4)
                .with(Registry.FEATURE, "trees/fancy_oak", typed("no_op", "config", "{}"))
                .check();

        assertThat(checked.findings())
                .extracting(Finding::message)
                .anyMatch(message -> message.endsWith("data/minecraft/worldgen/configured_feature/fancy_oak.json."));
    }

    @Test
    void aDefinitionThatOnlyAnotherReleaseUsesIsNotUnused() {
        TestPack pack = new OldTestPack(Release.V1_21_1).files().metadata("""
                        {'pack': {'description': '', 'pack_format': 48, 'supported_formats': [48, 57]},
                         'overlays': {'entries': [{'directory': 'later', 'formats': 57}]}}""");
        GameData game = GameData.none(Release.V1_21_1);

        assertThat(Checked.of(game, pack).findings())
                .extracting(Checked::brief)
                .containsExactly("unused-definition hills.json");
        pack.json("later/data/minecraft/worldgen/density_function/overworld/offset.json", NOISE);
        assertThat(Checked.of(game, pack).findings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"V1_21_4, 0", "V1_21_5, 1"})
    void theOrderAtRiskIsThatOfTheReleasesOwnBiomes(Release release, int findings) {
        String biome = "{'features': [[], [], [], [], [], [], [], [], [], ['patch_sugar_cane', 'patch_pumpkin']]}";
        TestPack pack = new OldTestPack(release)
                .with(Registry.BIOME, "demo:moor", biome)
                .with(
                        Registry.DIMENSION,
                        "overworld",
                        dimensionOf("overworld", "overworld", typed("fixed", "biome", "'demo:moor'")))
                .files();

        assertThat(Checked.of(GameData.at(release, Shared.path("game/" + release)), pack)
                        .findings())
                .filteredOn(finding -> finding.is(FeatureOrderRisk.RULE))
                .hasSize(findings);
    }
}
