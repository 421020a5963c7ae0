package io.github.worldlint.schema.decode;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.feature.BlockPredicate;
import io.github.worldlint.schema.model.feature.BuiltFeature;
import io.github.worldlint.schema.model.feature.CaveFeature;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.GroundFeature;
import io.github.worldlint.schema.model.feature.NetherFeature;
import io.github.worldlint.schema.model.feature.WrittenState;
import io.github.worldlint.schema.model.structure.Rotation;
import io.github.worldlint.schema.release.Catalogue;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Decodes the features that do not grow. Each family's method gives null for a type of another. */
final class GroundDecoder {
    private GroundDecoder() {}

    static @Nullable Feature ground(FeatureFields f) {
        Location at = f.at();
        return switch (f.type()) {
            case "ore", "scattered_ore" ->
                new GroundFeature.Ore(
                        at,
                        f.type().startsWith("scattered"),
                        targets(f),
                        f.integer("size"),
                        f.chance("discard_chance_on_air_exposure"));
            case "replace_single_block" -> new GroundFeature.ReplaceSingleBlock(at, targets(f));
            case "disk" ->
                new GroundFeature.Disk(
                        at,
                        f.provider("state_provider"),
                        f.predicate("target"),
                        f.ints("radius"),
                        f.integer("half_height"));
            case "block_blob" -> new GroundFeature.BlockBlob(at, f.state("state"), f.predicate("can_place_on"));
            case "underwater_magma" ->
                new GroundFeature.UnderwaterMagma(
                        at,
                        f.integer("floor_search_range"),
                        f.integer("placement_radius_around_floor"),
                        f.chance("placement_probability_per_valid_position"));
            case "fill_layer" -> new GroundFeature.FillLayer(at, f.state("state"), f.integer("height"));
            case "spring_feature" ->
                new GroundFeature.Spring(
                        at,
                        fluidBlock(f.json().get("state"), f.catalogue()),
                        f.blocks("valid_blocks"),
                        f.flag("requires_block_below", true),
                        f.integer("rock_count", 4),
                        f.integer("hole_count", 1));
            case "lake" ->
                new GroundFeature.Lake(
                        at,
                        f.provider("fluid"),
                        f.provider("barrier"),
                        f.predicate("can_place_feature"),
                        f.predicate("can_replace_with_air_or_fluid"),
                        f.predicate("can_replace_with_barrier"));
            case "spike" ->
                new GroundFeature.Spike(at, f.state("state"), f.predicate("can_place_on"), f.predicate("can_replace"));
            case "iceberg" -> new GroundFeature.Iceberg(at, f.state("state"));
            default -> null;
        };
    }

    static @Nullable Feature cave(FeatureFields f) {
        Location at = f.at();
        return switch (f.type()) {
            case "geode" -> geode(f);
            case "speleothem" ->
                new CaveFeature.Speleothem(
                        at,
                        speleothemBlocks(f),
                        f.chance("chance_of_taller_generation", 0.2f),
                        f.chance("chance_of_directional_spread", 0.7f),
                        f.chance("chance_of_spread_radius2", 0.5f),
                        f.chance("chance_of_spread_radius3", 0.5f));
            case "speleothem_cluster" ->
                new CaveFeature.SpeleothemCluster(
                        at,
                        speleothemBlocks(f),
                        f.integer("floor_to_ceiling_search_range"),
                        f.ints("height"),
                        f.ints("radius"),
                        f.ints("speleothem_block_layer_thickness"),
                        f.floats("density"),
                        f.floats("wetness"),
                        f.chance("chance_of_speleothem_at_max_distance_from_center"),
                        f.integer("max_distance_from_edge_affecting_chance_of_speleothem"),
                        f.integer("max_stalagmite_stalactite_height_diff"),
                        f.integer("height_deviation"),
                        f.integer("max_distance_from_center_affecting_height_bias"));
            case "large_dripstone", "large_speleothem" ->
                new CaveFeature.LargeDripstone(
                        at,
                        f.blocks("replaceable_blocks"),
                        f.integer("floor_to_ceiling_search_range", 30),
                        f.ints("column_radius"),
                        f.floats("height_scale"),
                        f.chance("max_column_radius_to_cave_height_ratio"),
                        f.floats("stalactite_bluntness"),
                        f.floats("stalagmite_bluntness"),
                        f.floats("wind_speed"),
                        f.integer("min_radius_for_wind"),
                        f.chance("min_bluntness_for_wind"));
            case "sculk_patch" ->
                new CaveFeature.SculkPatch(
                        at,
                        f.integer("charge_count"),
                        f.integer("amount_per_charge"),
                        f.integer("spread_attempts"),
                        f.integer("growth_rounds"),
                        f.integer("spread_rounds"),
                        f.catalogue().release().isBefore(Release.V26_3)
                                ? new CaveFeature.SculkExtras(f.chance("catalyst_chance"), f.ints("extra_rare_growths"))
                                : null);
            default -> null;
        };
    }

