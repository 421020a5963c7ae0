package io.github.worldlint.schema.decode;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.FoliagePlacer;
import io.github.worldlint.schema.model.feature.TreeDecorator;
import io.github.worldlint.schema.model.feature.TreeFeature;
import io.github.worldlint.schema.model.feature.TrunkPlacer;
import io.github.worldlint.schema.validate.LibraryTypes;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** Decodes trees and their parts. */
final class TreeDecoder {
    private TreeDecoder() {}

    static TreeFeature tree(FeatureFields f) {
        return new TreeFeature(
                f.at(),
                f.provider("trunk_provider"),
                f.provider("foliage_provider"),
                f.provider("below_trunk_provider"),
                trunk(f.in("trunk_placer")),
                foliage(f.in("foliage_placer")),
                size(f.in("minimum_size")),
                f.has("root_placer") ? roots(f.in("root_placer")) : null,
                f.each("decorators", TreeDecoder::decorator),
                f.flag("ignore_vines"));
    }

    private static TrunkPlacer trunk(FeatureFields written) {
        FeatureFields f = new FeatureFields(LibraryTypes.lowered(written.json()), written.catalogue());
        Id id = f.json().get("type").asId();
        if (!id.isMinecraft()) {
            return new TrunkPlacer(f.integer("base_height"), 0, 0, new TrunkPlacer.Extension(id, (Map<?, ?>)
                    Values.plain(f.json().get("fields"))));
        }
        String type = f.type().replace("_trunk_placer", "");
        TrunkPlacer.Form form = switch (type) {
            case "bending" -> new TrunkPlacer.Bending(f.ints("bend_length"), f.integer("min_height_for_leaves", 1));
            case "upwards_branching" ->
                new TrunkPlacer.UpwardsBranching(
                        f.ints("extra_branch_steps"),
                        f.ints("extra_branch_length"),
                        f.chance("place_branch_per_log_probability"),
                        f.blocks("can_grow_through"));
            case "cherry" ->
                new TrunkPlacer.Cherry(
                        f.ints("branch_count"),
                        f.ints("branch_horizontal_length"),
                        f.in("branch_start_offset_from_top").integer("min_inclusive"),
                        f.in("branch_start_offset_from_top").integer("max_inclusive"),
                        f.ints("branch_end_offset_from_top"));
            case "poplar" -> new TrunkPlacer.Poplar(f.ints("trunk_height_above_branches"), f.ints("branch_amount"));
            default -> Values.word(TrunkPlacer.Plain.class, type);
        };
        return new TrunkPlacer(f.integer("base_height"), f.integer("height_rand_a"), f.integer("height_rand_b"), form);
    }

    private static FoliagePlacer foliage(FeatureFields f) {
        FoliagePlacer.Type type = Values.word(FoliagePlacer.Type.class, f.type().replace("_foliage_placer", ""));
        IntProvider height = switch (type) {
            case ACACIA -> new IntProvider.Constant(f.at(), 0);
            case DARK_OAK -> new IntProvider.Constant(f.at(), 4);
            case SPRUCE -> f.ints("trunk_height");
            case MEGA_PINE -> f.ints("crown_height");
            case RANDOM_SPREAD -> f.ints("foliage_height");
            default -> f.ints("height");
        };
        IntProvider radius = f.ints("radius");
        IntProvider offset = f.ints("offset");
        return switch (type) {
            case CHERRY ->
                new FoliagePlacer(
                        type,
                        radius,
                        offset,
                        height,
                        0,
                        f.chance("wide_bottom_layer_hole_chance"),
                        f.chance("corner_hole_chance"),
                        f.chance("hanging_leaves_chance"),
                        f.chance("hanging_leaves_extension_chance"));
            case POPLAR -> new FoliagePlacer(type, radius, offset, height, 0, f.chance("side_hole_chance"), 0, 0, 0);
            case RANDOM_SPREAD ->
                new FoliagePlacer(type, radius, offset, height, f.integer("leaf_placement_attempts"), 0, 0, 0, 0);
            default -> new FoliagePlacer(type, radius, offset, height, 0, 0, 0, 0, 0);
        };
    }

    private static TreeFeature.Size size(FeatureFields f) {
        boolean hasMiddle = f.type().startsWith("three");
        int upper = f.integer("upper_size", 1);
        return new TreeFeature.Size(
                f.integer("limit", 1),
                hasMiddle ? f.integer("upper_limit", 1) : 0,
                f.integer("lower_size", 0),
                hasMiddle ? f.integer("middle_size", 1) : upper,
                upper,
                f.has("min_clipped_height") ? OptionalInt.of(f.integer("min_clipped_height")) : OptionalInt.empty());
    }

    private static TreeFeature.RootPlacer roots(FeatureFields f) {
        FeatureFields plan = f.in("mangrove_root_placement");
        return new TreeFeature.RootPlacer(
                f.provider("root_provider"),
                f.ints("trunk_offset_y"),
                f.has("above_root_placement") ? aboveRoot(f.in("above_root_placement")) : null,
                plan.blocks("can_grow_through"),
                plan.blocks("muddy_roots_in"),
                plan.provider("muddy_roots_provider"),
                plan.integer("max_root_width"),
                plan.integer("max_root_length"),
                plan.chance("random_skew_chance"));
    }

    private static TreeFeature.AboveRoot aboveRoot(FeatureFields f) {
        return new TreeFeature.AboveRoot(f.provider("above_root_provider"), f.chance("above_root_placement_chance"));
    }

    static TreeDecorator decorator(FeatureFields f) {
        return switch (f.type()) {
            case "trunk_vine" -> new TreeDecorator.TrunkVine();
            case "alter_ground" -> new TreeDecorator.AlterGround(f.provider("provider"));
            case "pale_moss" ->
                new TreeDecorator.PaleMoss(
                        f.at(),
                        f.chance("leaves_probability"),
                        f.chance("trunk_probability"),
                        f.chance("ground_probability"));
            case "place_on_ground" ->
                new TreeDecorator.PlaceOnGround(
                        f.provider("block_state_provider"),
                        f.integer("tries", 128),
                        f.integer("radius", 2),
                        f.integer("height", 1));
            case "attached_to_logs" ->
                new TreeDecorator.AttachedToLogs(f.chance("probability"), f.provider("block_provider"), directions(f));
            case "attached_to_leaves" ->
                new TreeDecorator.AttachedToLeaves(
                        f.chance("probability"),
                        f.provider("block_provider"),
                        directions(f),
                        f.integer("exclusion_radius_xz"),
                        f.integer("exclusion_radius_y"),
                        f.integer("required_empty_blocks"));
            default ->
                new TreeDecorator.ByChance(
                        Values.word(TreeDecorator.ChanceType.class, f.type()), f.chance("probability"));
        };
    }

    private static List<Direction> directions(FeatureFields f) {
        return f.each("directions", item -> Direction.of(item.json().asString()));
    }
}
