package io.github.worldlint.schema.nbt;

/** A file that cannot be read as NBT. The message is a clause that says why, such as "it is empty". */
public final class InvalidNbtException extends Exception {
    private static final long serialVersionUID = 1L;

    InvalidNbtException(String reason) {
        super(reason);
    }
}
