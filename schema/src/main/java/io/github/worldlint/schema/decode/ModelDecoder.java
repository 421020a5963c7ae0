package io.github.worldlint.schema.decode;

import static io.github.worldlint.schema.decode.DensityDecoder.child;
import static io.github.worldlint.schema.decode.Values.flag;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.ClimateBox;
import io.github.worldlint.schema.model.ClimatePreset;
import io.github.worldlint.schema.model.ClimateRange;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.DimensionType;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.WorldPreset;
import io.github.worldlint.schema.release.Catalogue;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decodes validated dimensions and the documents that they are built from. The decoders of this package trust their
 * input: every fault is the validator's to report.
 */
public final class ModelDecoder {
    private ModelDecoder() {}

    public static WorldPreset worldPreset(Json json, Catalogue catalogue) {
        Map<Id, Dimension> dimensions = new LinkedHashMap<>();
        json.get("dimensions")
                .asMap()
                .forEach((id, member) -> dimensions.put(Id.of(id), dimension(member.value(), catalogue)));
        return new WorldPreset(json.at(), Collections.unmodifiableMap(dimensions));
    }

    public static Dimension dimension(Json json, Catalogue catalogue) {
        return new Dimension(
                json.at(),
                Values.holder(json.get("type"), ModelDecoder::dimensionType),
                generator(json.get("generator"), catalogue));
    }

    public static DimensionType dimensionType(Json json) {
        return new DimensionType(
                json.at(),
                json.get("min_y").asInt(),
                json.get("height").asInt(),
                json.get("logical_height").asInt(),
                flag(json, "has_ceiling"));
    }

    private static Generator generator(Json json, Catalogue catalogue) {
        return switch (Values.type(json)) {
            case "noise" ->
                new Generator.Noise(
                        json.at(),
                        Values.holder(json.get("settings"), settings -> noiseSettings(settings, catalogue)),
                        biomeSource(json.get("biome_source")));
            case "flat" -> flatSettings(json.get("settings"), catalogue);
            case "debug" -> new Generator.Debug(json.at());
            default -> throw Values.notValidated(json);
        };
    }

    public static Generator.Flat flatSettings(Json json, Catalogue catalogue) {
        return new Generator.Flat(
                json.at(),
                Values.list(
                        json.get("layers"),
                        layer -> new Generator.Layer(
                                layer.at(),
                                Values.blockState(layer.get("block"), catalogue),
                                layer.get("height").asInt())),
                json.find("biome").map(Values::ref).orElse(new Ref(json.at(), Id.minecraft("plains"))),
                flag(json, "features"),
                json.find("structure_overrides")
                        .map(sets -> Values.holderSet(sets, StructureDecoder::structureSet))
                        .orElse(null));
    }

    public static NoiseSettings noiseSettings(Json json, Catalogue catalogue) {
        Json noise = json.get("noise");
        Json router = json.get("noise_router");
        return new NoiseSettings(
                json.at(),
                noise.get("min_y").asInt(),
                noise.get("height").asInt(),
                Values.blockState(json.get("default_block"), catalogue),
                Values.blockState(json.get("default_fluid"), catalogue),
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
                MaterialDecoder.rule(json.get("material_rule"), catalogue),
                json.find("aquifers").map(ModelDecoder::aquifers).orElse(null),
                Values.list(json.get("spawn_target"), ModelDecoder::spawnTarget),
                flag(json, "default_block_only"),
                sampling(json));
    }

    private static NoiseSettings.@Nullable SharedSampling sampling(Json json) {
        return json.find("sampling")
                .map(sampling -> new NoiseSettings.SharedSampling(
                        sampling.get("cell_size_xz").asInt(),
                        sampling.get("cell_size_y").asInt(),
                        flag(sampling, "legacy_climate_noises")))
                .orElse(null);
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
                CarverDecoder.carvers(json.get("carvers")));
    }
}
