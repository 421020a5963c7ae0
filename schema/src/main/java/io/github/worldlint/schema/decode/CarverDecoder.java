package io.github.worldlint.schema.decode;

import static io.github.worldlint.schema.decode.Values.flag;

import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Carver;
import io.github.worldlint.schema.model.FloatProvider;
import io.github.worldlint.schema.model.HeightProvider;
import io.github.worldlint.schema.model.HolderSet;
import org.jspecify.annotations.Nullable;

/** Decodes carvers. */
public final class CarverDecoder {
    private CarverDecoder() {}

    public static HolderSet<Carver> carvers(Json json) {
        return Values.holderSet(json, CarverDecoder::carver);
    }

    public static Carver carver(Json json) {
        Json.Unknown unknown = UnknownNodes.find(json, "replaceable", "lava_level");
        if (unknown != null) {
            return new Carver.Unknown(json.at(), UnknownNodes.cause(unknown));
        }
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
                            shape.get("vertical_radius_center_factor").asFloat()),
                    replacement(json));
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
                floats(json, "floor_level"),
                replacement(json));
    }

    private static Carver.@Nullable Replacement replacement(Json json) {
        return json.find("replaceable")
                .map(blocks -> new Carver.Replacement(
                        Values.holderSet(blocks, inline -> {
                            throw Values.notValidated(inline);
                        }),
                        Values.anchor(json.get("lava_level")),
                        flag(json, "cave_air")))
                .orElse(null);
    }

    private static FloatProvider floats(Json json, String key) {
        return ProviderDecoder.floats(json.get(key));
    }
}
