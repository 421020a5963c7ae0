package io.github.worldlint.rules;

import java.util.Arrays;
import java.util.Locale;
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
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @Override
    public String toString() {
        return id();
    }
}
