package io.github.worldlint.schema.decode;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.PlantFeature;
import io.github.worldlint.schema.model.feature.RetiredFeature;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decodes the features that grow. Each method gives null for a type of another family. */
final class PlantDecoder {
    private PlantDecoder() {}

    static @Nullable Feature plant(FeatureFields f) {
        Location at = f.at();
        String type = f.type();
        return switch (type) {
            case "tree" -> TreeDecoder.tree(f);
            case "simple_block" -> new PlantFeature.SimpleBlock(at, f.provider("to_place"), f.flag("schedule_tick"));
            case "block_column" ->
                new PlantFeature.BlockColumn(
                        at,
                        f.each(
                                "layers",
                                layer ->
                                        new PlantFeature.ColumnLayer(layer.ints("height"), layer.provider("provider"))),
                        f.direction("direction"),
                        f.predicate("allowed_placement"),
                        f.flag("prioritize_tip"));
            case "block_pile" -> new PlantFeature.BlockPile(at, f.provider("state_provider"));
            case "vegetation_patch", "waterlogged_vegetation_patch" -> patch(f);
            case "fallen_tree" ->
                new PlantFeature.FallenTree(
                        at,
                        f.provider("trunk_provider"),
                        f.ints("log_length"),
                        f.each("stump_decorators", TreeDecoder::decorator),
                        f.each("log_decorators", TreeDecoder::decorator));
            case "huge_brown_mushroom", "huge_red_mushroom" ->
                new PlantFeature.HugeMushroom(
                        at,
                        type.equals("huge_red_mushroom"),
                        f.provider("cap_provider"),
                        f.provider("stem_provider"),
                        f.predicate("can_place_on"),
                        f.integer("foliage_radius", 2));
            case "huge_fungus" ->
                new PlantFeature.HugeFungus(
                        at,
                        f.state("valid_base_block"),
                        f.state("stem_state"),
                        f.state("hat_state"),
                        f.state("decor_state"),
                        f.predicate("replaceable_blocks"),
                        f.flag("planted"));
            case "bamboo" -> new PlantFeature.Bamboo(at, f.chance("probability"));
            case "multiface_growth" -> growth(f);
            case "root_system" -> rootSystem(f);
            case "coral_claw", "coral_tree" ->
                new PlantFeature.Coral(at, type.equals("coral_claw"), f.has("feature") ? f.placed("feature") : null);
            default -> null;
        };
    }

    static @Nullable Feature retired(FeatureFields f) {
        Location at = f.at();
        return switch (f.type()) {
            case "basalt_pillar", "coral_mushroom", "desert_well", "glowstone_blob", "kelp", "weeping_vines" ->
                new RetiredFeature.Fixed(at, Values.word(RetiredFeature.FixedType.class, f.type()));
            case "basalt_columns" -> new RetiredFeature.BasaltColumns(at, f.ints("reach"), f.ints("height"));
            case "nether_forest_vegetation" ->
                new RetiredFeature.NetherForestVegetation(
                        at, f.provider("state_provider"), f.integer("spread_width"), f.integer("spread_height"));
            case "twisting_vines" ->
                new RetiredFeature.TwistingVines(
                        at, f.integer("spread_width"), f.integer("spread_height"), f.integer("max_height"));
            case "seagrass" -> new RetiredFeature.Seagrass(at, f.chance("probability"));
            case "sea_pickle" -> new RetiredFeature.SeaPickle(at, f.ints("count"));
            default -> null;
        };
    }

    private static Feature patch(FeatureFields f) {
        return new PlantFeature.VegetationPatch(
                f.at(),
                f.type().startsWith("waterlogged"),
                f.blocks("replaceable"),
                f.provider("ground_state"),
                f.placed("vegetation_feature"),
                f.json().get("surface").asString().equals("floor") ? Direction.DOWN : Direction.UP,
                f.ints("depth"),
                f.integer("vertical_range"),
                f.ints("xz_radius"),
                f.chance("extra_bottom_block_chance"),
                f.chance("extra_edge_column_chance"),
                f.chance("vegetation_chance"));
    }

    private static Feature growth(FeatureFields f) {
        List<Direction> directions = new ArrayList<>();
        if (f.flag("can_place_on_ceiling")) {
            directions.add(Direction.UP);
        }
        if (f.flag("can_place_on_floor")) {
            directions.add(Direction.DOWN);
        }
        if (f.flag("can_place_on_wall")) {
            directions.addAll(Direction.SIDES);
        }
        return new PlantFeature.MultifaceGrowth(
                f.at(),
                f.json().get("block").asId(),
                f.blocks("can_be_placed_on"),
                f.chance("chance_of_spreading", 0.5f),
                List.copyOf(directions));
    }

    private static Feature rootSystem(FeatureFields f) {
        return new PlantFeature.RootSystem(
                f.at(),
                f.placed("feature"),
                f.predicate("allowed_tree_position"),
                f.integer("required_vertical_space_for_tree"),
                f.integer("allowed_vertical_water_for_tree"),
                f.integer("level_test_distance"),
                f.integer("max_level_deviation"),
                f.integer("root_column_max_height"),
                f.blocks("root_replaceable"),
                roots(f, "root"),
                roots(f, "hanging_root"),
                f.integer("hanging_roots_vertical_span"));
    }

    private static PlantFeature.Roots roots(FeatureFields f, String prefix) {
        return new PlantFeature.Roots(
                f.provider(prefix + "_state_provider"),
                f.integer(prefix + "_radius"),
                f.integer(prefix + "_placement_attempts"));
    }
}
