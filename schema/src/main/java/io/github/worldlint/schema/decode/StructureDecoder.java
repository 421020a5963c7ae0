package io.github.worldlint.schema.decode;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Field;
import io.github.worldlint.schema.model.HeightProvider;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.StructurePlacement;
import io.github.worldlint.schema.model.StructureSet;
import io.github.worldlint.schema.release.Catalogue;

/** Decodes structures and structure sets. */
final class StructureDecoder {
    private StructureDecoder() {}

    static Structure structure(Json json) {
        Field<Id> type = Values.field(json, "type", Json::asId);
        String name = type.known().map(Id::path).orElse("");
        boolean jigsaw = name.equals("jigsaw");
        HeightProvider start = jigsaw || name.equals("nether_fossil")
                ? ProviderDecoder.heights(Values.part(json, jigsaw ? "start_height" : "height"))
                : null;
        // Where the type is unknown, the validator may have read no other field.
        Json fields = name.isEmpty() ? Values.part(json, "type") : json;
        return new Structure(
                json.at(),
                type,
                Values.biomes(Values.part(fields, "biomes")),
                Values.known(fields, "terrain_adaptation")
                        .filter(kind -> !kind.asString().equals("none"))
                        .isPresent(),
                start,
                Values.known(json, "project_start_to_heightmap")
                        .filter(given -> jigsaw)
                        .map(Values::heightmap)
                        .orElse(null));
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
