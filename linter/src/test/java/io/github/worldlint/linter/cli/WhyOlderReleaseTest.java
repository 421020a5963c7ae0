package io.github.worldlint.linter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.Snapshots;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code why} speaks of a pack for 1.21.4 in that pack's own words. */
class WhyOlderReleaseTest {
    /** Stone below y = 20 with copper veins from y = 0, under a sea of ice up to y = 30. */
    private static final String REALM = """
            {'type': 'demo:low', 'generator': {'type': 'noise', 'biome_source': {'type': 'fixed', 'biome': 'demo:moor'},
             'settings': {'sea_level': 30, 'default_block': {'Name': 'stone'}, 'default_fluid': {'Name': 'ice'},
              'aquifers_enabled': false, 'legacy_random_source': false, 'disable_mob_generation': true, 'spawn_target': [],
              'ore_veins_enabled': true,
              'noise': {'min_y': -64, 'height': 128, 'size_horizontal': 1, 'size_vertical': 2},
              'surface_rule': {'type': 'block', 'result_state': {'Name': 'clay'}},
              'noise_router': {'vein_toggle': 1, 'vein_ridged': -1, 'vein_gap': -1, 'final_density': 'demo:land',
               'barrier': 0, 'lava': 0, 'fluid_level_floodedness': 0, 'fluid_level_spread': 0, 'temperature': 0, 'vegetation': 0,
               'continents': 0, 'erosion': 0, 'depth': 0, 'ridges': 0, 'initial_density_without_jaggedness': 0}}}}""";

    private static final String LAND = """
            {'type': 'add',
             'argument1': {'type': 'y_clamped_gradient', 'from_y': 19, 'to_y': 20, 'from_value': 9, 'to_value': -9},
             'argument2': {'type': 'flat_cache', 'argument':
              {'type': 'weird_scaled_sampler', 'noise': 'demo:bumps', 'rarity_value_mapper': 'type_1', 'input':
               {'type': 'cache_2d', 'argument':
                {'type': 'shifted_noise', 'noise': 'demo:bumps', 'xz_scale': 1, 'y_scale': 0, 'shift_x': 2, 'shift_y': 0, 'shift_z': 0}}}}}""";

    @TempDir
    Path folder;

    private Cli.Run why(String carvers, String... options) {
        TestPack.create()
                .metadata("{'pack': {'description': '', 'pack_format': 61}}")
                .with(Registry.DIMENSION, "demo:realm", REALM)
                .with(Registry.DIMENSION_TYPE, "demo:low", """
                        {'height': 128, 'min_y': -64, 'logical_height': 128, 'natural': true, 'ultrawarm': false, 'has_raids': false,
                         'bed_works': true, 'respawn_anchor_works': true, 'piglin_safe': true, 'has_ceiling': false,
                         'has_skylight': true, 'ambient_light': 1, 'coordinate_scale': 1, 'infiniburn': '#infiniburn_end',
                         'monster_spawn_block_light_limit': 7, 'monster_spawn_light_level': 7}""")
                .with(Registry.DENSITY_FUNCTION, "demo:land", LAND)
                .with(Registry.NOISE, "demo:bumps", "{'firstOctave': -3, 'amplitudes': [1]}")
                .with(Registry.BIOME, "demo:moor", """
                        {'carvers': [%s], 'features': [], 'spawners': {}, 'spawn_costs': {}, 'temperature': 1, 'downfall': 1,
                         'has_precipitation': false, 'effects': {'water_color': 1, 'water_fog_color': 1, 'sky_color': 1, 'fog_color': 1}}""".formatted(carvers))
                .writeTo(folder.resolve("pack"));
        Cli.Run run = Cli.in(folder)
                .run(Stream.concat(Stream.of("why", "pack"), Stream.of(options)).toArray(String[]::new));
        assertThat(run.exitCode()).as(run.err()).isZero();
        return run;
    }

    @Test
    void theTextHasOnlyNodesAndKeysThatAreInTheFiles() {
        Snapshots.assertMatches("why-older.txt", why("", "--at", "7,-3,5").out());
    }

    @Test
    void theJsonHasTheTypesAsWritten() {
        JsonNode tree = why("", "--at", "7,-3,5", "--format", "json").json().get("tree");
        assertThat(tree.findValuesAsText("type"))
                .containsExactly(
                        "add",
                        "y_clamped_gradient",
                        "flat_cache",
                        "weird_scaled_sampler",
                        "cache_2d",
                        "shifted_noise",
                        "constant",
                        "constant",
                        "constant");
    }

    @Test
    void veinsAndTheSeaAreNotTheSurfaceRules() {
        assertThat(why("", "--at", "7,10,5").out())
                .contains(
                        "Material: minecraft:granite",
                        "Veins are built into this release",
                        "if ore_veins_enabled  [realm.json:4]");
        assertThat(why("", "--at", "7,25,5").out())
                .contains("Material: minecraft:ice", "applies only to the default block");
    }

    @ParameterizedTest
    @CsvSource({
        "cave, clay, leaves lava up to y=-10",
        "nether_cave, clay, leaves cave air",
        "cave, stone, not in its `replaceable`"
    })
    void aCarverIsExplainedByItsOwnFields(String type, String replaceable, String expected) {
        String carver = """
                {'type': '%s', 'config': {'replaceable': '%s', 'lava_level': {'absolute': -10}, 'y': {'absolute': -20}, 'yScale': 1,
                 'probability': 1, 'floor_level': -1, 'horizontal_radius_multiplier': 9, 'vertical_radius_multiplier': 9}}""".formatted(type, replaceable);
        assertThat(why(carver, "--at", "7,-20,5").out()).contains(expected, "carver " + type + "  [moor.json:1]");
    }
}
