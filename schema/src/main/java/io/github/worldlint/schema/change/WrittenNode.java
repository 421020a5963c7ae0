package io.github.worldlint.schema.change;

import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import java.util.List;

/**
 * A node as a release writes it. The table is in the terms of 26.3, where a feature has no {@code config} and a state no
 * {@code Name}, so the node of an older release is matched through a view and spelt back after a rewrite.
 */
record WrittenNode(NodeKind kind, Json json, Release release, Json view) {
    private static final List<String> STATE_KEYS = List.of("state", "base_block", "pointed_block");

    static WrittenNode of(NodeKind kind, Json json, Release release) {
        Json view = !release.isBefore(Release.V26_3)
                ? json
                : switch (kind) {
                    case FEATURE ->
                        Draft.of(config(json))
                                .put("type", json.find("type").orElse(Nodes.text("")))
                                .json();
                    case BLOCK_STATE ->
                        Draft.of(json)
                                .remove("id", "properties")
                                .rename("Name", "id")
                                .rename("Properties", "properties")
                                .json();
                    default -> json;
                };
        return new WrittenNode(kind, json, release, view);
    }

    /** The written object that holds the members of one in the view. */
    Json written(Json viewed) {
        if (!Nodes.untouched(view, viewed)) {
            return viewed;
        }
        return kind == NodeKind.FEATURE && release.isBefore(Release.V26_3) ? config(json) : json;
    }

    /** The release's spelling of a rewritten view. */
    Json respell(Json rewritten) {
        if (!release.isBefore(Release.V26_3)) {
            return rewritten;
        }
        Json spelt = respellMade(rewritten);
        return switch (kind) {
            case FEATURE -> configured(Draft.of(json), spelt);
            case BLOCK_STATE ->
                Draft.of(json).put("Properties", spelt.get("properties")).json();
            default -> spelt;
        };
    }

    private static Json config(Json feature) {
        return feature.find("config").orElse(Draft.object().json());
    }

    private static Json configured(Draft outer, Json flat) {
        return outer.put("type", flat.get("type"))
                .put("config", Draft.of(flat).remove("type"))
                .json();
    }

    /** Covers what the rewrites of changes before 26.3 make. */
    private static Json respellMade(Json value) {
        Json node = Nodes.mapChildren(value, WrittenNode::respellMade);
        if (node.find("type").filter(type -> Nodes.isMade(type.at())).isEmpty()) {
            return node;
        }
        Draft draft = Draft.of(node);
        for (String key : STATE_KEYS) {
            draft.find(key)
                    .filter(state -> state instanceof Json.Str && Nodes.isMade(state.at()))
                    .ifPresent(block -> draft.put(key, Draft.object().put("Name", block)));
        }
        String type = Nodes.type(node);
        switch (type) {
            case "abs" -> draft.rename("input", "argument");
            case "add", "mul" -> draft.rename("left", "argument1").rename("right", "argument2");
            case "rule_based" -> draft.retype("rule_based_state_provider");
            case "offset" ->
                draft.retype("random_offset")
                        .rename("x", "xz_spread")
                        .rename("y", "y_spread")
                        .remove("z");
            // With its one entry, a selector does the same.
            case "overlay" -> draft.retype("simple_random_selector");
            default -> {}
        }
        return type.equals("overlay") && Nodes.isMade(node.at())
                ? configured(Draft.object(), draft.json())
                : draft.json();
    }
}
