package io.github.worldlint.schema.decode;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.validate.LibraryTypes;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decodes features and placed features. */
record FeatureDecoder(Catalogue catalogue) {
    private interface Family {
        /** Null for a type of another family. */
        @Nullable
        Feature decode(FeatureFields fields);
    }

    private static final List<Family> FAMILIES = List.of(
            PlantDecoder::plant,
            GroundDecoder::ground,
            GroundDecoder::cave,
            GroundDecoder::nether,
            GroundDecoder::built,
            PlantDecoder::retired);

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

    Feature feature(Json written) {
        Json json = LibraryTypes.lowered(written);
        if (json instanceof Json.Unknown unknown) {
            return NodeDecoder.unknown(unknown, catalogue, Feature.Unknown::new);
        }
        Location at = json.at();
        if (!json.get("type").asId().isMinecraft()) {
            return new Feature.Extension(at, json.get("type").asId(), feature(json.get("like")));
        }
        String type = Values.type(json);
        // Only the fields of these are known. Of dripstone, a large speleothem is taken to be what it was before.
        if (type.equals("crevasse")
                || (type.equals("large_speleothem")
                        && !Nodes.name(json.get("base_block"), "id").equals("dripstone_block"))) {
            return new Feature.Builtin(at, Feature.BuiltinType.NO_OP);
        }
        FeatureFields fields = new FeatureFields(json, catalogue);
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
            // Lowering leaves a patch only if its placed feature is faulty.
            case "random_patch", "flower", "no_bonemeal_flower" ->
                new Feature.Unknown(at, Obstacle.Cause.FAULTY, List.of());
            case "no_op",
                    "blue_ice",
                    "bonus_chest",
                    "chorus_plant",
                    "end_island",
                    "end_platform",
                    "freeze_top_layer",
                    "monster_room",
                    "vines",
                    "void_start_platform" -> new Feature.Builtin(at, Values.word(Feature.BuiltinType.class, type));
            default ->
                FAMILIES.stream()
                        .flatMap(family -> Stream.ofNullable(family.decode(fields)))
                        .findFirst()
                        .orElseThrow(() -> Values.notValidated(json));
        };
    }
}
