package io.github.worldlint.schema.release;

import io.github.worldlint.schema.WorldlintException;

/** Vanilla's files are needed and cannot be had. The message says why, and how to supply them. */
public final class MissingGameDataException extends WorldlintException {
    private static final long serialVersionUID = 1L;

    MissingGameDataException(String message) {
        super(message);
    }
}
