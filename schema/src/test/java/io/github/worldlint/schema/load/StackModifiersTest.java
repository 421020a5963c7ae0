package io.github.worldlint.schema.load;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.BiomeSpawns;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.MaterialRule;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Weighted;
import io.github.worldlint.schema.model.feature.BiomeFeatures;
import io.github.worldlint.schema.model.structure.TemplatePool;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What modifiers make of the model. */
class StackModifiersTest {
    private static final String BIOME =
            "{'has_precipitation': true, 'temperature': 1, 'downfall': 1, 'effects': {'water_color': 0}, 'carvers': [], 'features': [%s]}";

    private static TestPack pack() {
        TestPack pack = TestPack.create()
                .onNeoForge("lithostitched")
                .with(Registry.BIOME, "demo:heath", BIOME.formatted("['demo:a']"))
                .with(Registry.BIOME, "demo:moor", BIOME.formatted(""))
                .tag(Registry.BIOME, "demo:both", "demo:heath", "demo:moor")
                .tag(Registry.PLACED_FEATURE, "demo:late", "demo:c", "demo:b");
        Stream.of("demo:a", "demo:b", "demo:c")
                .forEach(id ->
                        pack.with(Registry.PLACED_FEATURE, id, "{'feature': {'type': 'no_op'}, 'placement': []}"));
        return pack;
    }

    private static String adding(String mod, String biomes, String features, String more) {
        return "{'type': '%s:add_features', 'biomes': %s, 'features': '%s', 'step': 'raw_generation'%s}"
                .formatted(mod, biomes, features, more);
    }

    private static LoadedStack load(TestPack pack) {
        return StackLoader.load(pack.stack());
    }

    private static List<String> faults(LoadedStack stack) {
        return stack.findings().stream()
                .filter(finding -> finding.severity() != Severity.INFO)
                .map(finding -> finding.severity() + " " + finding.rule() + " "
                        + finding.at().pointer())
                .toList();
    }

    private static String features(LoadedStack stack, String biome) {
        return stack.worldgen().find(BiomeFeatures.class, Id.of(biome)).orElseThrow().steps().stream()
                .map(step -> step.refs(stack.worldgen(), Registry.PLACED_FEATURE).stream()
                        .map(ref -> ref.id().path())
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("|"));
    }

    @Test
    void additionsRunByPathAndThenRemovals() {
        LoadedStack stack = load(pack().with(
                        Registry.BIOME_MODIFIER,
                        "demo:a",
                        "{'type': 'neoforge:remove_features', 'biomes': 'demo:moor', 'features': 'demo:b'}")
                .with(Registry.BIOME_MODIFIER, "demo:z", adding("neoforge", "'#demo:both'", "demo:a", ""))
                .with(
                        Registry.BIOME_MODIFIER,
                        "other:m",
                        adding("neoforge", "'#demo:both'", "#demo:late", "").replace("raw_generation", "lakes"))
                .with(Registry.BIOME_MODIFIER, "other:n", adding("neoforge", "'demo:moor'", "demo:c", "")));

        assertThat(faults(stack)).isEmpty();
        assertThat(features(stack, "demo:heath")).isEqualTo("aa|cb");
        assertThat(features(stack, "demo:moor")).isEqualTo("ca|c");
        assertThat(stack.referencesFrom(Key.of(Registry.BIOME, Id.of("demo:moor"))))
                .map(reference -> reference.target().toString())
                .contains("#demo:late", "demo:z");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {
                "{'type': 'neoforge:any'}; ab; b",
                "{'type': 'neoforge:or', 'values': ['#c:is_swamp', 'demo:moor']}; a; b",
                "{'type': 'neoforge:not', 'value': '#c:is_swamp'}; a; \"\"",
                "{'type': 'neoforge:not', 'value': 'demo:heath'}; a; b",
                "{'type': 'neoforge:and', 'values': ['#demo:both', {'type': 'neoforge:not', 'value': ['demo:moor']}]}; ab; \"\"",
                "{'type': 'neoforge:or', 'values': ['demo:moor', '#demo:both']}; ab; b"
            })
    void setsMayBeComposed(String set, String heath, String moor) {
        LoadedStack stack = load(pack().with(Registry.BIOME_MODIFIER, "demo:m", adding("neoforge", set, "demo:b", "")));

        assertThat(faults(stack)).isEmpty();
        assertThat(List.of(features(stack, "demo:heath"), features(stack, "demo:moor")))
                .containsExactly(heath, moor);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {
                "{'type': 'neoforge:xor'}; error unknown-type /biomes/type",
                "{'type': 'neoforge:not'}; error missing-field /biomes",
                "{'type': 'neoforge:or', 'values': 'demo:moor'}; error invalid-value /biomes/values",
                "{'type': 'neoforge:not', 'value': 'demo:mor'}; error unbound-reference /biomes/value",
                "7; error invalid-value /biomes"
            })
    void aFaultySetIsOneFinding(String set, String finding) {
        assertThat(faults(load(pack().with(Registry.BIOME_MODIFIER, "demo:m", adding("neoforge", set, "demo:b", "")))))
                .containsExactly(finding);
    }

