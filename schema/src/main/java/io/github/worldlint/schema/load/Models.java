package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.decode.DensityDecoder;
import io.github.worldlint.schema.decode.MaterialDecoder;
import io.github.worldlint.schema.decode.ModelDecoder;
import io.github.worldlint.schema.decode.StructureDecoder;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.Carver;
import io.github.worldlint.schema.model.ClimatePreset;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.DimensionType;
import io.github.worldlint.schema.model.MaterialCondition;
import io.github.worldlint.schema.model.MaterialRule;
import io.github.worldlint.schema.model.NoiseParameters;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.StructureSet;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.model.WorldPreset;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.pack.Tags;
import io.github.worldlint.schema.release.MissingGameDataException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Decodes each sound document once, when it is first asked for. */
final class Models implements Worldgen {
    private final Tags tags;
    private final Documents documents;
    private final Obstacles obstacles;
    private final Map<Key, Object> decoded = new ConcurrentHashMap<>();

    Models(Tags tags, Documents documents, Obstacles obstacles) {
        this.tags = tags;
        this.documents = documents;
        this.obstacles = obstacles;
    }

    @Override
    public DensityFunction densityFunction(Id id) {
        return model(Registry.DENSITY_FUNCTION, id, DensityFunction.class, DensityDecoder::function);
    }

    @Override
    public NoiseParameters noise(Id id) {
        return model(Registry.NOISE, id, NoiseParameters.class, DensityDecoder::noise);
    }

    @Override
    public NoiseSettings noiseSettings(Id id) {
        return model(Registry.NOISE_SETTINGS, id, NoiseSettings.class, ModelDecoder::noiseSettings);
    }

    @Override
    public MaterialRule materialRule(Id id) {
        return model(Registry.MATERIAL_RULE, id, MaterialRule.class, MaterialDecoder::rule);
    }

    @Override
    public MaterialCondition materialCondition(Id id) {
        return model(Registry.MATERIAL_CONDITION, id, MaterialCondition.class, MaterialDecoder::condition);
    }

    @Override
    public Carver carver(Id id) {
        return model(Registry.CARVER, id, Carver.class, ModelDecoder::carver);
    }

    @Override
    public Biome biome(Id id) {
        return model(Registry.BIOME, id, Biome.class, ModelDecoder::biome);
    }

    @Override
    public ClimatePreset parameterList(Id id) {
        return model(
                Registry.MULTI_NOISE_BIOME_SOURCE_PARAMETER_LIST, id, ClimatePreset.class, ModelDecoder::parameterList);
    }

    @Override
    public DimensionType dimensionType(Id id) {
        return model(Registry.DIMENSION_TYPE, id, DimensionType.class, ModelDecoder::dimensionType);
    }

    @Override
    public Dimension dimension(Id id) {
        return model(Registry.DIMENSION, id, Dimension.class, ModelDecoder::dimension);
    }

    @Override
    public WorldPreset worldPreset(Id id) {
        return model(Registry.WORLD_PRESET, id, WorldPreset.class, ModelDecoder::worldPreset);
    }

    @Override
    public Structure structure(Id id) {
        return model(Registry.STRUCTURE, id, Structure.class, StructureDecoder::structure);
    }

    @Override
    public StructureSet structureSet(Id id) {
        return model(Registry.STRUCTURE_SET, id, StructureSet.class, StructureDecoder::structureSet);
    }

    @Override
    public List<Id> tag(Registry registry, Id id) {
        Key key = Key.tag(registry, id);
        refuseIfUnusable(key);
        try {
            return tags.members(key);
        } catch (MissingGameDataException e) {
            throw unusable(Obstacles.noGameData(key, null));
        }
    }

    private <T> T model(Registry registry, Id id, Class<T> type, Function<Json, T> decoder) {
        Key key = Key.of(registry, id);
        Object model = decoded.get(key);
        if (model == null) {
            refuseIfUnusable(key);
            Json json = documents.find(key).flatMap(Document::json).orElseThrow();
            model = decoded.computeIfAbsent(key, same -> decoder.apply(json));
        }
        return type.cast(model);
    }

    private void refuseIfUnusable(Key key) {
        Obstacle obstacle = obstacles.of(key, null).orElse(null);
        if (obstacle != null) {
            throw unusable(obstacle);
        }
    }

    private static UnusableException unusable(Obstacle obstacle) {
        UnusableException.Reason reason = switch (obstacle.cause()) {
            case FAULTY, CYCLE -> UnusableException.Reason.FAULTY;
            case MISSING -> UnusableException.Reason.MISSING;
            case MOD_CONTENT -> UnusableException.Reason.MOD_CONTENT;
            case NO_GAME_DATA -> UnusableException.Reason.NO_GAME_DATA;
        };
        return new UnusableException(obstacle.key(), reason, obstacle.explanation());
    }
}
