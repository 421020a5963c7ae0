package io.github.worldlint.schema.decode;

import static io.github.worldlint.schema.decode.Values.anchor;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.FloatProvider;
import io.github.worldlint.schema.model.HeightProvider;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.VerticalAnchor;
import java.util.Optional;

/** Decodes validated int, float and height providers. */
public final class ProviderDecoder {
    private ProviderDecoder() {}

    public static IntProvider ints(Json json) {
        Location at = json.at();
        if (json instanceof Json.Unknown unknown) {
            return new IntProvider.Unknown(
                    at,
                    UnknownNodes.cause(unknown),
                    UnknownNodes.parts(unknown, NodeKind.INT_PROVIDER, ProviderDecoder::ints));
        }
        if (json instanceof Json.Num) {
            return new IntProvider.Constant(at, json.asInt());
        }
        return switch (Values.type(json)) {
            case "constant" -> new IntProvider.Constant(at, json.get("value").asInt());
            case "trapezoid" ->
                new IntProvider.Trapezoid(
                        at,
                        json.get("min").asInt(),
                        json.get("max").asInt(),
                        json.get("plateau").asInt());
            case "weighted_list" ->
                new IntProvider.WeightedList(
                        at, Values.weighted(json.get("distribution"), "data", ProviderDecoder::ints));
            default ->
                ints(
                        json,
                        json.get("min_inclusive").asInt(),
                        json.get("max_inclusive").asInt());
        };
    }

    private static IntProvider ints(Json json, int min, int max) {
        Location at = json.at();
        return switch (Values.type(json)) {
            case "uniform" -> new IntProvider.Uniform(at, min, max);
            case "biased_to_bottom" -> new IntProvider.BiasedToBottom(at, min, max);
            case "very_biased_to_bottom" -> new IntProvider.VeryBiasedToBottom(at, min, max);
            case "clamped" -> new IntProvider.Clamped(at, ints(json.get("source")), min, max);
            case "clamped_normal" ->
                new IntProvider.ClampedNormal(
                        at, json.get("mean").asFloat(), json.get("deviation").asFloat(), min, max);
            default -> throw Values.notValidated(json);
        };
    }

    public static FloatProvider floats(Json json) {
        Location at = json.at();
        if (json instanceof Json.Unknown unknown) {
            return new FloatProvider.Unknown(
                    at,
                    UnknownNodes.cause(unknown),
                    UnknownNodes.parts(unknown, NodeKind.FLOAT_PROVIDER, ProviderDecoder::floats));
        }
        if (json instanceof Json.Num) {
            return new FloatProvider.Constant(at, json.asFloat());
        }
        return switch (Values.type(json)) {
            case "constant" -> new FloatProvider.Constant(at, json.get("value").asFloat());
            case "uniform" ->
                new FloatProvider.Uniform(
                        at,
                        json.get("min_inclusive").asFloat(),
                        json.get("max_exclusive").asFloat());
            case "clamped_normal" ->
                new FloatProvider.ClampedNormal(
                        at,
                        json.get("mean").asFloat(),
                        json.get("deviation").asFloat(),
                        json.get("min").asFloat(),
                        json.get("max").asFloat());
            case "trapezoid" ->
                new FloatProvider.Trapezoid(
                        at,
                        json.get("min").asFloat(),
                        json.get("max").asFloat(),
                        json.get("plateau").asFloat());
            default -> throw Values.notValidated(json);
        };
    }

    public static HeightProvider heights(Json json) {
        Location at = json.at();
        Json.Unknown unknown = UnknownNodes.find(json, "value", "min_inclusive", "max_inclusive");
        if (unknown != null) {
            return new HeightProvider.Unknown(
                    at,
                    UnknownNodes.cause(unknown),
                    UnknownNodes.parts(unknown, NodeKind.HEIGHT_PROVIDER, ProviderDecoder::heights));
        }
        // The game tries the bare anchor first.
        Optional<VerticalAnchor> bare = Values.findAnchor(json);
        if (bare.isPresent()) {
            return new HeightProvider.Constant(at, bare.get());
        }
        return switch (Values.type(json)) {
            case "constant" -> new HeightProvider.Constant(at, anchor(json.get("value")));
            case "weighted_list" ->
                new HeightProvider.WeightedList(
                        at, Values.weighted(json.get("distribution"), "data", ProviderDecoder::heights));
            default -> heights(json, anchor(json.get("min_inclusive")), anchor(json.get("max_inclusive")));
        };
    }

    private static HeightProvider heights(Json json, VerticalAnchor min, VerticalAnchor max) {
        Location at = json.at();
        return switch (Values.type(json)) {
            case "uniform" -> new HeightProvider.Uniform(at, min, max);
            case "biased_to_bottom" -> new HeightProvider.BiasedToBottom(at, min, max, Values.intOr(json, "inner", 1));
            case "very_biased_to_bottom" ->
                new HeightProvider.VeryBiasedToBottom(at, min, max, Values.intOr(json, "inner", 1));
            case "trapezoid" -> new HeightProvider.Trapezoid(at, min, max, Values.intOr(json, "plateau", 0));
            default -> throw Values.notValidated(json);
        };
    }
}
