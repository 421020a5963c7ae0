package io.github.worldlint.schema.decode;

import static io.github.worldlint.schema.decode.Values.anchor;
import static io.github.worldlint.schema.decode.Values.blockState;
import static io.github.worldlint.schema.decode.Values.flag;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.MaterialCondition;
import io.github.worldlint.schema.model.MaterialRule;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.validate.LibraryTypes;
import java.util.List;

/** Decodes validated material rules and conditions. */
public final class MaterialDecoder {
    private MaterialDecoder() {}

    public static MaterialRule rule(Json written, Catalogue catalogue) {
        Json json = LibraryTypes.lowered(written);
        Location at = json.at();
        Json.Unknown unknown = UnknownNodes.find(json, "result_state", "ore_block", "raw_ore_block", "filler_block");
        if (unknown != null) {
            return new MaterialRule.Unknown(
                    at,
                    UnknownNodes.cause(unknown),
                    UnknownNodes.parts(unknown, NodeKind.MATERIAL_RULE, part -> rule(part, catalogue)));
        }
        if (json instanceof Json.Str) {
            return new MaterialRule.Reference(at, json.asId());
        }
        return switch (Values.type(json)) {
            case "block" -> new MaterialRule.Block(at, blockState(json.get("result_state"), catalogue));
            case "sequence" ->
                new MaterialRule.Sequence(at, Values.list(json.get("sequence"), rule -> rule(rule, catalogue)));
            case "condition" ->
                new MaterialRule.Condition(at, condition(json.get("if_true")), rule(json.get("then_run"), catalogue));
            case "bandlands" -> new MaterialRule.Bandlands(at);
            case "base_of_bands" -> baseOf(json.get("bands"), at, catalogue);
            case "ore_vein" ->
                new MaterialRule.OreVein(
                        at,
                        blockState(json.get("ore_block"), catalogue),
                        blockState(json.get("raw_ore_block"), catalogue),
                        blockState(json.get("filler_block"), catalogue),
                        json.get("raw_ore_chance").asFloat(),
                        DensityDecoder.child(json, "density"),
                        DensityDecoder.child(json, "richness"),
                        DensityDecoder.child(json, "filler_gap"));
            default -> throw Values.notValidated(json);
        };
    }

    /** @param bands their file, which only the model of a whole stack has in place of its id */
    private static MaterialRule baseOf(Json bands, Location at, Catalogue catalogue) {
        return bands.find("base")
                .filter(Values::isWhole)
                .<MaterialRule>map(base -> new MaterialRule.Block(at, blockState(base, catalogue)))
                .orElseGet(() -> new MaterialRule.Unknown(at, Obstacle.Cause.MOD_CONTENT, List.of()));
    }

    public static MaterialCondition condition(Json written) {
        Json json = LibraryTypes.lowered(written);
        Location at = json.at();
        Json.Unknown unknown =
                UnknownNodes.find(json, "biome_is", "noise", "anchor", "true_at_and_below", "false_at_and_above");
        if (unknown != null) {
            return new MaterialCondition.Unknown(
                    at,
                    UnknownNodes.cause(unknown),
                    UnknownNodes.parts(unknown, NodeKind.MATERIAL_CONDITION, MaterialDecoder::condition));
        }
        if (json instanceof Json.Str) {
            return new MaterialCondition.Reference(at, json.asId());
        }
        return switch (Values.type(json)) {
            case "biome" -> new MaterialCondition.InBiome(at, Values.biomes(json.get("biome_is")));
            case "noise_threshold" ->
                new MaterialCondition.NoiseThreshold(
                        at,
                        Values.ref(json.get("noise")),
                        json.get("min_threshold").asDouble(),
                        json.get("max_threshold").asDouble(),
                        flag(json, "is_3d"));
            case "vertical_gradient" ->
                new MaterialCondition.VerticalGradient(
                        at,
                        json.get("random_name").asId(),
                        anchor(json.get("true_at_and_below")),
                        anchor(json.get("false_at_and_above")));
            case "y_above" ->
                new MaterialCondition.YAbove(
                        at,
                        anchor(json.get("anchor")),
                        json.get("surface_depth_multiplier").asInt(),
                        flag(json, "add_stone_depth"));
            case "water" ->
                new MaterialCondition.Water(
                        at,
                        json.get("offset").asInt(),
                        json.get("surface_depth_multiplier").asInt(),
                        flag(json, "add_stone_depth"));
            case "stone_depth" ->
                new MaterialCondition.StoneDepth(
                        at,
                        json.get("offset").asInt(),
                        flag(json, "add_surface_depth"),
                        json.get("secondary_depth_range").asInt(),
                        Values.word(
                                MaterialCondition.SurfaceType.class,
                                json.get("surface_type").asString()));
            case "temperature" -> new MaterialCondition.Temperature(at);
            case "steep" -> new MaterialCondition.Steep(at);
            case "slope" ->
                new MaterialCondition.Slope(
                        at,
                        Values.word(
                                MaterialCondition.Slope.Measure.class,
                                json.get("measure").asString()),
                        Values.intOr(json, "min", Integer.MIN_VALUE),
                        Values.intOr(json, "max", Integer.MAX_VALUE));
            case "all_of", "any_of" ->
                new MaterialCondition.Joined(
                        at,
                        Values.type(json).equals("all_of"),
                        Values.list(json.get("conditions"), MaterialDecoder::condition));
            case "density_within" ->
                new MaterialCondition.DensityWithin(
                        at,
                        DensityDecoder.child(json, "function"),
                        json.find("min").map(Json::asFloat).orElse(Float.NEGATIVE_INFINITY),
                        json.find("max").map(Json::asFloat).orElse(Float.POSITIVE_INFINITY));
            case "hole" -> new MaterialCondition.Hole(at);
            case "above_preliminary_surface" -> new MaterialCondition.AbovePreliminarySurface(at);
            case "not" -> new MaterialCondition.Not(at, condition(json.get("invert")));
            default -> throw Values.notValidated(json);
        };
    }
}
