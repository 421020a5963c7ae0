package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.decode.DensityDecoder;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.Optional;

/**
 * A dimension with a noise generator. Its parts are taken as written, so that a fault in one field does not keep the
 * rules from judging the others.
 *
 * @param document the file that holds the settings
 * @param type empty if the dimension type is missing or is not JSON
 */
record NoiseGenerator(
        StackDimension dimension, Json definition, Document document, Json settings, Optional<Json> type) {
    static Optional<NoiseGenerator> of(Analysis analysis, Rule rule, StackDimension dimension) {
        Optional<Document> source = analysis.document(rule, dimension.source());
        Optional<Json> generator = dimension.json().flatMap(json -> json.find("generator"));
        Optional<Json> written = generator.flatMap(json -> json.find("settings"));
        if (source.isEmpty()
                || written.isEmpty()
                || generator
                        .flatMap(json -> json.find("type"))
                        .flatMap(Json::findId)
                        .filter(Id.minecraft("noise")::equals)
                        .isEmpty()) {
            return Optional.empty();
        }
        Json definition = dimension.json().orElseThrow();
        Optional<Json> type = definition
                .find("type")
                .flatMap(json -> json instanceof Json.Obj
                        ? Optional.of(json)
                        : named(analysis, rule, Registry.DIMENSION_TYPE, json).flatMap(Document::json));
        if (written.get() instanceof Json.Obj inline) {
            return Optional.of(new NoiseGenerator(dimension, definition, source.get(), inline, type));
        }
        return named(analysis, rule, Registry.NOISE_SETTINGS, written.get())
                .flatMap(file -> file.json().map(root -> new NoiseGenerator(dimension, definition, file, root, type)));
    }

    /** Empty if it holds a fault or a mod's type. */
    Optional<DensityFunction> finalDensity() {
        return settings.find("noise_router")
                .flatMap(router -> router.find("final_density"))
                .filter(json -> json.findId().isPresent()
                        || document.nodes(NodeKind.DENSITY_FUNCTION).stream()
                                .anyMatch(node -> node.at().equals(json.at())))
                .map(DensityDecoder::function);
    }

    /** Empty if it is absent or no number. */
    Optional<Integer> seaLevel() {
        return settings.find("sea_level").filter(Json.Num.class::isInstance).map(Json::asInt);
    }

    /** The heights that the dimension type allows. Empty if they are at fault. */
    Optional<Span> level() {
        return type.flatMap(Span::of);
    }

    /** The heights that the noise asks for. Empty if they are at fault. */
    Optional<Span> noise() {
        return settings.find("noise").flatMap(Span::of);
    }

    private static Optional<Document> named(Analysis analysis, Rule rule, Registry registry, Json name) {
        return name.findId().flatMap(id -> analysis.document(rule, Key.of(registry, id)));
    }

    /** The {@code min_y} and {@code height} of an object. */
    record Span(Json json, int minY, int height) {
        private static final int SECTION = 16;
        private static final int REACH = 2032;

        static Optional<Span> of(Json json) {
            if (json.find("min_y").orElse(null) instanceof Json.Num minY
                    && json.find("height").orElse(null) instanceof Json.Num height) {
                return Optional.of(new Span(json, minY.asInt(), height.asInt())).filter(Span::isLegal);
            }
            return Optional.empty();
        }

        int top() {
            return minY + height - 1;
        }

        boolean overlaps(Span other) {
            return minY <= other.top() && other.minY <= top();
        }

        private boolean isLegal() {
            return minY % SECTION == 0
                    && height % SECTION == 0
                    && height > 0
                    && minY >= -REACH
                    && (long) minY + height <= REACH;
        }
    }
}
