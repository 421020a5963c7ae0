package io.github.worldlint.schema.decode;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Field;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.StructurePlacement;
import io.github.worldlint.schema.model.StructureSet;
import io.github.worldlint.schema.model.feature.DecorationStep;
import io.github.worldlint.schema.model.structure.PoolAlias;
import io.github.worldlint.schema.model.structure.StructureLayout;
import io.github.worldlint.schema.model.structure.TerrainAdaptation;
import io.github.worldlint.schema.modifier.ModifierLibrary;
import io.github.worldlint.schema.release.Catalogue;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decodes structures and structure sets. */
final class StructureDecoder {
    private static final int TALLEST_LEVEL = 4064;
    private static final Map<String, List<String>> REQUIRED = Map.of(
            "jigsaw",
            List.of("start_pool", "size", "start_height", "max_distance_from_center"),
            "mineshaft",
            List.of("mineshaft_type"),
            "nether_fossil",
            List.of("height"),
            "ocean_ruin",
            List.of("biome_temp", "large_probability", "cluster_probability"),
            "ruined_portal",
            List.of("setups"));
    private static final List<String> JIGSAW_OPTIONS = List.of(
            "start_jigsaw_name", "project_start_to_heightmap", "dimension_padding", "liquid_settings", "pool_aliases");

    private StructureDecoder() {}

    static Structure structure(Json json) {
        Field<Id> type = Values.field(json, "type", Json::asId);
        // Where the type is unknown, the validator may have read no other field.
        Json fields = type.known().isEmpty() ? Values.part(json, "type") : json;
        return new Structure(
                json.at(),
                type,
                Values.biomes(Values.part(fields, "biomes")),
                (Values.part(json, "step") instanceof Json.Str step
                                ? DecorationStep.named(step.value())
                                : Optional.<DecorationStep>empty())
                        .orElse(DecorationStep.SURFACE_STRUCTURES),
                new Field<>(
                        Values.part(fields, "terrain_adaptation").at(),
                        Values.word(fields, "terrain_adaptation", TerrainAdaptation.NONE)),
                type.known().flatMap(id -> layout(id.path(), json)).orElse(new StructureLayout.Unknown(json.at())),
                json.find(ModifierLibrary.START_CONDITIONS)
                        .map(all -> Values.list(all, ModifierLibrary.get()::startCondition))
                        .orElse(List.of()));
    }

    /** Empty if a field of the type is missing or at fault. */
    private static Optional<StructureLayout> layout(String type, Json json) {
        if (!REQUIRED.getOrDefault(type, List.of()).stream().allMatch(key -> Values.isWhole(Values.part(json, key)))) {
            return Optional.empty();
        }
        Location at = json.at();
        return Optional.ofNullable(
                switch (type) {
                    case "jigsaw" ->
                        JIGSAW_OPTIONS.stream()
                                        .allMatch(key -> json.find(key)
                                                .map(Values::isWhole)
                                                .orElse(true))
                                ? jigsaw(json)
                                : null;
                    case "mineshaft" ->
                        new StructureLayout.Mineshaft(
                                at, json.get("mineshaft_type").asString().equals("mesa"));
                    case "nether_fossil" ->
                        new StructureLayout.NetherFossil(at, ProviderDecoder.heights(json.get("height")));
                    case "shipwreck" -> new StructureLayout.Shipwreck(at, Values.flag(json, "is_beached"));
                    case "ocean_ruin" ->
                        new StructureLayout.OceanRuin(
                                at,
                                json.get("biome_temp").asString().equals("warm"),
                                json.get("large_probability").asFloat(),
                                json.get("cluster_probability").asFloat());
                    case "ruined_portal" ->
                        new StructureLayout.RuinedPortal(
                                at, Values.list(json.get("setups"), StructureDecoder::portalSetup));
                    default -> new StructureLayout.Builtin(at, Values.word(StructureLayout.BuiltinType.class, type));
                });
    }