    @Test
    void eachFolderIsReadOnlyWithItsMod() {
        TestPack pack = pack().with(Registry.BIOME_MODIFIER, "demo:m", adding("neoforge", "'demo:heath'", "demo:b", ""))
                .with(Registry.WORLDGEN_MODIFIER, "demo:m", adding("lithostitched", "'demo:heath'", "demo:c", ""))
                .json("data/demo/forge/biome_modifier/m.json", "{}")
                .json("data/demo/neoforge/structure_modifier/m.json", "{}");

        assertThat(faults(load(pack))).isEmpty();
        assertThat(features(load(pack), "demo:heath")).isEqualTo("abc");
        assertThat(features(load(pack.onNeoForge()), "demo:heath")).isEqualTo("ab");
        assertThat(load(pack).findings()).anyMatch(finding -> finding.remedy().contains("--mod lithostitched"));
        assertThat(features(load(pack.without("META-INF/neoforge.mods.toml")), "demo:heath"))
                .isEqualTo("a");
        assertThat(features(
                        load(pack.json("fabric.mod.json", "{'id': 'demo', 'depends': {'lithostitched': '*'}}")),
                        "demo:heath"))
                .isEqualTo("ac");
    }

    @Test
    void prioritiesOrderAndPredicatesSkip() {
        String loader = "{'type': 'lithostitched:loader', 'loader': 'fabric'}";
        LoadedStack stack = load(pack().with(
                        Registry.WORLDGEN_MODIFIER,
                        "demo:a",
                        adding("lithostitched", "'demo:moor'", "demo:a", ", 'priority': 1001"))
                .with(
                        Registry.WORLDGEN_MODIFIER,
                        "demo:b",
                        adding(
                                "lithostitched",
                                "'demo:moor'",
                                "demo:b",
                                ", 'predicate': {'type': 'lithostitched:not', 'predicate': " + loader + "}"))
                .with(
                        Registry.WORLDGEN_MODIFIER,
                        "demo:c",
                        adding("lithostitched", "'demo:moor'", "demo:absent", ", 'predicate': " + loader))
                .with(
                        Registry.WORLDGEN_MODIFIER,
                        "demo:d",
                        adding(
                                "lithostitched",
                                "'demo:moor'",
                                "demo:c",
                                ", 'predicate': {'type': 'lithostitched:any_of', 'predicates': [{'type': 'lithostitched:mod_loaded', 'mod_id': 'x'}]}"))
                .with(
                        Registry.WORLDGEN_MODIFIER,
                        "demo:e",
                        adding(
                                "lithostitched",
                                "'demo:heath'",
                                "demo:c",
                                ", 'predicate': {'type': 'lithostitched:mod_loaded'}")));

        assertThat(faults(stack)).containsExactly("error missing-field /predicate");
        assertThat(features(stack, "demo:moor")).isEqualTo("ba");
        assertThat(stack.worldgen()
                        .find(Biome.class, Id.of("demo:heath"))
                        .sound()
                        .blocked())
                .hasValueSatisfying(obstacle -> assertThat(obstacle.reported()).isTrue());
    }

