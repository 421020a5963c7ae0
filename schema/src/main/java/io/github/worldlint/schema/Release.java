package io.github.worldlint.schema;

import java.util.Arrays;
import java.util.Optional;

/** The releases with a data pack format of their own, oldest first. Changes are known from 1.21 on. */
public enum Release {
    V1_19_3("1.19.3", 10),
    V1_19_4("1.19.4", 12),
    V1_20("1.20", 15, "1.20.1"),
    V1_20_2("1.20.2", 18),
    V1_20_3("1.20.3", 26, "1.20.4"),
    V1_20_5("1.20.5", 41, "1.20.6"),
    V1_21("1.21", 48, "1.21.1"),
    V1_21_2("1.21.2", 57, "1.21.3"),
    V1_21_4("1.21.4", 61),
    V1_21_5("1.21.5", 71),
    V1_21_6("1.21.6", 80),
    V1_21_7("1.21.7", 81, "1.21.8"),
    V1_21_9("1.21.9", 88, "1.21.10"),
    V1_21_11("1.21.11", 94),
    V26_1("26.1", 101, "26.1.1", "26.1.2"),
    V26_2("26.2", 107),
    V26_3("26.3", 121);

    private final String first;
    private final int format;
    private final String patches;

    Release(String first, int format, String... patches) {
        this.first = first;
        this.format = format;
        this.patches = String.join(" ", patches);
    }

    /** The release with a version number such as {@code 1.21.8}. */
    public static Optional<Release> named(String version) {
        return Arrays.stream(values())
                .filter(release -> Arrays.asList(
                                (release.first + " " + release.patches).strip().split(" "))
                        .contains(version))
                .findFirst();
    }

    /** The newest release whose data pack format is at most this one. */
    public static Optional<Release> ofFormat(int major) {
        return Arrays.stream(values())
                .filter(release -> release.format <= major)
                .reduce((older, newer) -> newer);
    }

    /** The major number of its data pack format. */
    public int format() {
        return format;
    }

    public boolean isBefore(Release other) {
        return compareTo(other) < 0;
    }

    /** The last version that reads this format. */
    public String last() {
        return patches.isEmpty() ? first : patches.substring(patches.lastIndexOf(' ') + 1);
    }

    /** Every version that reads this format, such as "1.21 to 1.21.1". */
    public String versions() {
        return patches.isEmpty() ? first : first + " to " + last();
    }

    public Release previous() {
        return values()[Math.max(0, ordinal() - 1)];
    }

    @Override
    public String toString() {
        return first;
    }
}
