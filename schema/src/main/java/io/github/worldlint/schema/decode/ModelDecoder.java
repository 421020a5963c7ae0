package io.github.worldlint.schema.decode;

import static io.github.worldlint.schema.decode.Values.field;
import static io.github.worldlint.schema.decode.Values.flag;
import static io.github.worldlint.schema.decode.Values.part;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.ClimateBox;
import io.github.worldlint.schema.model.ClimatePreset;
import io.github.worldlint.schema.model.ClimateRange;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.DimensionType;
import io.github.worldlint.schema.model.Field;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.HeightSpan;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.WorldPreset;
import io.github.worldlint.schema.release.Catalogue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Decodes dimensions and the documents that they are built from. The decoders of this package report nothing: the
 * validator has, and a {@link Json.Unknown} stands where it found a fault. Only a document's record may lack a field.
 */
final class ModelDecoder {
    private ModelDecoder() {}

    static WorldPreset worldPreset(Json json, Catalogue catalogue) {
        Map<Id, Dimension> dimensions = new LinkedHashMap<>();
        for (Json.Member member : Values.members(part(json, "dimensions"))) {
            if (member.value() instanceof Json.Obj) {
                dimensions.put(Id.of(member.key()), dimension(member.value(), catalogue));
            }
        }
        return new WorldPreset(json.at(), Collections.unmodifiableMap(dimensions));
    }

    static Dimension dimension(Json json, Catalogue catalogue) {
        return new Dimension(
                json.at(),
                Values.holder(part(json, "type"), ModelDecoder::dimensionType),
                generator(part(json, "generator"), catalogue));
    }

    static DimensionType dimensionType(Json json) {
        return new DimensionType(
                json.at(),
                span(json),
                field(json, "logical_height", Json::asInt),
                flag(json, "has_ceiling"),
                flag(json, "has_skylight"),
                new DimensionType.Mobs(
                        field(json, "ambient_light", Json::asFloat),
                        part(json, "has_skylight").at(),
                        ProviderDecoder.ints(part(json, "monster_spawn_light_level")),
                        Values.intOr(json, "monster_spawn_block_light_limit", 0),
                        BiomeDecoder.spawns(json)));
    }

    private static HeightSpan span(Json json) {
        return new HeightSpan(field(json, "min_y", Json::asInt), field(json, "height", Json::asInt));
    }

    private static Generator generator(Json json, Catalogue catalogue) {
        if (part(json, "type") instanceof Json.Unknown type) {
            return new Generator.Unknown(json.at(), UnknownNodes.cause(type), List.of());
        }
        return switch (Values.type(json)) {
            case "noise" ->
                new Generator.Noise(
                        json.at(),
                        Values.holder(part(json, "settings"), settings -> noiseSettings(settings, catalogue)),
                        biomeSource(part(json, "biome_source"), catalogue));
            case "flat" -> flatSettings(part(json, "settings"), catalogue);
            case "debug" -> new Generator.Debug(json.at());
            default -> throw Values.notValidated(json);
        };
    }

    private static Generator flatSettings(Json json, Catalogue catalogue) {
        if (json instanceof Json.Unknown unknown) {
            return NodeDecoder.unknown(unknown, catalogue, Generator.Unknown::new);
        }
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
                flag(json, "lakes"),
                Values.optional(
                        json,
                        "structure_overrides",
                        sets -> Values.holderSet(sets, set -> StructureDecoder.structureSet(set, catalogue))));
    }

    static NoiseSettings noiseSettings(Json json, Catalogue catalogue) {
        NoiseSettings.NoiseRouter router = router(part(json, "noise_router"));
        NoiseSettings.SharedSampling sampling = Values.optional(json, "sampling", ModelDecoder::sampling);
        return new NoiseSettings(
                json.at(),
                span(part(json, "noise")),
                catalogue.mechanics().isOnePass()
                        ? new Field<>(
                                json.at(),
                                catalogue.defaultState(Id.minecraft("stone")).orElseThrow())
                        : field(json, "default_block", state -> Values.blockState(state, catalogue)),
                field(json, "default_fluid", state -> Values.blockState(state, catalogue)),
                field(json, "sea_level", Json::asInt),
                flag(json, "legacy_random_source"),
                router,
                MaterialDecoder.rule(part(json, "material_rule"), catalogue),
                Values.optional(json, "aquifers", ModelDecoder::aquifers),
                Values.items(part(json, "spawn_target")).stream()
                        .filter(Values::isWhole)
                        .map(target -> sampling == null ? spawnTarget(target) : climateTarget(target, router))
                        .toList(),
                flag(json, "default_block_only"),
                sampling,
                flag(json, "disable_mob_generation"));
    }

    private static DensityFunction slot(Json owner, String key) {
        return DensityDecoder.function(part(owner, key));
    }

    private static NoiseSettings.NoiseRouter router(Json json) {
        return new NoiseSettings.NoiseRouter(
                json.at(),
                slot(json, "temperature"),
                slot(json, "vegetation"),
                slot(json, "continents"),
                slot(json, "erosion"),
                slot(json, "depth"),
                slot(json, "ridges"),
                slot(json, "chunk_surface_level"),
                slot(json, "final_density"));
    }

    /** A size that is at fault is taken to be the overworld's. */
    private static NoiseSettings.SharedSampling sampling(Json json) {
        return new NoiseSettings.SharedSampling(
                Values.intOr(json, "cell_size_xz", 4),
                Values.intOr(json, "cell_size_y", 8),
                flag(json, "legacy_climate_noises"));
    }

    private static NoiseSettings.Aquifers aquifers(Json json) {
        return new NoiseSettings.Aquifers(
                json.at(),
                slot(json, "barrier"),
                slot(json, "fluid_level_floodedness"),
                slot(json, "fluid_level_spread"),
                slot(json, "lava"),
                slot(json, "exclusion"),
                slot(json, "surface_level"));
    }

    private static NoiseSettings.SpawnTarget spawnTarget(Json json) {
        return new NoiseSettings.SpawnTarget(
                json.at(),
                Values.members(json).stream()
                        .map(member -> new NoiseSettings.Wanted(
                                new DensityFunction.Reference(member.value().at(), Id.of(member.key())),
                                Values.climateRange(member.value())))
                        .toList());
    }

    /** Before 26.3 a target's keys were the climate's axes. The spawn finder did not sample the depth. */
    private static NoiseSettings.SpawnTarget climateTarget(Json json, NoiseSettings.NoiseRouter router) {
        List<NoiseSettings.Wanted> wanted = new ArrayList<>();
        for (int axis = 0; axis < ClimateBox.AXES.size(); axis++) {
            String key = ClimateBox.AXES.get(axis);
            if (!key.equals("depth")) {
                wanted.add(new NoiseSettings.Wanted(router.climate().get(axis), Values.climateRange(json.get(key))));
            }
        }
        return new NoiseSettings.SpawnTarget(json.at(), List.copyOf(wanted));
    }

    static BiomeSource biomeSource(Json json, Catalogue catalogue) {
        if (json instanceof Json.Unknown unknown) {
            return NodeDecoder.unknown(unknown, catalogue, BiomeSource.Unknown::new);
        }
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

    static ClimatePreset parameterList(Json json) {
        return Values.word(ClimatePreset.class, json.get("preset").asId().path());
    }
}