    private static StructureLayout jigsaw(Json json) {
        return new StructureLayout.Jigsaw(
                json.at(),
                Values.ref(json.get("start_pool")),
                Values.optional(json, "start_jigsaw_name", Values::ref),
                Values.field(json, "size", Json::asInt),
                ProviderDecoder.heights(json.get("start_height")),
                Values.optional(
                        json, "project_start_to_heightmap", map -> new Field<>(map.at(), Values.heightmap(map))),
                Values.field(
                        json,
                        "max_distance_from_center",
                        distance -> distance instanceof Json.Num
                                ? new StructureLayout.MaxDistance(distance.asInt(), distance.asInt())
                                : new StructureLayout.MaxDistance(
                                        distance.get("horizontal").asInt(),
                                        Values.intOr(distance, "vertical", TALLEST_LEVEL))),
                Values.optional(
                        json,
                        "dimension_padding",
                        padding -> new Field<>(
                                padding.at(),
                                padding instanceof Json.Num
                                        ? new StructureLayout.Padding(padding.asInt(), padding.asInt())
                                        : new StructureLayout.Padding(
                                                lenient(padding, "bottom"), lenient(padding, "top")))),
                Values.flag(json, "use_expansion_hack"),
                json.find("liquid_settings").map(StructureDecoder::waterlogs).orElse(true),
                aliases(Values.part(json, "pool_aliases")));
    }

    private static int lenient(Json padding, String key) {
        return Values.part(padding, key) instanceof Json.Num layers ? Math.max(layers.asInt(), 0) : 0;
    }

    static boolean waterlogs(Json liquidSettings) {
        return liquidSettings.asString().equals("apply_waterlogging");
    }

    private static List<PoolAlias> aliases(Json list) {
        return Values.list(list, json -> switch (Values.type(json)) {
            case "direct" ->
                new PoolAlias.Direct(json.at(), Values.ref(json.get("alias")), Values.ref(json.get("target")));
            case "random" ->
                new PoolAlias.OneOf(
                        json.at(),
                        Values.ref(json.get("alias")),
                        Values.weighted(json.get("targets"), "data", Values::ref));
            default ->
                new PoolAlias.OneGroup(
                        json.at(), Values.weighted(json.get("groups"), "data", StructureDecoder::aliases));
        });
    }

    private static StructureLayout.PortalSetup portalSetup(Json json) {
        return new StructureLayout.PortalSetup(
                Values.word(
                        StructureLayout.PortalPlacement.class,
                        json.get("placement").asString()),
                json.get("air_pocket_probability").asFloat(),
                json.get("mossiness").asFloat(),
                Values.flag(json, "overgrown"),
                Values.flag(json, "vines"),
                Values.flag(json, "can_be_cold"),
                Values.flag(json, "replace_with_blackstone"),
                json.get("weight").asFloat());
    }

    static StructureSet structureSet(Json json, Catalogue catalogue) {
        return new StructureSet(
                json.at(),
                Values.weighted(
                        Values.part(json, "structures"),
                        "structure",
                        entry -> Values.holder(entry, StructureDecoder::structure)),
                placement(Values.part(json, "placement"), catalogue));
    }

    static StructurePlacement placement(Json json, Catalogue catalogue) {
        if (json instanceof Json.Unknown unknown) {
            return NodeDecoder.unknown(unknown, catalogue, StructurePlacement.Unknown::new);
        }
        return switch (Values.type(json)) {
            case "random_spread" ->
                new StructurePlacement.RandomSpread(
                        json.at(),
                        thinning(json, catalogue),
                        json.get("spacing").asInt(),
                        json.get("separation").asInt(),
                        Values.word(json, "spread_type", StructurePlacement.SpreadType.LINEAR));
            case "concentric_rings" ->
                new StructurePlacement.ConcentricRings(
                        json.at(),
                        thinning(json, catalogue),
                        json.get("distance").asInt(),
                        json.get("spread").asInt(),
                        json.get("count").asInt(),
                        Values.biomes(json.get("preferred_biomes")));
            case "dimension_origin" -> new StructurePlacement.DimensionOrigin(json.at());
            default -> throw Values.notValidated(json);
        };
    }

    private static StructurePlacement.Thinning thinning(Json json, Catalogue catalogue) {
        return new StructurePlacement.Thinning(
                json.get("salt").asInt(),
                json.find("frequency").map(Json::asFloat).orElse(1f),
                Values.word(json, "frequency_reduction_method", StructurePlacement.FrequencyReduction.DEFAULT),
                json.find("exclusion_zone")
                        .map(zone -> new StructurePlacement.ExclusionZone(
                                Values.holder(zone.get("other_set"), other -> structureSet(other, catalogue)),
                                zone.get("chunk_count").asInt()))
                        .orElse(null));
    }
}
