package io.github.worldlint.schema.lower;

import static io.github.worldlint.schema.NodeKind.CARVER;
import static io.github.worldlint.schema.NodeKind.FEATURE;
import static io.github.worldlint.schema.NodeKind.NOISE_SETTINGS;
import static io.github.worldlint.schema.Release.V1_21_1;
import static io.github.worldlint.schema.Release.V1_21_11;
import static io.github.worldlint.schema.Release.V1_21_8;
import static io.github.worldlint.schema.Release.V26_1;
import static io.github.worldlint.schema.Release.V26_2;
import static io.github.worldlint.schema.Release.V26_3;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LoweringTest {
    private static final String SETTINGS = """
            {'noise': {'min_y': 0, 'height': 64, 'size_horizontal': 2, 'size_vertical': 1}, 'legacy_random_source': true,
             'default_block': {'Name': 'stone'}, 'aquifers_enabled': true, 'ore_veins_enabled': true,
             'noise_router': {'barrier': 1, 'lava': 2, 'erosion': 'e', 'depth': 'd', 'final_density': 'f',
               'vein_toggle': 't', 'vein_ridged': 'r', 'vein_gap': 'g',
               'initial_density_without_jaggedness': 'i', 'preliminary_surface_level': 'p', 'chunk_surface_level': 'c'},
             'spawn_target': [{'humidity': [0, 1]}], 'material_rule': 'm', 'aquifers': {},
             'surface_rule': {'type': 'sequence', 'sequence': [{'type': 'block', 'result_state': {'Name': 'dirt'}}]}}""";

    private static final String FORMS = """
            26.2    | DENSITY_FUNCTION | {'type':'add','argument1':1,'argument2':2,'left':3} | {'type':'add','left':1,'right':2}
            26.2    | DENSITY_FUNCTION | {'type':'interpolated','argument':1,'cell_size_y':2} | {'type':'interpolated','input':1}
            26.2    | DENSITY_FUNCTION | {'type':'flat_cache','argument':{'type':'cache_2d','argument':1}} | {'type':'flat_cache','input':{'type':'cache','input':1}}
            26.2    | DENSITY_FUNCTION | {'type':'end_islands'} | {'type':'end_islands'}
            26.2    | DENSITY_FUNCTION | {'type':'noise','noise':'n','shift_x':1} | {'type':'noise','noise':'n'}
            26.2    | DENSITY_FUNCTION | {'type':'mod:f','own':{'type':'abs','argument':1}} | {'type':'mod:f','own':{'type':'abs','input':1}}
            26.2    | NOISE | {'firstOctave':-40,'amplitudes':[-1],'base_octave':1,'type':'mod:x'} | {'base_octave':-40,'octave_count':1,'amplitude_modifiers':[-1],'base_amplitude':0.955388882960065}
            26.1    | MATERIAL_CONDITION | {'type':'noise_threshold','noise':'n','is_3d':true} | {'type':'noise_threshold','noise':'n'}
            26.2    | MATERIAL_CONDITION | {'type':'noise_threshold','noise':'n','is_3d':true} | {'type':'noise_threshold','noise':'n','is_3d':true}
            1.21.4  | BLOCK_STATE | {'Name':'creaking_heart','Properties':{'active':'true'},'id':'a'} | {'id':'creaking_heart','properties':{'active':'true'}}
            1.21.1  | BIOME | {'carvers':{'air':['cave']},'effects':{'sky_color':1},'attributes':{'visual/fog_color':1}} | {'carvers':['cave'],'effects':{'sky_color':1}}
            1.21.1  | BIOME | {'features':[['patch_sugar_cane','patch_pumpkin']]} | {'features':[['patch_sugar_cane','patch_pumpkin']]}
            1.21.1  | PLACED_FEATURE | {'feature':'patch_grass','placement':[]} | {'feature':'patch_grass','placement':[]}
            1.21.1  | BLOCK_PREDICATE | {'type':'matching_block_tag','tag':'deepslate_ore_replaceables'} | {'type':'matching_block_tag','tag':'deepslate_ore_replaceables'}
            1.21.1  | DIMENSION_TYPE | {'ultrawarm':true,'effects':'the_end'} | {'ultrawarm':true,'effects':'the_end'}
            26.2    | CARVER | {'type':'canyon','config':{'replaceable':'#a','lava_level':{'absolute':1},'yScale':3}} | {'type':'canyon','replaceable':'#a','lava_level':{'absolute':1},'shape':{'y_scale':3}}
            26.2    | FEATURE | {'type':'coral_tree','config':{'feature':'a'}} | {'type':'coral_tree'}
            26.2    | FEATURE | {'type':'nether_forest_vegetation','config':{'state_provider':{'type':'simple_state_provider','state':{'Name':'a'}}}} | {'type':'nether_forest_vegetation','state_provider':{'type':'simple','state':{'id':'a'}}}
            """;

    static Stream<Arguments> forms() {
        return FORMS.lines()
                .map(line -> line.split(" *[|] "))
                .map(cells -> Arguments.of(
                        Release.named(cells[0]).orElseThrow(), NodeKind.valueOf(cells[1]), cells[2], cells[3]));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void changesTheFormOfWhatTheReleaseReadsAndNothingElse(
            Release release, NodeKind kind, String written, String lowered) {
        assertThat(Lowered.text(Lowered.of(release, kind, written))).isEqualTo(lowered);
    }

    @Test
    void aDocumentOfTheNewestReleaseIsItself() {
        Json settings = Lowered.parse(SETTINGS);
        assertThat(Lowering.document(V26_3, Key.of(Registry.NOISE_SETTINGS, Id.minecraft("a")), settings))
                .isSameAs(settings);
    }

    @Test
    void settingsKeepWhatTheyDecidedForTheirFunctions() {
        Json settings = Lowered.of(V1_21_11, NOISE_SETTINGS, SETTINGS);

        assertThat(Lowered.text(settings))
                .contains(
                        "'sampling':{'cell_size_xz':8,'cell_size_y':4,'legacy_climate_noises':true},'default_block_only':true",
                        "'final_density':{'type':'add','left':'f','right':{'type':'beardifier'}}",
                        "'chunk_surface_level':{'type':'interpolated','input':'p','cell_size_xz':16,'cell_size_y':1}",
                        "'surface_level':'p'",
                        "'spawn_target':[{'humidity':[0,1]}]")
                .doesNotContain("'i'", "'c'", "'m'");
        assertThat(Nodes.items(settings, "material_rule.sequence"))
                .extracting(Nodes::type)
                .containsExactly("ore_vein", "ore_vein", "block");
        assertThat(Lowered.text(Lowered.of(V26_1, NOISE_SETTINGS, SETTINGS))).contains("'legacy_climate_noises':false");
    }

    @Test
    void aScanThatFindsNoSurfaceIsFarAboveTheWorldAndFarBelowTheAquifer() {
        Json scanned = Lowered.of(V1_21_8, NOISE_SETTINGS, SETTINGS);
        Json constant = Lowered.of(V1_21_8, NOISE_SETTINGS, SETTINGS.replace("'i'", "0"));

        assertThat(Lowered.text(scanned))
                .contains("'lower_bound':-4,'upper_bound':64,'cell_height':4")
                .doesNotContain("'p'", "'c'");
        assertThat(Nodes.integer(scanned, "noise_router.chunk_surface_level.input.when_out_of_range", 0))
                .isEqualTo(1_000_000);
        assertThat(Nodes.integer(scanned, "aquifers.surface_level.when_out_of_range", 0))
                .isEqualTo(-1_000_000);
        assertThat(Lowered.text(constant)).contains("'chunk_surface_level':1000000", "'surface_level':-1000000");
    }

    @ParameterizedTest
    @CsvSource({
        "noise_router.final_density, /noise_router/final_density",
        "noise_router.final_density.right.type, /noise_router/final_density",
        "noise_router.chunk_surface_level, /noise_router/initial_density_without_jaggedness",
        "aquifers.barrier, /noise_router/barrier",
        "aquifers.exclusion, /aquifers_enabled",
        "aquifers.exclusion.left.right, /noise_router/erosion",
        "default_block.id, /default_block/Name",
        "material_rule, /surface_rule",
        "sampling.cell_size_xz, /noise/size_horizontal"
    })
    void aMadeValueStandsWhereItsCauseIsWritten(String path, String pointer) {
        assertThat(Nodes.find(Lowered.of(V1_21_1, NOISE_SETTINGS, SETTINGS), path)
                        .orElseThrow()
                        .at()
                        .pointer())
                .isEqualTo(pointer);
    }

    @Test
    void aNetherCaveHasItsOwnLavaAndAir() {
        assertThat(Lowered.text(Lowered.of(
                        V1_21_1, CARVER, "{'type': 'nether_cave', 'config': {'lava_level': {'absolute': 5}}}")))
                .contains("'type':'cave'", "'lava_level':{'above_bottom':31}", "'cave_air':true");
    }

    @Test
    void madeValuesNameOnlyWhatTheReleaseHas() {
        String tree =
                "{'type': 'tree', 'config': {'dirt_provider': {'type': 'simple_state_provider', 'state': {'Name': 'dirt'}}}}";

        assertThat(Lowered.text(Lowered.of(V1_21_11, FEATURE, tree)))
                .contains("'tag':'dirt'")
                .doesNotContain("below_tree", "soil");
        assertThat(Lowered.text(Lowered.of(V26_1, FEATURE, tree)))
                .contains("cannot_replace_below_tree_trunk")
                .doesNotContain("soil");
    }

    @Test
    void aFlowerBecomesAnOverlayOfItsPlant() {
        assertThat(
                        Lowered.text(
                                Lowered.of(
                                        V1_21_1,
                                        FEATURE,
                                        "{'type': 'flower', 'config': {'tries': 5, 'feature': {'feature': {'type': 'no_op', 'config': {}}, 'placement': []}}}")))
                .startsWith(
                        "{'type':'overlay','features':[{'feature':{'type':'no_op'},'placement':[{'type':'count','count':5},");
    }

    @Test
    void faultyInputIsLoweredWithEveryPlaceInItsFile() {
        List<String> junk =
                List.of("null", "[]", "{}", "''", "'#a:b'", "-1", "1e99999", "true", "[[1]]", "{'type': 1}", "'A b'");
        Stream.concat(
                        forms().map(Arguments::get).map(row -> Map.entry((NodeKind) row[1], (String) row[2])),
                        Stream.of(Map.entry(NOISE_SETTINGS, SETTINGS)))
                .forEach(example -> {
                    String text = example.getValue();
                    for (Location victim : Lowered.places(Lowered.parse(text))) {
                        for (String value : text.charAt(Math.min(victim.end(), text.length() - 1)) == ':'
                                ? List.of("'type'", "'x'")
                                : junk) {
                            Json mutant = Lowered.parse(
                                    text.substring(0, victim.start()) + value + text.substring(victim.end()));
                            for (Release release : List.of(V1_21_1, V26_2)) {
                                assertThat(Lowered.places(Lowering.node(release, example.getKey(), mutant)))
                                        .allMatch(at -> at.file() == mutant.at().file());
                            }
                        }
                    }
                });
    }
}
