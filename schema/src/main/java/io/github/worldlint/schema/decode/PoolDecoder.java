package io.github.worldlint.schema.decode;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.structure.PoolElement;
import io.github.worldlint.schema.model.structure.Processor;
import io.github.worldlint.schema.model.structure.ProcessorList;
import io.github.worldlint.schema.model.structure.TemplatePool;
import io.github.worldlint.schema.release.Catalogue;

/** Decodes template pools and processor lists. */
record PoolDecoder(Catalogue catalogue) {
    TemplatePool pool(Json json) {
        return new TemplatePool(
                json.at(),
                Values.holder(Values.part(json, "fallback"), this::pool),
                Values.weighted(Values.part(json, "elements"), "element", this::element));
    }

    PoolElement element(Json json) {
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
                        type.startsWith("legacy"));
            case "feature_pool_element" ->
                new PoolElement.OfFeature(
                        at, projection(json), new FeatureDecoder(catalogue).nested(json.get("feature")));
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
            case "rule" ->
                new Processor.Replacing(
                        at,
                        Values.list(
                                json.get("rules"),
                                rule -> new Processor.Replacement(
                                        rule.at(),
                                        blocks.test(rule.get("input_predicate")),
                                        blocks.test(rule.get("location_predicate")),
                                        blocks.state(rule.get("output_state")))));
            default -> new Processor.Builtin(at, Values.word(Processor.BuiltinType.class, type));
        };
    }

    private static PoolElement.Projection projection(Json json) {
        return Values.word(PoolElement.Projection.class, json.get("projection").asString());
    }
}
