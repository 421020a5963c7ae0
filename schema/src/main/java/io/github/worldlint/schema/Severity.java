package io.github.worldlint.schema;

import java.util.Locale;

/** How much a finding matters, least first. */
public enum Severity {
    /** Worth knowing. */
    INFO,
    /** The game ignores it, or it is very likely unintended. */
    WARNING,
    /** The game refuses the pack or crashes, the world is unplayable, or behaviour is silently lost. */
    ERROR;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
