package io.github.worldlint.schema.modifier;

import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.release.Catalogue;
import java.util.List;
import java.util.Optional;

/**
 * What one modifier file does to the documents that it aims at. Its values are those of the file, lowered.
 *
 * @param targets a holder set of the registry; for a dimension, ids
 * @param slots for a dimension, the dotted path in its noise settings of the value to change, as each release may spell it
 * @param rank the lower runs first
 * @param payload the part of the file that the targets come to hold
 */
public record Modification(
        Registry registry,
        Json targets,
        List<String> slots,
        int rank,
        Optional<Json> payload,
        Effect effect,
        Edit edit) {
    public enum Effect {
        /** It changes only where mobs spawn. */
        SPAWNS,
        AMENDS,
        REPLACES,
        /** The payload replaces the target, and each {@link Marker} in it stands for the target. */
        WRAPS
    }

    /** Gives the target's new JSON. Either may hold a {@link Json.Unknown} in place of any part. */
    @FunctionalInterface
    public interface Edit {
        Json apply(Json target, Scope scope);
    }

    /** What an edit may ask of the stack. */
    public interface Scope {
        /** The entries of a holder set. A tag's members are placed where the tag is named. */
        List<Json> members(Json set, Registry registry);

        Catalogue catalogue();
    }
}
