package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Release;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The versions before the oldest supported release, known only by their formats. */
public final class OlderVersions {
    private static final NavigableMap<Integer, String> BY_FORMAT = new TreeMap<>(Map.of(
            10,
            "1.19.3",
            12,
            "1.19.4",
            15,
            "1.20 to 1.20.1",
            18,
            "1.20.2",
            26,
            "1.20.3 to 1.20.4",
            41,
            "1.20.5 to 1.20.6"));

    private OlderVersions() {}

    /** Such as "1.20 to 1.20.1". Empty for the format of a supported release, or of one before 1.19.3. */
    public static Optional<String> ofFormat(int major) {
        return Optional.ofNullable(BY_FORMAT.floorEntry(major))
                .filter(entry -> major < Release.oldest().format())
                .map(Map.Entry::getValue);
    }
}
