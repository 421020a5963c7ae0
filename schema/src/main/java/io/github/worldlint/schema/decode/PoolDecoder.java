package io.github.worldlint.schema.decode;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.structure.PoolElement;
import io.github.worldlint.schema.model.structure.Processor;
import io.github.worldlint.schema.model.structure.ProcessorList;
import io.github.worldlint.schema.model.structure.TemplatePool;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.validate.LibraryTypes;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decodes template pools and processor lists. */
record PoolDecoder(Catalogue catalogue) {
    TemplatePool pool(Json json) {
        return new TemplatePool(
                json.at(),
                Values.holder(Values.part(json, "fallback"), this::pool),
                Values.weighted(Values.part(json, "elements"), "element", this::element));
    }

    PoolElement element(Json written) {
        Json json = LibraryTypes.lowered(written);
        if (json instanceof Json.Unknown unknown) {
            return NodeDecoder.unknown(unknown, catalogue, PoolElement.Unknown::new);
        }
        Location at = json.at();
        String type = json.get("element_type").asId().path();
        return switch (type) {
            case "empty_pool_element" -> new PoolElement.Empty(at);
            case "single_pool_element", "legacy_single_pool_element" ->
                new PoolElement.Single(
                        at,
                        projection(json),
                        Values.ref(json.get("location")),
                        Values.holder(json.get("processors"), this::processors),
                        type.startsWith("legacy"),
                        Values.optional(json, "override_liquid_settings", StructureDecoder::waterlogs));
            case "feature_pool_element" ->
                new PoolElement.OfFeature(
                        at,
                        projection(json),
                        new FeatureDecoder(catalogue).nested(json.get("feature")),
                        catalogue.featureJigsawName().orElse(null));
            case "list_pool_element" ->
                new PoolElement.OfElements(at, projection(json), Values.list(json.get("elements"), this::element));
            default -> throw Values.notValidated(json);
        };
    }

    ProcessorList processors(Json json) {
        return new ProcessorList(json.at(), Values.list(json.find("processors").orElse(json), this::processor));
    }

    Processor processor(Json json) {
        if (json instanceof Json.Unknown unknown) {
            return NodeDecoder.unknown(unknown, catalogue, Processor.Unknown::new);
        }
        Location at = json.at();
        String type = json.get("processor_type").asId().path();
        BlockDecoder blocks = new BlockDecoder(catalogue);
        return switch (type) {
            case "block_age" -> new Processor.BlockAge(at, json.get("mossiness").asFloat());
            case "block_ignore" -> new Processor.BlockIgnore(at, blocks.states(json.get("blocks")));
            case "block_rot" ->
                new Processor.BlockRot(
                        at, json.get("integrity").asFloat(), Values.optional(json, "rottable_blocks", Values::ids));
            case "gravity" ->
                new Processor.Gravity(
                        at,
                        json.find("heightmap").map(Values::heightmap).orElse(Heightmap.WORLD_SURFACE_WG),
                        Values.intOr(json, "offset", 0));
            case "protected_blocks" -> new Processor.ProtectedBlocks(at, Values.ids(json.get("value")));
            case "capped" ->
                new Processor.Capped(at, processor(json.get("delegate")), ProviderDecoder.ints(json.get("limit")));
            case "rule" -> new Processor.Replacing(at, Values.list(json.get("rules"), this::replacement));
            default -> new Processor.Builtin(at, Values.word(Processor.BuiltinType.class, type));
        };
    }

    private static PoolElement.Projection projection(Json json) {
        return Values.word(PoolElement.Projection.class, json.get("projection").asString());
    }

    private Processor.Replacement replacement(Json rule) {
        BlockDecoder blocks = new BlockDecoder(catalogue);
        Optional<Json> modifier = Values.known(rule, "block_entity_modifier");
        return new Processor.Replacement(
                rule.at(),
                blocks.test(rule.get("input_predicate")),
                blocks.test(rule.get("location_predicate")),
                Values.optional(rule, "position_predicate", PoolDecoder::positionTest),
                blocks.state(rule.get("output_state")),
                modifier.map(json -> Values.word(Processor.DataChange.class, Values.type(json)))
                        .orElse(Processor.DataChange.PASSTHROUGH),
                modifier.filter(json -> Values.type(json).equals("append_loot"))
                        .map(json -> json.get("loot_table").asId())
                        .orElse(null));
    }

    private static Processor.@Nullable PositionTest positionTest(Json json) {
        String type = json.get("predicate_type").asId().path();
        return type.equals("always_true")
                ? null
                : new Processor.PositionTest(
                        type.equals("linear_pos")
                                ? "xyz"
                                : json.find("axis").map(Json::asString).orElse("y"),
                        json.find("min_chance").map(Json::asFloat).orElse(0f),
                        json.find("max_chance").map(Json::asFloat).orElse(0f),
                        Values.intOr(json, "min_dist", 0),
                        Values.intOr(json, "max_dist", 0));
    }
}
