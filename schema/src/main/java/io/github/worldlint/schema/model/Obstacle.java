package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import org.jspecify.annotations.Nullable;

/**
 * Why a document or tag cannot be used.
 *
 * @param at the fault, the mod's id or the reference that leads nowhere; null if no file shows it
 * @param explanation whole sentences that name the key and the cause
 * @param reported whether an error among the stack's findings accounts for it. If none does, whoever is stopped by it
 *     has to say so.
 */
public record Obstacle(Key key, Cause cause, @Nullable Location at, String explanation, boolean reported) {
    /** The weightiest comes first. */
    public enum Cause {
        /** The game would refuse it. */
        FAULTY,
        /** Nothing defines it. */
        MISSING,
        /** It lies on a cycle of references. */
        CYCLE,
        /** It uses a mod's type or id, or a mod supplies it. */
        MOD_CONTENT,
        /** It is vanilla's, and the game's data is not at hand. */
        NO_GAME_DATA
    }
}
