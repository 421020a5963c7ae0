package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.WorldlintException;

/** A document that the work needs cannot be had as a model. */
public final class UnusableException extends WorldlintException {
    private static final long serialVersionUID = 1L;

    public enum Reason {
        /** Nothing defines it. */
        MISSING,
        /** The game would refuse it. */
        FAULTY,
        /** It depends on a mod. */
        MOD_CONTENT,
        /** It is vanilla's, and the game's data is not at hand. */
        NO_GAME_DATA
    }

    private final transient Key key;
    private final Reason reason;

    public UnusableException(Key key, Reason reason, String message) {
        super(message);
        this.key = key;
        this.reason = reason;
    }

    public Key key() {
        return key;
    }

    public Reason reason() {
        return reason;
    }
}
