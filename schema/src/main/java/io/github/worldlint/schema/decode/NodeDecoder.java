package io.github.worldlint.schema.decode;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.release.Catalogue;
import java.util.List;
import java.util.Optional;

/** Decodes a node of any kind. */
public final class NodeDecoder {
    /** The constructor of a family's {@code Unknown}. */
    @FunctionalInterface
    interface UnknownMaker<T> {
        T make(Location at, Obstacle.Cause cause, List<Node> children);
    }

    private NodeDecoder() {}

    /** Empty for a kind without a model of its own, and for an unknown node of a kind that has only plain fields. */
    public static Optional<Object> decode(NodeKind kind, Json json, Catalogue catalogue) {
        boolean isUnknown = json instanceof Json.Unknown;
        return Optional.ofNullable(
                switch (kind) {
                    case BIOME -> BiomeDecoder.biome(json);
                    case BIOME_SOURCE -> ModelDecoder.biomeSource(json, catalogue);
                    case BLOCK_PREDICATE -> new BlockDecoder(catalogue).predicate(json);
                    case BLOCK_STATE -> isUnknown ? null : new BlockDecoder(catalogue).state(json);
                    case BLOCK_STATE_PROVIDER -> new BlockDecoder(catalogue).provider(json);
                    case CARVER -> CarverDecoder.carver(json);
                    case DENSITY_FUNCTION -> DensityDecoder.function(json);
                    case DIMENSION -> ModelDecoder.dimension(json, catalogue);
                    case DIMENSION_TYPE -> ModelDecoder.dimensionType(json);
                    case FEATURE -> new FeatureDecoder(catalogue).feature(json);
                    case FLOAT_PROVIDER -> ProviderDecoder.floats(json);
                    case HEIGHT_PROVIDER -> ProviderDecoder.heights(json);
                    case INT_PROVIDER -> ProviderDecoder.ints(json);
                    case MATERIAL_CONDITION -> MaterialDecoder.condition(json);
                    case MATERIAL_RULE -> MaterialDecoder.rule(json, catalogue);
                    case MULTI_NOISE_BIOME_SOURCE_PARAMETER_LIST -> isUnknown ? null : ModelDecoder.parameterList(json);
                    case NOISE -> isUnknown ? null : DensityDecoder.noise(json);
                    case NOISE_SETTINGS -> ModelDecoder.noiseSettings(json, catalogue);
                    case PLACED_FEATURE -> new FeatureDecoder(catalogue).placed(json);
                    case PLACEMENT_MODIFIER -> new PlacementDecoder(catalogue).modifier(json);
                    case POOL_ELEMENT -> new PoolDecoder(catalogue).element(json);
                    case PROCESSOR -> new PoolDecoder(catalogue).processor(json);
                    case PROCESSOR_LIST -> new PoolDecoder(catalogue).processors(json);
                    case RULE_TEST -> new BlockDecoder(catalogue).test(json);
                    case SPAWN -> isUnknown ? null : BiomeDecoder.spawn(json);
                    case STRUCTURE -> StructureDecoder.structure(json);
                    case STRUCTURE_PLACEMENT -> StructureDecoder.placement(json, catalogue);
                    case STRUCTURE_SET -> StructureDecoder.structureSet(json, catalogue);
                    case TEMPLATE_POOL -> new PoolDecoder(catalogue).pool(json);
                    case WORLD_PRESET -> ModelDecoder.worldPreset(json, catalogue);
                    default -> null;
                });
    }

    static <T> T unknown(Json.Unknown json, Catalogue catalogue, UnknownMaker<T> maker) {
        List<Node> children = json.parts().stream()
                .flatMap(part -> decode(part.kind(), part.value(), catalogue).stream())
                .filter(Node.class::isInstance)
                .map(Node.class::cast)
                .toList();
        return maker.make(json.at(), UnknownNodes.cause(json), children);
    }
}