    static @Nullable Feature nether(FeatureFields f) {
        Location at = f.at();
        return switch (f.type()) {
            case "delta_feature" ->
                new NetherFeature.Delta(at, f.state("contents"), f.state("rim"), f.ints("size"), f.ints("rim_size"));
            case "netherrack_replace_blobs" ->
                new NetherFeature.ReplaceBlobs(at, f.state("target"), f.state("state"), f.ints("radius"));
            case "stepped_column_cluster" ->
                new NetherFeature.SteppedColumnCluster(
                        at,
                        f.provider("block"),
                        f.predicate("can_replace"),
                        f.predicate("continue_through"),
                        f.blocks("cannot_place_on"),
                        f.ints("column_count"),
                        f.ints("cluster_reach"),
                        f.ints("column_reach"),
                        f.ints("height"));
            case "single_block_pillar" ->
                new NetherFeature.SingleBlockPillar(
                        at,
                        f.provider("block"),
                        f.direction("direction"),
                        f.has("can_replace") ? f.predicate("can_replace") : new BlockPredicate.True(at),
                        f.chance("chance_to_continue", 1),
                        f.has("cap_feature") ? f.placed("cap_feature") : null);
            case "projected_random_patchy_square" ->
                new NetherFeature.PatchySquare(
                        at,
                        f.provider("block"),
                        f.predicate("project_through"),
                        f.ints("size"),
                        f.integer("max_projection_height"));
            case "random_neighbor_spread" ->
                new NetherFeature.NeighborSpread(
                        at,
                        f.provider("block"),
                        f.blocks("accepted_neighbors"),
                        f.predicate("can_replace"),
                        f.ints("attempts"),
                        f.ints("xz_offset"),
                        f.ints("y_offset"));
            default -> null;
        };
    }

    static @Nullable Feature built(FeatureFields f) {
        Location at = f.at();
        return switch (f.type()) {
            case "template" ->
                new BuiltFeature.FromTemplate(
                        at,
                        Values.weighted(f.json().get("templates"), "data", GroundDecoder::templateChoice),
                        f.has("processors") ? f.processors("processors") : null);
            case "fossil" ->
                new BuiltFeature.Fossil(
                        at,
                        Values.list(f.json().get("fossil_structures"), Values::ref),
                        Values.list(f.json().get("overlay_structures"), Values::ref),
                        f.processors("fossil_processors"),
                        f.processors("overlay_processors"),
                        f.integer("max_empty_corners_allowed"));
            case "end_spike" ->
                new BuiltFeature.EndSpike(
                        at,
                        f.each(
                                "spikes",
                                spike -> new BuiltFeature.Pillar(
                                        spike.integer("centerX", 0),
                                        spike.integer("centerZ", 0),
                                        spike.integer("radius", 0),
                                        spike.integer("height", 0),
                                        spike.flag("guarded"))),
                        f.flag("crystal_invulnerable"),
                        f.position("crystal_beam_target"));
            case "end_gateway" -> new BuiltFeature.EndGateway(at, f.position("exit"), f.flag("exact"));
            case "end_podium" -> new BuiltFeature.EndPodium(at, f.flag("active"));
            default -> null;
        };
    }

