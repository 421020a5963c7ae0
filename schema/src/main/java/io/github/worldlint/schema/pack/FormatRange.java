package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.release.Game;
import java.util.List;
import java.util.Optional;

/** The data pack formats that a pack or an overlay is for, both ends included. */
public record FormatRange(Format min, Format max) {
    /** Formats above this one have minor versions, and are declared with other fields. */
    static final int LAST_WITHOUT_MINORS = 81;

    static final int ANY_MINOR = Integer.MAX_VALUE;

    public record Format(int major, int minor) implements Comparable<Format> {
        public static Format of(Release release) {
            return new Format(release.format(), release.minorFormat());
        }

        /** A preview's own may be higher than that of the pre-release which is known. */
        public static Format of(Game game) {
            Format known = of(game.release());
            return game.release().isPreview()
                    ? game.data()
                            .format()
                            .map(stated -> new Format(stated.get(0), stated.get(1)))
                            .filter(stated -> stated.compareTo(known) > 0)
                            .orElse(known)
                    : known;
        }

        @Override
        public int compareTo(Format other) {
            return major != other.major ? Integer.compare(major, other.major) : Integer.compare(minor, other.minor);
        }

        @Override
        public String toString() {
            return minor == 0 || minor == ANY_MINOR ? Integer.toString(major) : major + "." + minor;
        }
    }

    static FormatRange ofMajors(int low, int high) {
        return new FormatRange(new Format(low, 0), new Format(high, ANY_MINOR));
    }

    public boolean includes(Release release) {
        return includes(Format.of(release));
    }

    public boolean includes(Format format) {
        return min.compareTo(format) <= 0 && max.compareTo(format) >= 0;
    }

    /** The releases that its author means by it. A minor version is often left out or cut off, so only majors count. */
    public List<Release> releases() {
        return Release.all().stream()
                .filter(release -> min.major() <= release.format() && release.firstFormat() <= max.major())
                .toList();
    }

    /** Whether it holds the format of the newest release. */
    public boolean includesCurrent() {
        return includes(Release.newest());
    }

    @Override
    public String toString() {
        return min.toString().equals(max.toString()) ? "format " + min : "formats " + min + " to " + max;
    }

    /** What an entry of an overlay section is meant for. Empty if it has no formats that can be read. */
    public static Optional<FormatRange> ofOverlay(Json entry) {
        try {
            return FormatFields.read(entry, "formats").intended();
        } catch (MetadataFault fault) {
            return Optional.empty();
        }
    }
}
