package io.github.worldlint.schema.decode;

import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.HeightProvider;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.StructurePlacement;
import io.github.worldlint.schema.model.StructureSet;

/** Decodes validated structures and structure sets. */
public final class StructureDecoder {
    private StructureDecoder() {}

    public static Structure structure(Json json) {
        String type = Values.type(json);
        boolean jigsaw = type.equals("jigsaw");
        HeightProvider start = jigsaw || type.equals("nether_fossil")
                ? ProviderDecoder.heights(json.get(jigsaw ? "start_height" : "height"))
                : null;
        return new Structure(
                json.at(),
                json.get("type").asId(),
                Values.biomes(json.get("biomes")),
                json.find("terrain_adaptation")
                        .filter(kind -> !kind.asString().equals("none"))
                        .isPresent(),
                start,
                json.find("project_start_to_heightmap")
                        .filter(given -> jigsaw)
                        .map(name -> Heightmap.valueOf(name.asString()))
                        .orElse(null));
    }

    public static StructureSet structureSet(Json json) {
        return new StructureSet(
                json.at(),
                Values.weighted(
                        json.get("structures"),
                        "structure",
                        entry -> Values.holder(entry, StructureDecoder::structure)),
                placement(json.get("placement")));
    }

    private static StructurePlacement placement(Json json) {
        return switch (Values.type(json)) {
            case "random_spread" ->
                new StructurePlacement.RandomSpread(
                        json.at(),
                        thinning(json),
                        json.get("spacing").asInt(),
                        json.get("separation").asInt(),
                        Values.word(json, "spread_type", StructurePlacement.SpreadType.LINEAR));
            case "concentric_rings" ->
                new StructurePlacement.ConcentricRings(
                        json.at(),
                        thinning(json),
                        json.get("distance").asInt(),
                        json.get("spread").asInt(),
                        json.get("count").asInt(),
                        Values.biomes(json.get("preferred_biomes")));
            case "dimension_origin" -> new StructurePlacement.DimensionOrigin(json.at());
            default -> throw Values.notValidated(json);
        };
    }

    private static StructurePlacement.Thinning thinning(Json json) {
        return new StructurePlacement.Thinning(
                json.get("salt").asInt(),
                json.find("frequency").map(Json::asFloat).orElse(1f),
                Values.word(json, "frequency_reduction_method", StructurePlacement.FrequencyReduction.DEFAULT),
                json.find("exclusion_zone")
                        .map(zone -> new StructurePlacement.ExclusionZone(
                                Values.holder(zone.get("other_set"), StructureDecoder::structureSet),
                                zone.get("chunk_count").asInt()))
                        .orElse(null));
    }
}
