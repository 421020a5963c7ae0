package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.decode.CarverDecoder;
import io.github.worldlint.schema.decode.DensityDecoder;
import io.github.worldlint.schema.decode.MaterialDecoder;
import io.github.worldlint.schema.decode.ModelDecoder;
import io.github.worldlint.schema.decode.StructureDecoder;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.lower.Lowering;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.BiomeTables;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.Carver;
import io.github.worldlint.schema.model.ClimatePreset;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.DimensionType;
import io.github.worldlint.schema.model.Lookup;
import io.github.worldlint.schema.model.MaterialCondition;
import io.github.worldlint.schema.model.MaterialRule;
import io.github.worldlint.schema.model.NoiseParameters;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.StructureSet;
import io.github.worldlint.schema.model.WorldPreset;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.pack.Tags;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.release.MissingGameDataException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Lowers and decodes each sound document once, when it is first asked for. */
final class Models implements Worldgen {
    private record Decoder(Registry registry, Function<Json, Object> decode) {}

    private final Catalogue catalogue;
    private final Tags tags;
    private final Documents documents;
    private final Obstacles obstacles;
    private final Map<Class<?>, Decoder> decoders = new HashMap<>();
    private final Map<Key, Object> decoded = new ConcurrentHashMap<>();

    Models(Catalogue catalogue, Tags tags, Documents documents, Obstacles obstacles) {
        this.catalogue = catalogue;
        this.tags = tags;
        this.documents = documents;
        this.obstacles = obstacles;
        decoders.put(DensityFunction.class, new Decoder(Registry.DENSITY_FUNCTION, DensityDecoder::function));
        decoders.put(NoiseParameters.class, new Decoder(Registry.NOISE, DensityDecoder::noise));
        decoders.put(
                NoiseSettings.class,
                new Decoder(Registry.NOISE_SETTINGS, root -> ModelDecoder.noiseSettings(root, catalogue)));
        decoders.put(
                MaterialRule.class, new Decoder(Registry.MATERIAL_RULE, root -> MaterialDecoder.rule(root, catalogue)));
        decoders.put(MaterialCondition.class, new Decoder(Registry.MATERIAL_CONDITION, MaterialDecoder::condition));
        decoders.put(Carver.class, new Decoder(Registry.CARVER, CarverDecoder::carver));
        decoders.put(Biome.class, new Decoder(Registry.BIOME, ModelDecoder::biome));
        decoders.put(
                ClimatePreset.class,
                new Decoder(Registry.MULTI_NOISE_BIOME_SOURCE_PARAMETER_LIST, ModelDecoder::parameterList));
        decoders.put(DimensionType.class, new Decoder(Registry.DIMENSION_TYPE, ModelDecoder::dimensionType));
        decoders.put(Dimension.class, new Decoder(Registry.DIMENSION, root -> ModelDecoder.dimension(root, catalogue)));
        decoders.put(
                WorldPreset.class,
                new Decoder(Registry.WORLD_PRESET, root -> ModelDecoder.worldPreset(root, catalogue)));
        decoders.put(Structure.class, new Decoder(Registry.STRUCTURE, StructureDecoder::structure));
        decoders.put(StructureSet.class, new Decoder(Registry.STRUCTURE_SET, StructureDecoder::structureSet));
    }

    @Override
    public <T> Lookup<T> find(Class<T> type, Id id) {
        Decoder decoder = Objects.requireNonNull(decoders.get(type));
        Key key = Key.of(decoder.registry(), id);
        Object model = decoded.get(key);
        if (model == null) {
            Optional<Obstacle> obstacle = obstacles.of(key, null);
            if (obstacle.isPresent()) {
                return new Lookup.Blocked<>(obstacle.get());
            }
            Json json = documents.find(key).flatMap(Document::json).orElseThrow();
            model = decoded.computeIfAbsent(
                    key, same -> decoder.decode().apply(Lowering.document(catalogue.release(), key, json)));
        }
        return new Lookup.Found<>(type.cast(model));
    }

    @Override
    public Lookup<List<Id>> findTag(Registry registry, Id id) {
        Key key = Key.tag(registry, id);
        Optional<Catalogue.BlockTag> hardCoded =
                registry == Registry.BLOCK && !catalogue.contains(key) ? catalogue.blockTag(id) : Optional.empty();
        if (hardCoded.isPresent()) {
            // What became a tag later was in this release's code, where no pack can change it.
            return new Lookup.Found<>(hardCoded.get().members());
        }
        Optional<Obstacle> obstacle = obstacles.of(key, null);
        try {
            return obstacle.isPresent() ? new Lookup.Blocked<>(obstacle.get()) : new Lookup.Found<>(tags.members(key));
        } catch (MissingGameDataException e) {
            return new Lookup.Blocked<>(Obstacles.noGameData(key, null));
        }
    }

    @Override
    public Optional<BlockState> defaultState(Id block) {
        return catalogue.defaultState(block);
    }

    @Override
    public BiomeTables biomeTables() {
        return catalogue.biomeTables();
    }
}
