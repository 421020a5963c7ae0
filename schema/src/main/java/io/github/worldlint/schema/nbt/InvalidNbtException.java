package io.github.worldlint.schema.nbt;

/** A file that cannot be read as NBT. The message is a clause that says why, such as "it is empty". */
public final class InvalidNbtException extends Exception {
    private static final long serialVersionUID = 1L;

    private final boolean isBeyondLimit;

    InvalidNbtException(String reason) {
        this(reason, false);
    }

    private InvalidNbtException(String reason, boolean isBeyondLimit) {
        super(reason);
        this.isBeyondLimit = isBeyondLimit;
    }

    /** @param amount what the file has too much of, as a clause */
    public static InvalidNbtException beyondLimit(String amount) {
        return new InvalidNbtException(amount + ", which is all that worldlint reads", true);
    }

    /** Whether the limit is worldlint's own, so that the game may read the file. */
    public boolean isBeyondLimit() {
        return isBeyondLimit;
    }
}
