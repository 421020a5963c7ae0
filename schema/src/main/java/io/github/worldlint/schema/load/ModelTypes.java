package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.decode.BiomeDecoder;
import io.github.worldlint.schema.decode.NodeDecoder;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.BiomeSpawns;
import io.github.worldlint.schema.model.Carver;
import io.github.worldlint.schema.model.ClimatePreset;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.DimensionType;
import io.github.worldlint.schema.model.MaterialCondition;
import io.github.worldlint.schema.model.MaterialRule;
import io.github.worldlint.schema.model.NoiseParameters;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.StructureSet;
import io.github.worldlint.schema.model.WorldPreset;
import io.github.worldlint.schema.model.feature.BiomeFeatures;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.model.feature.StateProvider;
import io.github.worldlint.schema.model.structure.ProcessorList;
import io.github.worldlint.schema.model.structure.TemplatePool;
import io.github.worldlint.schema.release.Catalogue;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The models of whole documents: which registry each is of, and how it is decoded. */
final class ModelTypes {
    static final Map<Class<?>, Registry> REGISTRIES = Map.ofEntries(
            Map.entry(Biome.class, Registry.BIOME),
            Map.entry(BiomeFeatures.class, Registry.BIOME),
            Map.entry(BiomeSpawns.class, Registry.BIOME),
            Map.entry(Carver.class, Registry.CARVER),
            Map.entry(ClimatePreset.class, Registry.MULTI_NOISE_BIOME_SOURCE_PARAMETER_LIST),
            Map.entry(DensityFunction.class, Registry.DENSITY_FUNCTION),
            Map.entry(Dimension.class, Registry.DIMENSION),
            Map.entry(DimensionType.class, Registry.DIMENSION_TYPE),
            Map.entry(Feature.class, Registry.FEATURE),
            Map.entry(MaterialCondition.class, Registry.MATERIAL_CONDITION),
            Map.entry(MaterialRule.class, Registry.MATERIAL_RULE),
            Map.entry(NoiseParameters.class, Registry.NOISE),
            Map.entry(NoiseSettings.class, Registry.NOISE_SETTINGS),
            Map.entry(PlacedFeature.class, Registry.PLACED_FEATURE),
            Map.entry(ProcessorList.class, Registry.PROCESSOR_LIST),
            Map.entry(StateProvider.class, Registry.BLOCK_STATE_PROVIDER),
            Map.entry(Structure.class, Registry.STRUCTURE),
            Map.entry(StructureSet.class, Registry.STRUCTURE_SET),
            Map.entry(TemplatePool.class, Registry.TEMPLATE_POOL),
            Map.entry(WorldPreset.class, Registry.WORLD_PRESET));

    private ModelTypes() {}

    static Key key(Class<?> type, Id id) {
        return Key.of(Objects.requireNonNull(REGISTRIES.get(type)), id);
    }

    /** Empty if nothing of a faulty document is left to decode. */
    static Optional<Object> decode(Class<?> type, Json json, Catalogue catalogue) {
        if (type == BiomeFeatures.class) {
            return Optional.of(BiomeDecoder.features(json, catalogue));
        } else if (type == BiomeSpawns.class) {
            return Optional.of(BiomeDecoder.spawns(json));
        }
        return NodeDecoder.decode(
                NodeKind.valueOf(Objects.requireNonNull(REGISTRIES.get(type)).name()), json, catalogue);
    }
}