    private static List<GroundFeature.OreTarget> targets(FeatureFields f) {
        return f.each(
                "targets",
                entry -> new GroundFeature.OreTarget(
                        new BlockDecoder(f.catalogue()).test(entry.json().get("target")), entry.state("state")));
    }

    /** A source is level 0, whatever {@code falling} says. */
    private static WrittenState fluidBlock(Json state, Catalogue catalogue) {
        String fluid =
                (state instanceof Json.Str ? state : state.get("id")).asId().path();
        SortedMap<String, String> properties = new TreeMap<>();
        if (fluid.startsWith("flowing_")
                || (catalogue.mechanics().hasOneIdPerFluid()
                        && property(state, "source").equals(Optional.of("false")))) {
            int amount = Integer.parseInt(property(state, "level")
                    .filter(level -> level.matches("[1-8]"))
                    .orElse("1"));
            properties.put(
                    "level",
                    Integer.toString(8 - amount + (property(state, "falling").equals(Optional.of("false")) ? 0 : 8)));
        } else if (!fluid.equals("empty")) {
            properties.put("level", "0");
        }
        return new WrittenState(
                state.at(),
                new BlockState(
                        Id.minecraft(fluid.equals("empty") ? "air" : fluid.replace("flowing_", "")),
                        Collections.unmodifiableSortedMap(properties)));
    }

    private static Optional<String> property(Json state, String name) {
        return state.find("properties")
                .flatMap(given -> given.find(name))
                .filter(Json.Str.class::isInstance)
                .map(Json::asString);
    }

    private static CaveFeature.SpeleothemBlocks speleothemBlocks(FeatureFields f) {
        return new CaveFeature.SpeleothemBlocks(
                f.state("base_block"), f.state("pointed_block"), f.blocks("replaceable_blocks"));
    }

    private static Feature geode(FeatureFields f) {
        FeatureFields blocks = f.in("blocks");
        FeatureFields layers = f.in("layers");
        FeatureFields crack = f.in("crack");
        return new CaveFeature.Geode(
                f.at(),
                new CaveFeature.GeodeBlocks(
                        blocks.provider("filling_provider"),
                        blocks.provider("inner_layer_provider"),
                        blocks.provider("alternate_inner_layer_provider"),
                        blocks.provider("middle_layer_provider"),
                        blocks.provider("outer_layer_provider"),
                        new BlockDecoder(f.catalogue()).states(blocks.json().get("inner_placements")),
                        blocks.blocks("cannot_replace"),
                        blocks.blocks("invalid_blocks")),
                new CaveFeature.GeodeLayers(
                        layers.number("filling", 1.7),
                        layers.number("inner_layer", 2.2),
                        layers.number("middle_layer", 3.2),
                        layers.number("outer_layer", 4.2)),
                new CaveFeature.GeodeCrack(
                        crack.number("generate_crack_chance", 1),
                        crack.number("base_crack_size", 2),
                        crack.integer("crack_point_offset", 2)),
                f.integer("invalid_blocks_threshold"),
                f.number("use_potential_placements_chance", 0.35),
                f.number("use_alternate_layer0_chance", 0),
                f.number("noise_multiplier", 0.05),
                f.flag("placements_require_layer0_alternate", true),
                f.ints("outer_wall_distance", 4, 5),
                f.ints("distribution_points", 3, 4),
                f.ints("point_offset", 1, 2),
                f.integer("min_gen_offset", -16),
                f.integer("max_gen_offset", 16));
    }

    private static BuiltFeature.TemplateChoice templateChoice(Json json) {
        return new BuiltFeature.TemplateChoice(
                Values.ref(json.get("id")),
                json.find("rotations")
                        .map(list -> Values.list(
                                list,
                                name -> Values.word(
                                        Rotation.class, name.asString().replace("180", "clockwise_180"))))
                        .orElse(Rotation.ALL));
    }
}