    @Test
    void climateCarversAndMobsChange() {
        LoadedStack stack = load(
                pack().with(
                                Registry.WORLDGEN_MODIFIER,
                                "demo:a",
                                "{'type': 'lithostitched:set_biome_climate', 'biomes': 'demo:moor', 'climate': {'temperature': -1}}")
                        .with(
                                Registry.BIOME_MODIFIER,
                                "demo:a",
                                "{'type': 'neoforge:add_carvers', 'biomes': 'demo:moor', 'carvers': ['cave', 'canyon']}")
                        .with(
                                Registry.BIOME_MODIFIER,
                                "demo:b",
                                "{'type': 'neoforge:remove_carvers', 'biomes': 'demo:moor', 'carvers': 'cave'}")
                        .with(
                                Registry.BIOME_MODIFIER,
                                "demo:c",
                                "{'type': 'neoforge:add_spawns', 'biomes': 'demo:moor', 'spawners': [{'type': 'cow', 'weight': 1, 'count': 1}, {'type': 'husk', 'weight': 1, 'count': 1}, {'type': 'mod:yak', 'weight': 1, 'count': 1}]}")
                        .with(
                                Registry.BIOME_MODIFIER,
                                "demo:d",
                                "{'type': 'neoforge:remove_spawns', 'biomes': 'demo:moor', 'entity_types': 'cow'}")
                        .with(
                                Registry.BIOME_MODIFIER,
                                "demo:e",
                                "{'type': 'neoforge:add_spawn_costs', 'biomes': 'demo:moor', 'entity_types': 'husk', 'spawn_cost': {'energy_budget': 1, 'charge': 2}}"));
        Biome moor = stack.worldgen().biome(Id.of("demo:moor"));
        BiomeSpawns spawns =
                stack.worldgen().find(BiomeSpawns.class, Id.of("demo:moor")).orElseThrow();

        assertThat(faults(stack)).isEmpty();
        assertThat(moor.temperature()).isEqualTo(-1);
        assertThat(moor.carvers().refs(stack.worldgen(), Registry.CARVER))
                .map(Ref::id)
                .containsExactly(Id.minecraft("canyon"));
        assertThat(spawns.byCategory().get("creature")).isEmpty();
        assertThat(spawns.byCategory().get("monster"))
                .map(spawn -> spawn.entity().id().path())
                .containsExactly("husk");
        assertThat(spawns.costs()).containsEntry(Id.minecraft("husk"), new BiomeSpawns.Cost(1, 2));
    }

    @ParameterizedTest
    @CsvSource({"prepend, Block Bandlands", "append, Bandlands Block", "replace, ''", "sideways, Block Bandlands"})
    void aRuleIsInjected(String how, String sequence) {
        MaterialRule rule = load(pack().with(Registry.MATERIAL_RULE, "demo:r", "{'type': 'bandlands'}")
                        .with(
                                Registry.WORLDGEN_MODIFIER,
                                "demo:m",
                                "{'type': 'lithostitched:set_material_rule', 'target_rules': 'demo:r', 'injection_type': '"
                                        + how + "', 'material_rule': {'type': 'block', 'result_state': 'ice'}}"))
                .worldgen()
                .materialRule(Id.of("demo:r"));

        assertThat(rule.at().file().name()).contains("worldgen_modifier");
        assertThat(rule.children().stream()
                        .map(child -> child.getClass().getSimpleName())
                        .collect(Collectors.joining(" ")))
                .isEqualTo(sequence);
    }

