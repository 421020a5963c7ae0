package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.OutOfRegionException;
import io.github.worldlint.engine.region.RegionView;
import io.github.worldlint.schema.Release;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Modifiers, predicates, providers and the region's own rules. */
class PlacementTest {
    private static final BlockPos MIDDLE = Garden.MIDDLE;
    private static final String AIR = "{'type': 'matching_block_tag', 'tag': 'air'}";

    private static String offset(int x, int y, int z) {
        return "{'type': 'offset', 'x': %d, 'y': %d, 'z': %d}".formatted(x, y, z);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'type': 'count', 'count': 0} | 0
            {'type': 'count', 'count': 5}, {'type': 'heightmap', 'heightmap': 'WORLD_SURFACE'} | 5
            {'type': 'count', 'count': 5}, {'type': 'heightmap', 'heightmap': 'WORLD_SURFACE_WG'} | 1
            {'type': 'count', 'count': 4096}, {'type': 'in_square'} | 256
            {'type': 'noise_threshold_count', 'noise_level': 2, 'below_noise': 1, 'above_noise': 0} | 1
            {'type': 'noise_based_count', 'noise_to_count_ratio': 1, 'noise_factor': 9, 'noise_offset': -2} | 0
            {'type': 'rarity_filter', 'chance': 1} | 1
            {'type': 'random_chance', 'chance': 0} | 0
            {'type': 'cuboid', 'xz_size': 2, 'y_size': 2} | 27
            {'type': 'cuboid', 'xz_size': 2, 'y_size': 2, 'include_edges': false, 'include_interior': false} | 6
            {'type': 'fixed_placement', 'positions': [[1, 70, 1], [15, 70, 0], [16, 70, 0]]} | 2
            {'type': 'randomly_selected', 'placements': [{'type': 'cuboid', 'xz_size': 1, 'y_size': 1}]} | 8
            {'type': 'surface_water_depth_filter', 'max_water_depth': -1} | 0
            {'type': 'surface_relative_threshold_filter', 'heightmap': 'OCEAN_FLOOR', 'min_inclusive': 0, 'max_inclusive': 0} | 1
            {'type': 'surface_relative_threshold_filter', 'heightmap': 'OCEAN_FLOOR', 'max_inclusive': -1} | 0
            """)
    void aModifierGivesItsPositions(String modifiers, int count) {
        assertThat(new Garden().positions(modifiers)).hasSize(count);
    }

    @Test
    void aScanEndsAtItsTargetOrGivesNothing() {
        String scan = offset(0, 6, 0)
                + ", {'type': 'environment_scan', 'direction_of_search': 'down', 'max_steps': %d, 'target_condition': {'type': 'solid'}, 'allowed_search_condition': "
                + AIR + "}";

        assertThat(new Garden().positions(scan.formatted(7))).containsExactly(MIDDLE.below());
        assertThat(new Garden().positions(scan.formatted(6))).isEmpty();
    }

    @Test
    void everyLayerFindsEachFloorFromTheTop() {
        assertThat(new Garden().fill(5, 6, "stone").positions("{'type': 'count_on_every_layer', 'count': 1}"))
                .map(BlockPos::y)
                .containsExactlyInAnyOrder(64, 71);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'type': 'solid', 'offset': [0, -1, 0]} | {'type': 'solid'}
            {'type': 'replaceable'} | {'type': 'replaceable', 'offset': [0, -1, 0]}
            {'type': 'matching_fluids', 'fluids': 'empty'} | {'type': 'matching_fluids', 'fluids': 'water'}
            {'type': 'matching_biomes', 'biomes': 'test:plain'} | {'type': 'matching_biomes', 'biomes': []}
            {'type': 'has_sturdy_face', 'direction': 'up', 'offset': [0, -1, 0]} | {'type': 'has_sturdy_face', 'direction': 'up'}
            {'type': 'would_survive', 'state': 'torch'} | {'type': 'would_survive', 'state': 'oak_sapling'}
            {'type': 'would_survive', 'state': 'snow'} | {'type': 'would_survive', 'state': 'brown_mushroom'}
            {'type': 'would_survive', 'state': 'twisting_vines'} | {'type': 'would_survive', 'state': 'weeping_vines'}
            {'type': 'would_survive', 'state': 'fire'} | {'type': 'would_survive', 'state': 'lily_pad'}
            {'type': 'inside_world_bounds'} | {'type': 'height_range', 'min_inclusive': {'absolute': 65}, 'max_inclusive': {'below_top': 0}}
            {'type': 'all_of', 'predicates': []} | {'type': 'any_of', 'predicates': []}
            {'type': 'unobstructed'} | {'type': 'not', 'predicate': {'type': 'true'}}
            {'type': 'volume_match', 'min': [0, -2, 0], 'max': [1, -1, 1], 'match': {'type': 'solid'}} | {'type': 'volume_match', 'min': [0, -2, 0], 'max': [1, 0, 1], 'match': {'type': 'solid'}}
            """)
    void aPredicateHoldsOrFailsOnBareStone(String holding, String failing) {
        String filter = "{'type': 'block_predicate_filter', 'predicate': %s}";

        assertThat(new Garden().positions(filter.formatted(holding))).hasSize(1);
        assertThat(new Garden().positions(filter.formatted(failing))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'type': 'weighted', 'entries': [{'data': 'sand', 'weight': 1}, {'data': 'glass', 'weight': 9}]} | sand glass
            {'type': 'random_block', 'blocks': ['sand', 'glass']} | sand glass
            {'type': 'rotated', 'state': {'id': 'basalt'}} | basalt[axis=x] basalt[axis=y] basalt[axis=z]
            {'type': 'copy_properties', 'source': {'id': 'glass'}} | glass
            {'type': 'randomized_int', 'source': {'id': 'snow'}, 'property': 'layers', 'values': 3} | snow[layers=3]
            {'type': 'rule_based', 'rules': [{'if_true': {'type': 'solid'}, 'then': {'id': 'sand'}}], 'fallback': {'id': 'tuff'}} | sand tuff
            {'type': 'noise', 'seed': 1, 'noise': {'base_octave': 0}, 'scale': 0.3, 'states': ['sand', 'glass']} | sand glass
            {'type': 'dual_noise', 'seed': 1, 'noise': {'base_octave': 0}, 'scale': 0.3, 'slow_noise': {'base_octave': 0}, 'slow_scale': 0.3, 'variety': 2, 'states': ['sand', 'glass']} | sand glass
            {'type': 'noise_threshold', 'seed': 1, 'noise': {'base_octave': 0}, 'scale': 0.3, 'threshold': 0, 'high_chance': 0.5, 'default_state': 'tuff', 'low_states': ['sand'], 'high_states': ['glass']} | sand glass tuff
            """)
    void aProviderGivesItsStates(String provider, String states) {
        Garden garden = new Garden()
                .place(
                        Release.newest(),
                        "{'feature': {'type': 'simple_block', 'to_place': " + provider
                                + "}, 'placement': [{'type': 'count', 'count': 200}, {'type': 'in_square'}]}",
                        1);

        assertThat(Set.copyOf(garden.written.values())).containsExactlyInAnyOrder(states.split(" "));
    }

    @Test
    void aWriteReachesTheNeighboursAndNoFurther() {
        Garden near = new Garden();
        Garden far = new Garden();

        assertThat(near.positions(offset(16, 0, -16) + ", " + offset(7, 0, -8)))
                .containsExactly(new BlockPos(31, 64, -16));
        assertThat(far.positions(offset(16, 0, 0) + ", " + offset(8, 0, 0))).isEmpty();
        assertThat(far.dropped).isEqualTo(1);
    }

    @Test
    void aBiomeOrABlockFarBeyondTheRegionCrashes() {
        RegionView level = new Garden().level;

        assertThat(level.get(MIDDLE.offset(64, -9, 0))).isEqualTo(BlockStates.AIR);
        assertThatThrownBy(() -> level.biome(MIDDLE.offset(64, 0, 0))).isInstanceOf(OutOfRegionException.class);
        assertThatThrownBy(() -> level.get(MIDDLE.offset(160, 0, 0))).isInstanceOf(OutOfRegionException.class);
    }

    @Test
    void aNestedBiomeModifierCrashes() {
        assertThatThrownBy(() -> new Garden().positions("{'type': 'biome'}"))
                .isExactlyInstanceOf(GenerationException.class);
    }

    @Test
    void caveAirAloneInASectionReadsAsAir() {
        RegionView level = new Garden().level;
        level.set(MIDDLE, BlockStates.CAVE_AIR);
        assertThat(level.get(MIDDLE)).isEqualTo(BlockStates.AIR);

        level.set(MIDDLE.above(), "stone");
        assertThat(level.get(MIDDLE)).isEqualTo(BlockStates.CAVE_AIR);
    }
}
