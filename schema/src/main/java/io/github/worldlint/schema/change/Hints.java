package io.github.worldlint.schema.change;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.json.Json;
import java.util.List;

/**
 * The old spellings of one node, and what merely follows from them.
 *
 * @param opaque whether the node is so unlike 26.3's form that nothing more should be said about it or its children
 */
public record Hints(List<Finding> findings, boolean opaque, List<Explained> explained) {
    public static final Hints NONE = new Hints(List.of(), false, List.of());

    /** A key, present or absent, that a finding already accounts for. */
    public record Explained(Json owner, String key) {}

    /** Whether to say nothing of a key of the node, or of an object within it, be it missing, unknown or invalid. */
    @SuppressWarnings("ReferenceEquality")
    public boolean silences(Json owner, String key) {
        for (Explained each : explained) {
            if (each.owner() == owner && each.key().equals(key)) {
                return true;
            }
        }
        return false;
    }

    /** The subject of a hint. Fingerprints and accepted findings hold its exact text. */
    static String subject(String version, boolean isRefused, String what) {
        return version + (isRefused ? " refused " : " ignored ") + what;
    }
}
