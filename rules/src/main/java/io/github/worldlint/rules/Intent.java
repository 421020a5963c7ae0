package io.github.worldlint.rules;

import io.github.worldlint.schema.support.Words;
import java.util.Arrays;
import java.util.Optional;

/** An unusual kind of terrain that an author declares to be meant, so that the probes do not report it. */
public enum Intent {
    VOID,
    SOLID,
    OCEAN,
    FLAT,
    OPEN_FLOOR,
    FLOATING;

    public static Optional<Intent> byId(String id) {
        return Arrays.stream(values()).filter(intent -> intent.id().equals(id)).findFirst();
    }

    /** As written in the settings, such as {@code open-floor}. */
    public String id() {
        return Words.name(this);
    }

    @Override
    public String toString() {
        return id();
    }
}
