package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.json.Json;

/** The least and the greatest value of a provider, by which the game holds it to a field's range. */
record ProviderBounds(double least, double greatest) {
    static ProviderBounds of(NodeKind kind, Json provider) {
        return kind == NodeKind.INT_PROVIDER ? ofInts(provider) : ofFloats(provider);
    }

    private static ProviderBounds ofInts(Json provider) {
        if (provider instanceof Json.Num) {
            return new ProviderBounds(provider.asInt(), provider.asInt());
        }
        return switch (provider.get("type").asId().path()) {
            case "constant" -> ofInts(provider.get("value"));
            case "trapezoid" ->
                new ProviderBounds(
                        provider.get("min").asInt(), provider.get("max").asInt());
            case "weighted_list" ->
                provider.get("distribution").asList().stream()
                        .map(entry -> ofInts(entry.get("data")))
                        .reduce((one, other) -> new ProviderBounds(
                                Math.min(one.least, other.least), Math.max(one.greatest, other.greatest)))
                        .orElseThrow();
            case "clamped" -> {
                ProviderBounds source = ofInts(provider.get("source"));
                yield new ProviderBounds(
                        Math.max(source.least, provider.get("min_inclusive").asInt()),
                        Math.min(source.greatest, provider.get("max_inclusive").asInt()));
            }
            default ->
                new ProviderBounds(
                        provider.get("min_inclusive").asInt(),
                        provider.get("max_inclusive").asInt());
        };
    }

    private static ProviderBounds ofFloats(Json provider) {
        if (provider instanceof Json.Num) {
            return new ProviderBounds(provider.asFloat(), provider.asFloat());
        }
        return switch (provider.get("type").asId().path()) {
            case "constant" -> ofFloats(provider.get("value"));
            case "uniform" ->
                new ProviderBounds(
                        provider.get("min_inclusive").asFloat(),
                        provider.get("max_exclusive").asFloat());
            default ->
                new ProviderBounds(
                        provider.get("min").asFloat(), provider.get("max").asFloat());
        };
    }
}
