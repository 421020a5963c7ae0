package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.validate.Reference;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The files of a library that have no model of their own. The decoders are given each in place of its id. */
final class InlinedFiles {
    private static final Set<Registry> USERS =
            EnumSet.of(Registry.MATERIAL_RULE, Registry.NOISE_SETTINGS, Registry.DIMENSION, Registry.WORLD_PRESET);

    private final List<Document> files = new ArrayList<>();
    private final Map<Location, Json> byPlaceOfId = new HashMap<>();

    void add(Document file, List<Reference> references, Release release) {
        files.add(file);
        if (file.json().isPresent()) {
            Json lowered = new FaultMask(file, release).whole();
            references.forEach(reference -> byPlaceOfId.put(reference.at(), lowered));
        }
    }

    /** All that a document may come to hold. Modifiers copy rules between files, so its own references do not tell. */
    List<Document> bearingOn(Key document) {
        return USERS.contains(document.registry()) ? files : List.of();
    }

    Json into(Json value) {
        if (byPlaceOfId.isEmpty()) {
            return value;
        }
        return value instanceof Json.Str
                ? byPlaceOfId.getOrDefault(value.at(), value)
                : Nodes.mapChildren(value, this::into);
    }
}
