package io.github.worldlint.schema.decode;

import static io.github.worldlint.schema.decode.DensityDecoder.child;
import static io.github.worldlint.schema.decode.Values.flag;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.Carver;
import io.github.worldlint.schema.model.ClimateBox;
import io.github.worldlint.schema.model.ClimatePreset;
import io.github.worldlint.schema.model.ClimateRange;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.DimensionType;
import io.github.worldlint.schema.model.FloatProvider;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.HeightProvider;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.WorldPreset;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Decodes validated dimensions and the documents that they are built from. The decoders of this package trust their
 * input: every fault is the validator's to report.
 */
public final class ModelDecoder {
    private ModelDecoder() {}

    public static WorldPreset worldPreset(Json json) {
        Map<Id, Dimension> dimensions = new LinkedHashMap<>();
        json.get("dimensions").asMap().forEach((id, member) -> dimensions.put(Id.of(id), dimension(member.value())));
        return new WorldPreset(json.at(), Collections.unmodifiableMap(dimensions));
    }

    public static Dimension dimension(Json json) {
        return new Dimension(
                json.at(),
                Values.holder(json.get("type"), ModelDecoder::dimensionType),
                generator(json.get("generator")));
    }

    public static DimensionType dimensionType(Json json) {
        return new DimensionType(
                json.at(),
                json.get("min_y").asInt(),
                json.get("height").asInt(),
                json.get("logical_height").asInt(),
                flag(json, "has_ceiling"));
    }

    private static Generator generator(Json json) {
        return switch (Values.type(json)) {
            case "noise" ->
                new Generator.Noise(
                        json.at(),
                        Values.holder(json.get("settings"), ModelDecoder::noiseSettings),
                        biomeSource(json.get("biome_source")));
            case "flat" -> flatSettings(json.get("settings"));
            case "debug" -> new Generator.Debug(json.at());
            default -> throw Values.notValidated(json);
        };
    }

    public static Generator.Flat flatSettings(Json json) {
        return new Generator.Flat(
                json.at(),
                Values.list(
                        json.get("layers"),
                        layer -> new Generator.Layer(
                                layer.at(),
                                Values.blockState(layer.get("block")),
                                layer.get("height").asInt())),
                json.find("biome").map(Values::ref).orElse(new Ref(json.at(), Id.minecraft("plains"))),
                flag(json, "features"),
                json.find("structure_overrides")
                        .map(sets -> Values.holderSet(sets, StructureDecoder::structureSet))
                        .orElse(null));
    }

    public static NoiseSettings noiseSettings(Json json) {
        Json noise = json.get("noise");
        Json router = json.get("noise_router");
        return new NoiseSettings(
                json.at(),
                noise.get("min_y").asInt(),
                noise.get("height").asInt(),
                Values.blockState(json.get("default_block")),
                Values.blockState(json.get("default_fluid")),
                json.get("sea_level").asInt(),
                flag(json, "legacy_random_source"),
                new NoiseSettings.NoiseRouter(
                        router.at(),
                        child(router, "temperature"),
                        child(router, "vegetation"),
                        child(router, "continents"),
                        child(router, "erosion"),
                        child(router, "depth"),
                        child(router, "ridges"),
                        child(router, "chunk_surface_level"),
                        child(router, "final_density")),
                MaterialDecoder.rule(json.get("material_rule")),
                json.find("aquifers").map(ModelDecoder::aquifers).orElse(null),
                Values.list(json.get("spawn_target"), ModelDecoder::spawnTarget));
    }

    private static NoiseSettings.Aquifers aquifers(Json json) {
        return new NoiseSettings.Aquifers(
                json.at(),
                child(json, "barrier"),
                child(json, "fluid_level_floodedness"),
                child(json, "fluid_level_spread"),
                child(json, "lava"),
                child(json, "exclusion"),
                child(json, "surface_level"));
    }

    private static NoiseSettings.SpawnTarget spawnTarget(Json json) {
        return new NoiseSettings.SpawnTarget(
                json.at(),
                json.asMap().values().stream()
                        .map(member -> new NoiseSettings.Wanted(
                                new DensityFunction.Reference(member.value().at(), Id.of(member.key())),
                                Values.climateRange(member.value())))
                        .toList());
    }

    public static BiomeSource biomeSource(Json json) {
        Location at = json.at();
        return switch (Values.type(json)) {
            case "fixed" -> new BiomeSource.Fixed(at, Values.ref(json.get("biome")));
            case "checkerboard" ->
                new BiomeSource.Checkerboard(at, Values.biomes(json.get("biomes")), Values.intOr(json, "scale", 2));
            case "multi_noise" ->
                json.find("biomes").isPresent()
                        ? new BiomeSource.MultiNoise(at, Values.list(json.get("biomes"), ModelDecoder::climateBox))
                        : new BiomeSource.MultiNoisePreset(
                                at, Values.holder(json.get("preset"), ModelDecoder::parameterList));
            case "the_end" -> new BiomeSource.TheEnd(at);
            default -> throw Values.notValidated(json);
        };
    }

    private static ClimateBox climateBox(Json json) {
        Json parameters = json.get("parameters");
        return new ClimateBox(
                json.at(),
                Values.ref(json.get("biome")),
                ClimateBox.AXES.stream()
                        .map(axis -> Values.climateRange(parameters.get(axis)))
                        .toList(),
                ClimateRange.quantise(parameters.get("offset").asFloat()));
    }

    public static ClimatePreset parameterList(Json json) {
        return Values.word(ClimatePreset.class, json.get("preset").asId().path());
    }

    public static Biome biome(Json json) {
        return new Biome(
                json.at(),
                json.get("temperature").asFloat(),
                Values.word(json, "temperature_modifier", Biome.TemperatureModifier.NONE),
                carvers(json.get("carvers")));
    }

    public static HolderSet<Carver> carvers(Json json) {
        return Values.holderSet(json, ModelDecoder::carver);
    }

    public static Carver carver(Json json) {
        float probability = json.get("probability").asFloat();
        HeightProvider y = ProviderDecoder.heights(json.get("y"));
        if (Values.type(json).equals("canyon")) {
            Json shape = json.get("shape");
            return new Carver.Canyon(
                    json.at(),
                    probability,
                    y,
                    floats(json, "vertical_rotation"),
                    new Carver.Shape(
                            floats(shape, "distance_factor"),
                            floats(shape, "thickness"),
                            floats(shape, "horizontal_radius_factor"),
                            floats(shape, "y_scale"),
                            shape.get("width_smoothness").asInt(),
                            shape.get("vertical_radius_default_factor").asFloat(),
                            shape.get("vertical_radius_center_factor").asFloat()));
        }
        return new Carver.Cave(
                json.at(),
                probability,
                y,
                ProviderDecoder.ints(json.get("count")),
                floats(json, "thickness"),
                flag(json, "weird_thickness_bias"),
                floats(json, "room_vertical_radius_multiplier"),
                floats(json, "horizontal_radius_multiplier"),
                floats(json, "vertical_radius_multiplier"),
                json.find("start_vertical_radius_multiplier")
                        .map(ProviderDecoder::floats)
                        .orElse(new FloatProvider.Constant(json.at(), 1)),
                floats(json, "floor_level"));
    }

    private static FloatProvider floats(Json json, String key) {
        return ProviderDecoder.floats(json.get(key));
    }
}
