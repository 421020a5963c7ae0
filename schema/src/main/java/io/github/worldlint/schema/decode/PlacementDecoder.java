package io.github.worldlint.schema.decode;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.feature.BlockPredicate;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.PlacementModifier;
import io.github.worldlint.schema.release.Catalogue;

/** Decodes placement modifiers. */
record PlacementDecoder(Catalogue catalogue) {
    PlacementModifier modifier(Json json) {
        if (json instanceof Json.Unknown unknown) {
            return NodeDecoder.unknown(unknown, catalogue, PlacementModifier.Unknown::new);
        }
        Location at = json.at();
        return switch (Values.type(json)) {
            case "in_square" -> new PlacementModifier.InSquare(at);
            case "offset" -> new PlacementModifier.Offset(at, ints(json, "x"), ints(json, "y"), ints(json, "z"));
            case "fixed_placement" ->
                new PlacementModifier.FixedPlacement(at, Values.list(json.get("positions"), Values::coordinates));
            case "height_range" -> new PlacementModifier.HeightRange(at, ProviderDecoder.heights(json.get("height")));
            case "heightmap" -> new PlacementModifier.OnHeightmap(at, Values.heightmap(json.get("heightmap")));
            case "environment_scan" ->
                new PlacementModifier.EnvironmentScan(
                        at,
                        Values.word(
                                Direction.class, json.get("direction_of_search").asString()),
                        json.get("max_steps").asInt(),
                        predicate(json.get("target_condition")),
                        Values.optional(json, "allowed_search_condition", this::predicate));
            case "randomly_selected" ->
                new PlacementModifier.RandomlySelected(at, Values.list(json.get("placements"), this::modifier));
            case "rarity_filter" ->
                new PlacementModifier.RarityFilter(at, json.get("chance").asInt());
            case "random_chance" ->
                new PlacementModifier.RandomChance(at, json.get("chance").asFloat());
            case "block_predicate_filter" ->
                new PlacementModifier.BlockPredicateFilter(at, predicate(json.get("predicate")));
            case "surface_relative_threshold_filter" ->
                new PlacementModifier.SurfaceRelativeThresholdFilter(
                        at,
                        Values.heightmap(json.get("heightmap")),
                        Values.intOr(json, "min_inclusive", Integer.MIN_VALUE),
                        Values.intOr(json, "max_inclusive", Integer.MAX_VALUE));
            case "surface_water_depth_filter" ->
                new PlacementModifier.SurfaceWaterDepthFilter(
                        at, json.get("max_water_depth").asInt());
            case "biome" -> new PlacementModifier.BiomeFilter(at);
            default -> multiplier(json);
        };
    }

    /** The types that make several positions of one. */
    private PlacementModifier multiplier(Json json) {
        Location at = json.at();
        return switch (Values.type(json)) {
            case "count" -> new PlacementModifier.Count(at, ints(json, "count"));
            case "count_on_every_layer" -> new PlacementModifier.CountOnEveryLayer(at, ints(json, "count"));
            case "noise_based_count" ->
                new PlacementModifier.NoiseBasedCount(
                        at,
                        json.get("noise_to_count_ratio").asInt(),
                        json.get("noise_factor").asDouble(),
                        json.find("noise_offset").map(Json::asDouble).orElse(0.0));
            case "noise_threshold_count" ->
                new PlacementModifier.NoiseThresholdCount(
                        at,
                        json.get("noise_level").asDouble(),
                        json.get("below_noise").asInt(),
                        json.get("above_noise").asInt());
            case "cuboid" ->
                new PlacementModifier.Cuboid(
                        at,
                        ints(json, "xz_size"),
                        ints(json, "y_size"),
                        json.find("include_edges").map(Json::asBoolean).orElse(true),
                        json.find("include_interior").map(Json::asBoolean).orElse(true),
                        catalogue.release().isBefore(Release.V26_4) ? 1 : 0);
            case "carving_mask" ->
                new PlacementModifier.CarvingMask(
                        at, json.get("step").asString().equals("liquid"));
            default -> throw Values.notValidated(json);
        };
    }

    private static IntProvider ints(Json json, String key) {
        return ProviderDecoder.ints(json.get(key));
    }

    private BlockPredicate predicate(Json json) {
        return new BlockDecoder(catalogue).predicate(json);
    }
}