    @Test
    void setsAndPoolsGainAndLoseEntries() {
        LoadedStack stack = load(
                pack().with(
                                Registry.STRUCTURE_SET,
                                "demo:s",
                                "{'structures': [{'structure': 'igloo', 'weight': 1}], 'placement': {'type': 'dimension_origin'}}")
                        .with(Registry.TEMPLATE_POOL, "demo:p", "{'fallback': 'empty', 'elements': []}")
                        .with(
                                Registry.WORLDGEN_MODIFIER,
                                "demo:a",
                                "{'type': 'lithostitched:remove_structure_set_entries', 'structure_sets': 'demo:s', 'structures': ['igloo', 'mansion']}")
                        .with(
                                Registry.WORLDGEN_MODIFIER,
                                "demo:b",
                                "{'type': 'lithostitched:add_structure_set_entries', 'structure_sets': 'demo:s', 'entries': [{'structure': 'mansion', 'weight': 2}, {'structure': 'fortress', 'weight': 3}]}")
                        .with(
                                Registry.WORLDGEN_MODIFIER,
                                "demo:c",
                                "{'type': 'lithostitched:add_template_pool_elements', 'template_pools': 'demo:p', 'elements': [{'element': {'element_type': 'empty_pool_element'}, 'weight': 4}]}"));

        assertThat(faults(stack)).isEmpty();
        assertThat(stack.worldgen().structureSet(Id.of("demo:s")).structures())
                .map(Weighted::weight)
                .containsExactly(3);
        assertThat(stack.worldgen()
                        .find(TemplatePool.class, Id.of("demo:p"))
                        .orElseThrow()
                        .elements())
                .map(Weighted::weight)
                .containsExactly(4);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {
                "{'type': 'lithostitched:stack_feature', 'anything': 1}; ; ",
                "{'type': 'lithostitched:wrap_aquifers'}; ; lithostitched:wrap_aquifers",
                "{'type': 'other:melt'}; ; other:melt",
                "{'type': 'lithostitched:add_feature'}; warning unknown-type /type; lithostitched:add_feature",
                "{'type': 'lithostitched:replace_effects'}; error outdated-format /type; ",
                "{'type': 'lithostitched:wrap_noise_router', 'dimension': 'overwold', 'target': 'depth', 'wrapper_function': 0}; warning unbound-reference /dimension; ",
                "{'type': 'lithostitched:wrap_noise_router', 'dimension': 'aether:sky', 'target': 'depth', 'wrapper_function': 0}; ; "
            })
    void whatIsNotAppliedIsSaid(String modifier, String finding, String approximate) {
        LoadedStack stack = load(pack().with(Registry.WORLDGEN_MODIFIER, "demo:m", modifier));

        assertThat(faults(stack)).isEqualTo(Stream.ofNullable(finding).toList());
        assertThat(stack.approximations())
                .map(each -> each.type().toString())
                .isEqualTo(Stream.ofNullable(approximate).toList());
    }

    @Test
    void aWrapperThatNamesItsTargetIsACycle() {
        LoadedStack stack = load(pack().with(Registry.DENSITY_FUNCTION, "demo:a", "1")
                .with(Registry.DENSITY_FUNCTION, "demo:b", "{'type': 'abs', 'input': 'demo:a'}")
                .with(Registry.WORLDGEN_MODIFIER, "demo:m", wrapping("demo:a", "{'type': 'abs', 'input': 'demo:b'}")));

        assertThat(faults(stack)).containsExactly("error reference-cycle /wrapper_function/input");
        assertThat(stack.findings()).anyMatch(finding -> finding.remedy().contains("wrapped_marker"));
    }

    @Test
    void aTagOfVanillasWithoutItsDataIsNotChecked() {
        assertThat(load(pack().with(
                                        Registry.BIOME_MODIFIER,
                                        "demo:m",
                                        adding(
                                                "neoforge",
                                                "{'type': 'neoforge:not', 'value': '#is_ocean'}",
                                                "demo:b",
                                                "")))
                        .notChecked())
                .singleElement()
                .asString()
                .contains("modifiers");
    }

    private static final String WRAPPED = "{'type': 'lithostitched:wrapped_marker'}";

    private static String spelt(DensityFunction function) {
        return function instanceof DensityFunction.Constant constant
                ? "" + (int) constant.value()
                : function.typeName()
                        + function.children().stream()
                                .map(StackModifiersTest::spelt)
                                .toList();
    }

    @Test
    void markersStandForTheTargetAlsoInNamedFiles() {
        LoadedStack stack = load(pack().with(Registry.DENSITY_FUNCTION, "demo:a", "1")
                .with(
                        Registry.DENSITY_FUNCTION,
                        "demo:helper",
                        "{'type': 'add', 'left': " + WRAPPED + ", 'right': {'type': 'lithostitched:original_marker'}}")
                .with(
                        Registry.WORLDGEN_MODIFIER,
                        "demo:m",
                        wrapping("demo:a", "{'type': 'abs', 'input': " + WRAPPED + "}"))
                .with(
                        Registry.WORLDGEN_MODIFIER,
                        "demo:n",
                        wrapping("demo:a", "{'type': 'cube', 'input': 'demo:helper'}")));

        assertThat(faults(stack)).isEmpty();
        assertThat(spelt(stack.worldgen().densityFunction(Id.of("demo:a")))).isEqualTo("cube[add[abs[1], 1]]");
        assertThat(stack.reach(List.of(Key.of(Registry.DENSITY_FUNCTION, Id.of("demo:a"))), Reach.Scope.TERRAIN)
                        .obstacle())
                .isEmpty();
    }

