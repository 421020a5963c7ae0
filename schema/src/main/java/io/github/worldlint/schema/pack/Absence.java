package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Location;

/**
 * Why a key is missing although there is a file for it.
 *
 * @param at the pattern, the fault or the ignored file
 * @param explanation whole sentences
 * @param remedy whole sentences
 */
public record Absence(Cause cause, Location at, String explanation, String remedy) {
    public enum Cause {
        /** A pack's filter hides the file. */
        FILTERED,
        /** A load condition is false. */
        SKIPPED,
        /** A load condition that only the running game can decide is taken as false. */
        UNDECIDED,
        /** The file has a name, or lies in a folder, that the game never read. */
        IGNORED,
        /** The file lies in a folder that an earlier release read. */
        OLD_FOLDER,
        /** The tag has a fault, or requires a tag that has one. */
        DROPPED
    }

    /** Whether an error at {@link #at} stands for every reference to the key, once the key is said to be needed. */
    public boolean isReported() {
        return at.isChecked() && (cause == Cause.OLD_FOLDER || cause == Cause.DROPPED);
    }
}
