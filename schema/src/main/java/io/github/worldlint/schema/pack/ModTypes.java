package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.support.Nearest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the types outside vanilla's namespace in a document, before anything has validated it. */
final class ModTypes {
    private ModTypes() {}

    /** The first use of each namespace. */
    static List<Json.Str> in(FileContent file) {
        String text = file.source().text();
        // Most files have none, and are not parsed for this.
        for (int key = text.indexOf("type\""); key >= 0; key = text.indexOf("type\"", key + 1)) {
            int start = text.indexOf('"', key + "type\"".length()) + 1;
            if (start > 0
                    && !text.startsWith("minecraft:", start)
                    && text.substring(start, Math.max(start, text.indexOf('"', start)))
                            .contains(":")) {
                Map<String, Json.Str> found = new LinkedHashMap<>();
                file.json(Release.oldest()).root().ifPresent(root -> gather(root, found));
                return List.copyOf(found.values());
            }
        }
        return List.of();
    }

    private static void gather(Json value, Map<String, Json.Str> found) {
        if (value instanceof Json.Arr list) {
            list.items().forEach(item -> gather(item, found));
        } else if (value instanceof Json.Obj object) {
            for (Json.Member member : object.members().values()) {
                // A dimension's `type` names a file.
                if (member.value() instanceof Json.Str text
                        && member.key().endsWith("type")
                        && object.find("generator").isEmpty()) {
                    text.findId()
                            .filter(id -> !id.isMinecraft() && !Nearest.isSlipForMinecraft(id))
                            .ifPresent(id -> found.putIfAbsent(id.namespace(), text));
                } else if (!member.key().endsWith("conditions") || !member.key().contains(":")) {
                    gather(member.value(), found);
                }
            }
        }
    }
}
