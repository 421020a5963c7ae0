package io.github.worldlint.schema.library.lithostitched;

import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.structure.StartCondition;
import java.util.Arrays;
import java.util.List;

/** Decodes Lithostitched's placement conditions. Their fields are unconfirmed, so validation lets any be absent. */
final class PlacementConditions {
    private PlacementConditions() {}

    static StartCondition decode(Json json) {
        return switch (Nodes.type(json)) {
            case "lithostitched:height_filter" ->
                new StartCondition.HeightWithin(
                        json.at(),
                        Arrays.stream(Heightmap.values())
                                .filter(map -> map.name().equals(Nodes.name(json, "heightmap")))
                                .findFirst()
                                .orElse(null),
                        Nodes.name(json, "range_type").equals("heightmap_relative"),
                        end(json, "permitted_range", true),
                        end(json, "permitted_range", false));
            case "lithostitched:grid" ->
                new StartCondition.OnGrid(
                        json.at(),
                        Nodes.integer(json, "radius", 0),
                        Math.max(1, Nodes.integer(json, "distance_between_points", 1)),
                        json.find("condition")
                                .map(PlacementConditions::decode)
                                .orElse(new StartCondition.Unknown(json.at())),
                        end(json, "allowed_count", true),
                        end(json, "allowed_count", false));
            default -> new StartCondition.Unknown(json.at());
        };
    }

    /** A range is one int, a pair, or an object in which a missing end is unlimited. */
    private static int end(Json owner, String key, boolean isLower) {
        int open = isLower ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        List<Json> pair = Nodes.items(owner, key);
        return pair.size() == 2 && pair.get(isLower ? 0 : 1) instanceof Json.Num end
                ? end.asInt()
                : Nodes.integer(
                        owner, key, Nodes.integer(owner, key + (isLower ? ".min_inclusive" : ".max_inclusive"), open));
    }
}
