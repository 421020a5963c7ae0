package io.github.worldlint.schema;

/** The work could not be done. The message names the cause and the remedy, and is shown as it is. */
public class WorldlintException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public WorldlintException(String message) {
        super(message);
    }

    public WorldlintException(String message, Throwable cause) {
        super(message, cause);
    }
}
