package io.github.worldlint.schema.decode;

import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Obstacle;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the stand-ins for faulty nodes and mods' nodes. */
final class UnknownNodes {
    private UnknownNodes() {}

    /**
     * The stand-in that a node is, or that one of its fields is or lists.
     *
     * @param keys the fields whose model has no {@code Unknown}, such as anchors and block states
     */
    static Json.@Nullable Unknown find(Json json, String... keys) {
        if (json instanceof Json.Unknown unknown) {
            return unknown;
        }
        for (String key : keys) {
            Json field = json.find(key).orElse(json);
            for (Json value : field instanceof Json.Arr list ? list.items() : List.of(field)) {
                if (value instanceof Json.Unknown unknown) {
                    return unknown;
                }
            }
        }
        return null;
    }

    static Obstacle.Cause cause(Json.Unknown unknown) {
        return unknown.isMods() ? Obstacle.Cause.MOD_CONTENT : Obstacle.Cause.FAULTY;
    }

    static <T> List<T> parts(Json.Unknown unknown, NodeKind kind, Function<Json, T> decoder) {
        return unknown.parts().stream()
                .filter(part -> part.kind() == kind)
                .map(part -> decoder.apply(part.value()))
                .toList();
    }
}
