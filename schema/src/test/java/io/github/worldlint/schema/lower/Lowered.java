package io.github.worldlint.schema.lower;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonPrinter;
import io.github.worldlint.schema.json.JsonReader;
import java.util.ArrayList;
import java.util.List;

/** Lowers JSON written with single quotes, and looks into the result. */
final class Lowered {
    private Lowered() {}

    static Json parse(String json) {
        return JsonReader.parse("test.json", json.replace('\'', '"'));
    }

    static Json of(Release release, NodeKind kind, String json) {
        return Lowering.node(release, kind, parse(json));
    }

    static String text(Json json) {
        return JsonPrinter.create(json, "").replaceAll("\\s|minecraft:", "").replace('"', '\'');
    }

    /** The places of all values and keys. */
    static List<Location> places(Json node) {
        List<Location> places = new ArrayList<>(List.of(node.at()));
        if (node instanceof Json.Obj object) {
            object.members().values().forEach(member -> places.add(member.keyAt()));
        }
        Nodes.mapChildren(node, child -> {
            places.addAll(places(child));
            return child;
        });
        return places;
    }
}
