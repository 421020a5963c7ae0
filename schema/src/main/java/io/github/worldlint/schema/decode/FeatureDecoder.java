package io.github.worldlint.schema.decode;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.validate.Shape;
import io.github.worldlint.schema.validate.Shapes;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Decodes features and placed features. */
record FeatureDecoder(Catalogue catalogue) {
    private static final Set<NodeKind> PARTS_OF_TREES =
            EnumSet.of(NodeKind.TRUNK_PLACER, NodeKind.FOLIAGE_PLACER, NodeKind.ROOT_PLACER, NodeKind.TREE_DECORATOR);

    PlacedFeature placed(Json json) {
        return new PlacedFeature(
                json.at(),
                holder(Values.part(json, "feature")),
                Values.list(Values.part(json, "placement"), new PlacementDecoder(catalogue)::modifier));
    }

    /** An unknown feature keeps its children, which an unknown holder would lose. */
    private Holder<Feature> holder(Json json) {
        return json instanceof Json.Str
                ? new Holder.Named<>(json.at(), json.asId())
                : new Holder.Inline<>(json.at(), feature(json));
    }

    Holder<PlacedFeature> nested(Json json) {
        return Values.holder(json, this::placed);
    }

    Feature feature(Json json) {
        if (json instanceof Json.Unknown unknown) {
            return NodeDecoder.unknown(unknown, catalogue, Feature.Unknown::new);
        }
        Location at = json.at();
        String type = Values.type(json);
        BlockDecoder blocks = new BlockDecoder(catalogue);
        return switch (type) {
            case "random_selector" ->
                new Feature.RandomSelector(
                        at,
                        Values.list(
                                json.get("features"),
                                entry -> new Feature.Chance(
                                        nested(entry.get("feature")),
                                        entry.get("chance").asFloat())),
                        nested(json.get("default")));
            case "random_boolean_selector" ->
                new Feature.RandomBooleanSelector(
                        at, nested(json.get("feature_true")), nested(json.get("feature_false")));
            case "weighted_random_selector" ->
                new Feature.WeightedRandomSelector(at, Values.weighted(json.get("features"), "data", this::nested));
            case "simple_random_selector", "sequence", "overlay" ->
                new Feature.Group(
                        at,
                        Values.word(Feature.GroupType.class, type),
                        Values.holderSet(json.get("features"), this::placed));
            case "speleothem", "speleothem_cluster" ->
                new Feature.Speleothem(
                        at,
                        type.endsWith("cluster"),
                        blocks.state(json.get("base_block")),
                        blocks.state(json.get("pointed_block")));
            default -> new Feature.Other(at, Id.minecraft(type), contents(json));
        };
    }

    /** The newest schemas tell which fields hold nodes. Of the types that they lack, only one holds any. */
    private Feature.Contents contents(Json json) {
        List<Json.Part> parts = new ArrayList<>();
        if (Values.type(json).equals("nether_forest_vegetation")) {
            parts.add(new Json.Part(NodeKind.BLOCK_STATE_PROVIDER, json.get("state_provider")));
        }
        gather(Shapes.of(Release.newest()).node(NodeKind.FEATURE), json, parts);
        BlockDecoder blocks = new BlockDecoder(catalogue);
        return new Feature.Contents(
                decode(parts, NodeKind.PLACED_FEATURE, this::nested),
                decode(parts, NodeKind.BLOCK_STATE_PROVIDER, blocks::provider),
                decode(parts, NodeKind.BLOCK_STATE, blocks::state),
                decode(parts, NodeKind.BLOCK_PREDICATE, blocks::predicate),
                decode(parts, NodeKind.RULE_TEST, blocks::test));
    }

    private static void gather(Shape shape, Json json, List<Json.Part> parts) {
        for (Shape.Child child : shape.children(json)) {
            NodeKind kind = child.shape().kind(child.value()).orElse(null);
            if (kind != null && !PARTS_OF_TREES.contains(kind)) {
                parts.add(new Json.Part(kind, child.value()));
            } else {
                gather(child.shape(), child.value(), parts);
            }
        }
    }

    private static <T> List<T> decode(List<Json.Part> parts, NodeKind kind, Function<Json, T> decoder) {
        return parts.stream()
                .filter(part -> part.kind() == kind)
                .map(part -> decoder.apply(part.value()))
                .toList();
    }
}