    @Test
    void wrappersThatDoubleTheirTargetAreBounded() {
        TestPack pack = pack().with(Registry.DENSITY_FUNCTION, "demo:a", "1");
        for (int i = 0; i < 70; i++) {
            pack.with(
                    Registry.WORLDGEN_MODIFIER,
                    "demo:m" + i,
                    wrapping("demo:a", "{'type': 'add', 'left': " + WRAPPED + ", 'right': " + WRAPPED + "}"));
        }

        assertThat(load(pack)
                        .worldgen()
                        .find(DensityFunction.class, Id.of("demo:a"))
                        .blocked())
                .hasValueSatisfying(
                        obstacle -> assertThat(obstacle.explanation()).contains("too large"));
    }

    @Test
    void version1ChangesOneDimensionBeforeItsSettingsAreLowered() {
        String dimension =
                "{'type': 'overworld', 'generator': {'type': 'noise', 'settings': 'demo:s', 'biome_source': {'type': 'the_end'}}}";
        String slots = Stream.of(
                        "barrier fluid_level_floodedness fluid_level_spread lava temperature vegetation continents erosion depth ridges initial_density_without_jaggedness final_density vein_toggle vein_ridged vein_gap"
                                .split(" "))
                .map("'%s': 2"::formatted)
                .collect(Collectors.joining(", "));
        String wrap =
                "{'type': 'lithostitched:wrap_noise_router', 'dimension': 'demo:one', 'target': '%s', 'wrapper_function': {'type': 'abs', 'argument': "
                        + WRAPPED + "}}";
        LoadedStack stack = StackLoader.load(TestPack.create()
                .onNeoForge("lithostitched")
                .metadata("{'pack': {'description': '', 'pack_format': 48}}")
                .with(Registry.DIMENSION, "demo:one", dimension)
                .with(Registry.DIMENSION, "demo:two", dimension)
                .with(Registry.NOISE_SETTINGS, "demo:s", """
        {'noise': {'min_y': 0, 'height': 64, 'size_horizontal': 1, 'size_vertical': 2}, 'default_block': {'Name': 'stone'}, 'default_fluid': {'Name': 'air'},
         'sea_level': 0, 'legacy_random_source': false, 'disable_mob_generation': false, 'aquifers_enabled': true, 'ore_veins_enabled': false,
         'spawn_target': [], 'surface_rule': {'type': 'bandlands'}, 'noise_router': {%s}}""".formatted(slots))
                .json(
                        "data/demo/lithostitched/surface_rule/ice.json",
                        "{'type': 'block', 'result_state': {'Name': 'ice'}}")
                .with(Registry.WORLDGEN_MODIFIER, "demo:a", wrap.formatted("final_density"))
                .with(Registry.WORLDGEN_MODIFIER, "demo:b", wrap.formatted("lava"))
                .with(
                        Registry.WORLDGEN_MODIFIER,
                        "demo:c",
                        "{'type': 'lithostitched:add_surface_rule', 'levels': ['demo:one'], 'surface_rule': {'type': 'lithostitched:reference', 'rules': 'demo:ice'}}")
                .stack(GameData.none(Release.oldest())));
        Function<String, NoiseSettings> settings =
                id -> ((Generator.Noise) stack.worldgen().dimension(Id.of(id)).generator())
                        .settings()
                        .resolve(stack.worldgen()::noiseSettings);
        NoiseSettings one = settings.apply("demo:one");

        assertThat(faults(stack)).isEmpty();
        assertThat(spelt(one.router().finalDensity())).isEqualTo("add[abs[2], beardifier[]]");
        assertThat(spelt(one.aquifers().lava())).isEqualTo("abs[2]");
        assertThat(one.materialRule().children().get(0).children())
                .singleElement()
                .isInstanceOf(MaterialRule.Reference.class);
        assertThat(stack.worldgen().materialRule(Id.of("demo:ice"))).isInstanceOf(MaterialRule.Block.class);
        assertThat(spelt(settings.apply("demo:two").router().finalDensity())).isEqualTo("add[2, beardifier[]]");
    }

    private static String wrapping(String target, String wrapper) {
        return "{'type': 'lithostitched:wrap_density_function', 'target_function': '%s', 'wrapper_function': %s}"
                .formatted(target, wrapper);
    }
}
