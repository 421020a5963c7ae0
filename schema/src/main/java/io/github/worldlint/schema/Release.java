package io.github.worldlint.schema;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The releases that packs are checked for, oldest first. Versions that share a data pack format count as one. */
public enum Release {
    V1_21_1("1.21.1", 48, 0, 3955, "1.21", "1.21.1"),
    V1_21_3("1.21.3", 57, 0, 4082, "1.21.2", "1.21.3"),
    V1_21_4("1.21.4", 61, 0, 4189),
    V1_21_5("1.21.5", 71, 0, 4325),
    V1_21_6("1.21.6", 80, 0, 4435),
    V1_21_8("1.21.8", 81, 0, 4440, "1.21.7", "1.21.8"),
    V1_21_10("1.21.10", 88, 0, 4556, "1.21.9", "1.21.10"),
    V1_21_11("1.21.11", 94, 1, 4671),
    V26_1("26.1", 101, 1, 4786, "26.1", "26.1.1", "26.1.2"),
    V26_2("26.2", 107, 1, 4903),
    V26_3("26.3", 121, 0, 5023),
    V26_4("26.4", 128, 1, 5131);

    /** The newer before the older, but a preview only where there is nothing else. The greatest is preferred. */
    public static final Comparator<Release> BY_PREFERENCE =
            Comparator.comparing((Release release) -> !release.isPreview()).thenComparing(Comparator.naturalOrder());

    private final String label;
    private final int format;
    private final int minorFormat;
    private final int dataVersion;
    private final List<String> versions;

    Release(String label, int format, int minorFormat, int dataVersion, String... versions) {
        this.dataVersion = dataVersion;
        this.label = label;
        this.format = format;
        this.minorFormat = minorFormat;
        this.versions = versions.length == 0 ? List.of(label) : List.of(versions);
    }

    public static List<Release> all() {
        return List.of(values());
    }

    public static Release oldest() {
        return values()[0];
    }

    /** The newest release that is out. It is the default, and the model is in its terms. */
    public static Release newest() {
        return V26_3;
    }

    /** The last release that is known, which may be a {@linkplain #isPreview preview}. */
    public static Release latest() {
        return values()[values().length - 1];
    }

    /** Whether it is known only from a pre-release. It is then never downloaded, and never taken unasked. */
    public boolean isPreview() {
        return newest().isBefore(this);
    }

    /** The version whose rules are applied for it, such as "26.4-pre-1". */
    public String basis() {
        return isPreview() ? label + "-pre-1" : label;
    }

    /** The lowest major format that means it. Those of a preview's snapshots do. */
    public int firstFormat() {
        return isPreview() ? previous().format + 1 : format;
    }

    /** The release with a version number such as {@code 1.21.7}. */
    public static Optional<Release> named(String version) {
        return all().stream()
                .filter(release -> release.versions.contains(version))
                .findFirst();
    }

    /** The newest release whose data pack format is at most this one. */
    public static Optional<Release> ofFormat(int major) {
        return all().stream().filter(release -> release.format <= major).reduce((older, newer) -> newer);
    }

    /** The major number of its data pack format. */
    public int format() {
        return format;
    }

    public int minorFormat() {
        return minorFormat;
    }

    /** The {@code DataVersion} that the version of its label writes into a template. */
    public int dataVersion() {
        return dataVersion;
    }

    public boolean isBefore(Release other) {
        return compareTo(other) < 0;
    }

    /** Every version that reads this format, oldest first. */
    public List<String> versions() {
        return versions;
    }

    /** The version that brought this format's changes. */
    public String first() {
        return versions.get(0);
    }

    public String last() {
        return versions.get(versions.size() - 1);
    }

    /** Such as "1.21 to 1.21.1". */
    public String span() {
        return versions.size() == 1 ? label : first() + " to " + last();
    }

    /** The oldest is its own. */
    public Release previous() {
        return values()[Math.max(0, ordinal() - 1)];
    }

    @Override
    public String toString() {
        return label;
    }
}
