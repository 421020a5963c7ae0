package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.FormatRange.Format;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The fields with which the {@code pack} section or an overlay entry declares its formats.
 *
 * @param majorsKey the name of the older field, which lists major versions only
 */
record FormatFields(
        Json owner,
        @Nullable Format min,
        @Nullable Format max,
        String majorsKey,
        @Nullable FormatRange majors) {
    private static final String MIN = "min_format";
    private static final String MAX = "max_format";
    private static final String MAIN = "pack_format";
    private static final int LAST_OLD = FormatRange.LAST_WITHOUT_MINORS;
    private static final int FIRST_WITH_RANGES = 15;
    private static final int LONGEST_LIST = 256;

    /** The smallest correct declaration. */
    static final String CURRENT = "`\"min_format\": " + Release.newest().format() + ", \"max_format\": "
            + Release.newest().format() + "`";

    static FormatFields read(Json owner, String majorsKey) throws MetadataFault {
        return new FormatFields(
                owner,
                format(owner, MIN, 0),
                format(owner, MAX, FormatRange.ANY_MINOR),
                majorsKey,
                majors(owner, majorsKey));
    }

    /** With the fields that cannot be read left out. */
    static FormatFields readable(Json owner, String majorsKey) {
        return new FormatFields(
                owner,
                orNull(() -> format(owner, MIN, 0)),
                orNull(() -> format(owner, MAX, FormatRange.ANY_MINOR)),
                majorsKey,
                orNull(() -> majors(owner, majorsKey)));
    }

    private interface Field<T> {
        @Nullable
        T read() throws MetadataFault;
    }

    private static <T> @Nullable T orNull(Field<T> field) {
        try {
            return field.read();
        } catch (MetadataFault unreadable) {
            return null;
        }
    }

    boolean isEmpty() {
        return min == null && max == null && majors == null;
    }

    int lowestMajor() {
        return Math.min(
                min == null ? Integer.MAX_VALUE : min.major(),
                majors == null ? Integer.MAX_VALUE : majors.min().major());
    }

    /** What the author meant, whether or not the game accepts the way that it is written. */
    Optional<FormatRange> intended() {
        if (min != null && max != null) {
            return Optional.of(min.compareTo(max) <= 0 ? new FormatRange(min, max) : new FormatRange(max, min));
        }
        return Optional.ofNullable(majors)
                .or(() -> main().map(format -> FormatRange.ofMajors(format, format)))
                .or(() -> Optional.ofNullable(min != null ? min : max)
                        .map(only -> FormatRange.ofMajors(only.major(), only.major())));
    }

    /** Its {@code pack_format}, if that is a number. */
    Optional<Integer> main() {
        return Optional.ofNullable(orNull(() -> owner.find(MAIN).isEmpty() ? null : integer(owner.get(MAIN), MAIN)));
    }

    Location at() {
        return Stream.of(MAX, MIN, majorsKey, MAIN)
                .flatMap(key -> owner.find(key).stream())
                .findFirst()
                .orElse(owner)
                .at();
    }

    void checkPack() throws MetadataFault {
        FormatRange range = range();
        if (range == null) {
            int main = integer(
                    owner.find(MAIN)
                            .orElseThrow(() -> new MetadataFault(
                                    owner.at(), "The pack declares no format", "Add " + CURRENT + ".")),
                    MAIN);
            if (main > LAST_OLD) {
                throw tooNewFor(MAIN);
            }
            return;
        }
        boolean servesOld = range.min().major() <= LAST_OLD;
        checkMajorsPresent(servesOld, range, "The pack also serves formats up to " + LAST_OLD);
        if (owner.find(MAIN).isPresent()) {
            int main = integer(owner.get(MAIN), MAIN);
            if (main < Math.max(FIRST_WITH_RANGES, range.min().major())
                    || main > range.max().major()) {
                throw new MetadataFault(
                        owner.get(MAIN).at(),
                        "`pack_format` must lie within the declared " + range + " and be at least " + FIRST_WITH_RANGES,
                        servesOld
                                ? "Set it to a format of that range."
                                : "Remove it; `min_format` and `max_format` suffice.");
            }
        } else if (servesOld) {
            throw new MetadataFault(
                    owner.at(),
                    "The pack also serves formats up to " + LAST_OLD + " but has no `pack_format`",
                    "Add `\"pack_format\": "
                            + Math.max(FIRST_WITH_RANGES, range.min().major()) + "`.");
        }
    }

    /** @param listServesOld whether any entry of the list starts at a format without minors */
    void checkOverlay(boolean listServesOld) throws MetadataFault {
        checkMajorsPresent(
                listServesOld,
                Objects.requireNonNull(range()),
                "An overlay in the list starts at or below format " + LAST_OLD);
    }

    private void checkMajorsPresent(boolean needed, FormatRange range, String reason) throws MetadataFault {
        if (needed && majors == null) {
            throw new MetadataFault(
                    owner.at(),
                    reason + ", which makes `" + majorsKey + "` required here, but it is missing",
                    "Add " + majorsFor(range) + ".");
        }
        if (!needed && majors != null) {
            throw new MetadataFault(
                    owner.get(majorsKey).at(),
                    "`" + majorsKey + "` is allowed only where formats up to " + LAST_OLD + " are served",
                    "Remove it; `min_format` and `max_format` suffice.");
        }
        if (majors != null
                && (majors.min().major() != range.min().major()
                        || (majors.max().major() != range.max().major()
                                && majors.max().major() != LAST_OLD))) {
            throw new MetadataFault(
                    owner.get(majorsKey).at(),
                    "`" + majorsKey + "` disagrees with `min_format` and `max_format`",
                    "Write " + majorsFor(range) + ".");
        }
    }

    private String majorsFor(FormatRange range) {
        return "`\"" + majorsKey + "\": [" + range.min().major() + ", "
                + range.max().major() + "]`";
    }

    private @Nullable FormatRange range() throws MetadataFault {
        if (min != null && max != null) {
            if (min.compareTo(max) > 0) {
                throw new MetadataFault(
                        owner.get(MIN).at(), "`min_format` is above `max_format`", "Swap them, or correct one.");
            }
            return new FormatRange(min, max);
        }
        if (min != null || max != null) {
            String missing = min == null ? MIN : MAX;
            throw new MetadataFault(
                    owner.at(),
                    "`min_format` and `max_format` come together, but `" + missing + "` is missing",
                    "Add `\"" + missing + "\": "
                            + (min == null
                                    ? Math.min(
                                            Objects.requireNonNull(max).major(),
                                            Release.newest().format())
                                    : Math.max(min.major(), Release.newest().format()))
                            + "`.");
        }
        if (majors != null && majors.max().major() > LAST_OLD) {
            throw tooNewFor(majorsKey);
        }
        return majors;
    }

    private MetadataFault tooNewFor(String key) {
        FormatRange meant = intended().orElseThrow();
        return new MetadataFault(
                owner.get(key).at(),
                "`" + key + "` alone cannot declare a format above " + LAST_OLD,
                "Write `\"min_format\": " + meant.min().major() + ", \"max_format\": "
                        + meant.max().major() + "` "
                        + (meant.min().major() > LAST_OLD ? "in its place." : "beside it."));
    }

    private static @Nullable Format format(Json owner, String key, int absentMinor) throws MetadataFault {
        Json value = owner.find(key).orElse(null);
        if (value == null) {
            return null;
        }
        List<Json> parts = value instanceof Json.Arr list ? list.items() : List.of(value);
        List<Integer> numbers = new ArrayList<>();
        for (Json part : parts) {
            numbers.add(integer(part, key));
        }
        if (numbers.isEmpty() || numbers.size() > LONGEST_LIST || Collections.min(numbers) < 0) {
            throw new MetadataFault(
                    value.at(),
                    "`" + key + "` is not a format",
                    "Write a major version, or `[major, minor]`, with no negative number.");
        }
        return new Format(numbers.get(0), numbers.size() > 1 ? numbers.get(1) : absentMinor);
    }

    static @Nullable FormatRange majors(Json owner, String key) throws MetadataFault {
        Json value = owner.find(key).orElse(null);
        if (value == null) {
            return null;
        }
        List<Json> ends = List.of(value, value);
        if (value instanceof Json.Arr list) {
            ends = list.items();
        } else if (value instanceof Json.Obj) {
            ends = Stream.of("min_inclusive", "max_inclusive")
                    .flatMap(end -> value.find(end).stream())
                    .toList();
        }
        if (ends.size() != 2 || integer(ends.get(0), key) > integer(ends.get(1), key)) {
            throw new MetadataFault(
                    value.at(), "`" + key + "` is not a range of formats", "Write one number, or `[lowest, highest]`.");
        }
        return FormatRange.ofMajors(ends.get(0).asInt(), ends.get(1).asInt());
    }

    private static int integer(Json value, String key) throws MetadataFault {
        // The game refuses an exponent of five digits, and working one out would take long.
        if (value instanceof Json.Num number && !number.literal().matches(".*[eE][+-]?0*[1-9]\\d{4,}")) {
            return value.asInt();
        }
        throw new MetadataFault(
                value.at(),
                "`" + key + "` holds something other than a whole number",
                "Write the format as a number, without quotes.");
    }
}
