package io.github.worldlint.schema.decode;

import static io.github.worldlint.schema.decode.Values.part;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.BiomeSpawns;
import io.github.worldlint.schema.model.feature.BiomeFeatures;
import io.github.worldlint.schema.model.mob.FloatAttribute;
import io.github.worldlint.schema.release.Catalogue;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decodes the three models of a biome. */
public final class BiomeDecoder {

    private BiomeDecoder() {}

    static Biome biome(Json json) {
        return new Biome(
                json.at(),
                Values.field(json, "temperature", Json::asFloat),
                Values.word(json, "temperature_modifier", Biome.TemperatureModifier.NONE),
                CarverDecoder.carvers(part(json, "carvers")));
    }

    public static BiomeFeatures features(Json json, Catalogue catalogue) {
        FeatureDecoder decoder = new FeatureDecoder(catalogue);
        return new BiomeFeatures(
                json.at(),
                Values.list(part(json, "features"), step -> Values.holderSet(step, decoder::placed)),
                Values.flag(json, "has_precipitation"));
    }

    public static BiomeSpawns spawns(Json json) {
        Optional<Json> setting = attribute(json, "gameplay/natural_mob_spawns");
        Json attribute = setting.map(BiomeDecoder::argument).orElse(new Json.Null(json.at()));
        Map<String, List<BiomeSpawns.Spawn>> byCategory = new LinkedHashMap<>();
        for (Json.Member category : Values.members(part(attribute, "spawns_by_category"))) {
            byCategory.put(
                    category.key(),
                    Values.items(category.value()).stream()
                            .filter(Json.Obj.class::isInstance)
                            .map(BiomeDecoder::spawn)
                            .toList());
        }
        Map<Id, BiomeSpawns.Cost> costs = new LinkedHashMap<>();
        for (Json.Member cost : Values.members(part(attribute, "spawn_costs"))) {
            if (part(cost.value(), "energy_budget") instanceof Json.Num budget
                    && part(cost.value(), "charge") instanceof Json.Num charge) {
                costs.put(Id.of(cost.key()), new BiomeSpawns.Cost(budget.asDouble(), charge.asDouble()));
            }
        }
        return new BiomeSpawns(
                json.at(),
                Collections.unmodifiableMap(byCategory),
                Collections.unmodifiableMap(costs),
                setting.filter(value -> modifier(value).equals("override")).isPresent(),
                attribute(json, "gameplay/creature_world_gen_spawn_probability")
                        .map(BiomeDecoder::floatAttribute)
                        .orElse(FloatAttribute.UNCHANGED));
    }

    static BiomeSpawns.Spawn spawn(Json json) {
        return new BiomeSpawns.Spawn(
                json.at(),
                Values.ref(json.get("type")),
                json.get("weight").asInt(),
                ProviderDecoder.ints(json.get("count")));
    }

    private static Optional<Json> attribute(Json owner, String path) {
        return Values.members(part(owner, "attributes")).stream()
                .filter(member -> Id.parse(member.key()).equals(Optional.of(Id.minecraft(path))))
                .findFirst()
                .map(Json.Member::value);
    }

    private static Json argument(Json attribute) {
        return attribute.find("argument").orElse(attribute);
    }

    private static String modifier(Json attribute) {
        return part(attribute, "modifier") instanceof Json.Str name ? name.value() : "override";
    }

    private static FloatAttribute floatAttribute(Json attribute) {
        Json argument = argument(attribute);
        return Values.isWhole(attribute) && argument.find("value").orElse(argument) instanceof Json.Num value
                ? new FloatAttribute(
                        Values.word(FloatAttribute.Modifier.class, modifier(attribute)),
                        value.asFloat(),
                        part(argument, "alpha") instanceof Json.Num alpha ? alpha.asFloat() : 1)
                : FloatAttribute.UNCHANGED;
    }
}
