package io.github.worldlint.schema;

/**
 * A figure at which a rule starts to report.
 *
 * @param id its name in the settings
 * @param min the least value that may be set
 * @param max the greatest value that may be set
 * @param description what is measured, and the reason for the default
 */
public record Threshold(String id, double defaultValue, double min, double max, String description)
        implements Comparable<Threshold> {
    @Override
    public int compareTo(Threshold other) {
        return id.compareTo(other.id);
    }

    @Override
    public String toString() {
        return id;
    }
}
