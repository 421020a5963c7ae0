package io.github.worldlint.schema.change;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.validate.Shapes;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FormatChangesTest {
    private static final String DIRT = "{'type': 'simple_state_provider', 'state': {'Name': 'dirt'}}";
    private static final String PLANT = "{'feature': {'type': 'no_op', 'config': {}}, 'placement': []}";

    private static Json parse(String json) {
        String text = json.replace("DIRT", DIRT).replace("PLANT", PLANT).replace('\'', '"');
        return JsonReader.readStandard(new SourceFile("a.json", "a.json", SourceFile.Owner.CHECKED, text))
                .root()
                .orElseThrow();
    }

    private static Release release(String name) {
        return Release.named(name).orElseThrow();
    }

    private static List<Finding> hints(String release, NodeKind kind, Json node) {
        return FormatChanges.at(kind, node, release(release)).findings();
    }

    private static String fixed(Finding hint) {
        return hint.fixes().get(0).applyTo(hint.at().file());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            26.1    | FEATURE | {'type': 'random_patch', 'config': {'feature': PLANT}} | /type | `random_offset`
            26.2    | FEATURE | {'type': 'flower', 'config': {'feature': 'a'}} | /type | `random_offset`
            26.1    | FEATURE | {'type': 'ice_spike', 'config': {}} | /type | spike
            26.1    | FEATURE | {'type': 'forest_rock', 'config': {'state': {'Name': 'stone'}}} | /type | block_blob
            26.2    | FEATURE | {'type': 'pointed_dripstone', 'config': {'chance_of_taller_dripstone': 1}} | /type | speleothem
            26.3    | FEATURE | {'type': 'pointed_dripstone', 'config': {'chance_of_taller_dripstone': 1}} | /type | speleothem
            26.3    | FEATURE | {'type': 'ice_spike'} | /type | spike
            26.1    | BLOCK_STATE_PROVIDER | {'fallback': DIRT, 'rules': [{'if_true': {'type': 'true'}, 'then': DIRT}]} | /rules | rule_based_state_provider
            26.1    | BLOCK_STATE_PROVIDER | {'fallback': DIRT, 'rules': []} | /rules | rule_based_state_provider
            26.3    | BLOCK_STATE_PROVIDER | {'type': 'rotated_block_provider', 'state': {'Name': 'oak_log'}} | /type | rotated
            1.21.5  | BLOCK_STATE | {'Name': 'creaking_heart', 'Properties': {'active': 'true'}} | /Properties/active | creaking_heart_state
            26.2    | DENSITY_FUNCTION | {'type': 'weird_scaled_sampler', 'input': 1, 'noise': 'a', 'rarity_value_mapper': 'type_1'} | /type | interval_select
            26.3    | DENSITY_FUNCTION | {'type': 'weird_scaled_sampler', 'input': 1, 'noise': 'a', 'rarity_value_mapper': 'type_2'} | /type | interval_select
            26.3    | DENSITY_FUNCTION | {'type': 'flat_cache', 'argument': 1} | /type | cache
            26.3    | DENSITY_FUNCTION | {'type': 'interpolated', 'argument': 1} | /argument | cell_size_y
            26.3    | DENSITY_FUNCTION | {'argument': 1, 'type': 'abs', 'argument': 2} | /argument | input
            26.3    | DENSITY_FUNCTION | {'type': 'end_islands'} | /type | end/islands
            26.3    | NOISE | {'firstOctave': -3, 'amplitudes': [1, 2]} | /firstOctave | base_octave
            1.21.1  | INT_PROVIDER | {'type': 'uniform', 'value': {'min_inclusive': 1, 'max_inclusive': 2}} | /value | beside
            """)
    void aHintNamesTheReleasesOwnFormAndItsFixWritesIt(
            String release, NodeKind kind, String old, String pointer, String remedy) {
        assertThat(hints(release, kind, parse(old))).singleElement().satisfies(hint -> {
            assertThat(hint.severity()).isEqualTo(Severity.ERROR);
            assertThat(hint.at().pointer()).isEqualTo(pointer);
            assertThat(hint.remedy()).contains(remedy);
            Json now = parse(fixed(hint));
            assertThat(hints(release, kind, now)).isEmpty();
            assertThat(Shapes.of(release(release)).node(kind).accepts(now))
                    .as(fixed(hint))
                    .isTrue();
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            1.21.11 | FEATURE | {'type': 'random_patch', 'config': {}} |
            26.2    | FEATURE | {'type': 'kelp', 'config': {}} |
            26.2    | BLOCK_STATE | {'Name': 'stone'} |
            1.21.10 | BIOME | {'effects': {'sky_color': 1}, 'spawners': {}} |
            1.21.11 | BIOME | {'effects': {'sky_color': 1}, 'spawners': {}} | ERROR
            1.21.11 | BIOME | {'effects': {'sky_color': 1}, 'attributes': {'visual/sky_color': 2}} | WARNING
            1.21.11 | BIOME | {'effects': {'water_fog_color': 329011}} | WARNING
            1.21.11 | DIMENSION_TYPE | {'ultrawarm': true} | ERROR
            1.21.11 | DIMENSION_TYPE | {'ultrawarm': false} | WARNING
            1.21.11 | DIMENSION_TYPE | {'bed_works': false} | ERROR
            1.21.11 | DIMENSION_TYPE | {'natural': true, 'timelines': []} | WARNING
            1.21.8  | NOISE_SETTINGS | {'noise_router': {'initial_density_without_jaggedness': 0}} |
            1.21.10 | NOISE_SETTINGS | {'noise_router': {'initial_density_without_jaggedness': 0}} | ERROR
            1.21.10 | NOISE_SETTINGS | {'noise_router': {'initial_density_without_jaggedness': 0, 'preliminary_surface_level': 0}} | WARNING
            26.3    | NOISE_SETTINGS | {'ore_veins_enabled': true} | ERROR
            26.3    | NOISE_SETTINGS | {'ore_veins_enabled': false} | WARNING
            26.1    | FEATURE | {'type': 'tree', 'config': {'dirt_provider': DIRT}} | WARNING
            26.1    | FEATURE | {'type': 'tree', 'config': {'dirt_provider': DIRT, 'force_dirt': true}} | ERROR
            26.2    | FEATURE | {'type': 'tree', 'config': {'dirt_provider': DIRT}} | ERROR
            """)
    void anOldFormIsAnErrorOnlyWhereTheReleaseLosesSomething(
            String release, NodeKind kind, String old, @Nullable Severity severity) {
        assertThat(hints(release, kind, parse(old)))
                .extracting(Finding::severity)
                .isEqualTo(severity == null ? List.of() : List.of(severity));
    }

    @Test
    void aKeyInsideConfigIsExplainedThere() {
        Json tree = parse("{'type': 'tree', 'config': {'dirt_provider': DIRT}}");
        Hints hints = FormatChanges.at(NodeKind.FEATURE, tree, Release.V26_2);

        assertThat(hints.silences(tree.get("config"), "below_trunk_provider")).isTrue();
        assertThat(hints.findings().get(0).subject()).isEqualTo("26.1 refused dirt_provider");
    }

    @Test
    void aFixKeepsTheLayout() {
        String old = "{\r\n\t'type' : 'add', 'argument1':  1.50,\r\n\r\n\t'argument2': [ ]\r\n}";
        Finding renamed = hints("26.3", NodeKind.DENSITY_FUNCTION, parse(old)).get(0);
        Finding moved = hints(
                        "1.21.11",
                        NodeKind.BIOME,
                        parse("{\n 'a':1,\n\n 'effects': {\n  'sky_color': 1,\n  'b': 2\n }\n}"))
                .get(0);

        assertThat(renamed.fixes().get(0).isSafe()).isTrue();
        assertThat(fixed(renamed).replace('"', '\''))
                .isEqualTo(old.replace("argument1", "left").replace("argument2", "right"));
        assertThat(fixed(moved).replace('"', '\''))
                .isEqualTo(
                        "{\n 'a':1,\n\n 'effects': {\n  'b': 2\n },\n 'attributes': {\n  'minecraft:visual/sky_color': 1\n }\n}");
    }

    @Test
    void aGuessOrTheRemovalOfALeftoverIsNotSafe() {
        for (String old :
                List.of("{'type': 'interpolated', 'argument': 1}", "{'type': 'abs', 'argument': 1, 'input': 1}")) {
            assertThat(hints("26.3", NodeKind.DENSITY_FUNCTION, parse(old))
                            .get(0)
                            .fixes())
                    .extracting(Fix::isSafe)
                    .containsExactly(false);
        }
    }

    @Test
    void anIdIsFollowedToTheNameThatTheReleaseHas() {
        Key chain = Key.of(Registry.BLOCK, Id.minecraft("chain"));
        Key ground = Key.tag(Registry.BLOCK, Id.minecraft("dead_bush_may_place_on"));
        Location tag = parse("'#dead_bush_may_place_on'").at();

        assertThat(FormatChanges.unbound(chain, parse("'chain'").at(), Release.V1_21_8))
                .isEmpty();
        assertThat(FormatChanges.unbound(chain, parse("'minecraft:chain'").at(), Release.V1_21_10)
                        .map(FormatChangesTest::fixed))
                .contains("\"minecraft:iron_chain\"");
        assertThat(FormatChanges.unbound(ground, tag, Release.V1_21_11).map(FormatChangesTest::fixed))
                .contains("\"#dry_vegetation_may_place_on\"");
        assertThat(FormatChanges.unbound(ground, tag, Release.V26_1).map(FormatChangesTest::fixed))
                .contains("\"#supports_dry_vegetation\"");
        assertThat(FormatChanges.oldTagFile(ground, tag, Release.V1_21_4)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Release.class)
    void noHintIsAboutAnIdThatTheReleaseHasOrNamesOneThatItLacks(Release release) {
        Catalogue game = Catalogue.of(release);
        for (Release older : Release.all()) {
            for (Registry registry : Registry.values()) {
                Stream.concat(
                                Catalogue.of(older).ids(registry).stream().map(id -> Key.of(registry, id)),
                                Catalogue.of(older).tags(registry).stream().map(id -> Key.tag(registry, id)))
                        .flatMap(key -> OldIds.find(key, release).stream())
                        .forEach(old -> {
                            assertThat(game.contains(old.key()))
                                    .as(old.toString())
                                    .isFalse();
                            assertThat(old.fate() == OldIds.Fate.REMOVED
                                            || game.contains(old.successors().get(0)))
                                    .as(old.toString())
                                    .isTrue();
                        });
            }
        }
    }

    @Test
    void aFolderIsOldOnlyFromTheReleaseThatRenamedIt() {
        assertThat(OldFolders.successor("worldgen/configured_feature", Release.V26_2))
                .isEmpty();
        assertThat(OldFolders.successor("worldgen/configured_feature", Release.V26_3))
                .contains("worldgen/feature");
        assertThat(OldFolders.successor("structures", Release.V1_21_1)).contains("structure");
    }
}
