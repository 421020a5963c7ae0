package io.github.worldlint.schema.release;

import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Gives each block of 26.4, for which no facts are published, those of a like block. */
final class LikeBlocks {
    private static final Map<String, String> LIKE = new TreeMap<>(Map.of(
            "brittle_ice",
            "frosted_ice",
            "ice_crystal",
            "amethyst_cluster",
            "icicle",
            "pointed_dripstone",
            "chiseled_packed_ice",
            "packed_ice",
            "packed_ice_bricks",
            "packed_ice",
            "chiseled_soulshale",
            "calcite",
            "calcite_pillar",
            "quartz_pillar",
            "snow_bricks",
            "snow_block",
            "polished_calcite",
            "calcite",
            "polished_calcite_bricks",
            "calcite"));

    static {
        for (String material :
                List.of("packed_ice_brick", "snow_brick", "calcite", "polished_calcite", "polished_calcite_brick")) {
            Stream.of("_slab", "_stairs", "_wall").forEach(shape -> LIKE.put(material + shape, "tuff" + shape));
        }
    }

    private LikeBlocks() {}

    /** @param blocks an object of facts for each block */
    static Json addTo(Json blocks) {
        Draft all = Draft.of(blocks);
        LIKE.forEach((block, like) -> {
            Json facts = blocks.get("minecraft:" + like);
            all.put("minecraft:" + block, block.equals("icicle") ? twice(facts) : facts);
        });
        return all.json();
    }

    /** The icicle's first property, {@code attached}, doubles its states. */
    private static Json twice(Json facts) {
        Draft doubled = Draft.of(Nodes.mapChildren(
                facts,
                value -> value instanceof Json.Arr list
                        ? Nodes.list(Stream.concat(list.items().stream(), list.items().stream())
                                .toList())
                        : value));
        facts.find("states").ifPresent(states -> doubled.put("states", 2L * states.asInt()));
        return doubled.json();
    }
}
