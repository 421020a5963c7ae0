package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What became of the features or the structures of one dimension.
 *
 * @param sample what was compared, such as "147 features in 192 chunks"
 * @param effects what a player would notice, the largest first
 * @param amounts of the blocks that features place, those that changed by more than chance, the largest first
 * @param changes each feature or structure that changed, the largest first
 * @param leftOut those that were not compared, by name
 * @param reasons the tolerance that is exceeded, or why they could not be compared
 */
public record PartDiff(
        Part part,
        Status status,
        int compared,
        String sample,
        List<String> effects,
        List<Amount> amounts,
        List<Change> changes,
        List<String> remarks,
        Map<String, Omission> leftOut,
        List<String> reasons) {
    /** In a word. */
    public enum Status {
        IDENTICAL,
        /** The terrain changed, and took them along. None of them was edited. */
        FOLLOWS_TERRAIN,
        TOLERATED,
        CHANGED,
        /** None could be generated. */
        LEFT_OUT,
        /** The old version has them, and the game's data to compare them is not at hand. */
        UNKNOWN;

        public boolean isChange() {
            return this == TOLERATED || this == CHANGED;
        }

        @Override
        public String toString() {
            return Words.name(this);
        }
    }

    /** What was done to a feature or a structure, the weightiest first. */
    public enum Kind {
        REMOVED,
        ADDED,
        EDITED,
        /** Its own files are the same, and something else made the difference. */
        AFFECTED;

        @Override
        public String toString() {
            return Words.name(this);
        }
    }

    /**
     * One feature, structure or structure set that changed.
     *
     * @param phrases what changed, at least one
     * @param share how much of it, from 0 to 1, which the tolerance is held against
     */
    public record Change(
            String name,
            Kind kind,
            List<String> phrases,
            double share,
            Optional<Sighting> place,
            Optional<StartShift> starts) {
        /** That of a feature. */
        Change(String name, Kind kind, List<String> phrases, double share, Optional<Sighting> place) {
            this(name, kind, phrases, share, place, Optional.empty());
        }

        public String text() {
            return String.join("; ", phrases);
        }

        @Override
        public String toString() {
            return name + " (" + kind + "): " + text();
        }
    }

    /** For a part in which no change was found. */
    static PartDiff quiet(Part part, Status status, int compared, String sample, Map<String, Omission> leftOut) {
        return new PartDiff(
                part, status, compared, sample, List.of(), List.of(), List.of(), List.of(), leftOut, List.of());
    }

    /** For a part that the old version has, where the new one lacks the game's data. */
    static PartDiff unknown(Part part, DimensionName dimension, Map<String, Omission> lacking, String remedy) {
        return new PartDiff(
                part,
                Status.UNKNOWN,
                0,
                "",
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                Map.of(),
                List.of(("In " + dimension + ", it cannot compare "
                                + Omission.describe(part, lacking).get(0) + ". " + remedy)
                        .strip()));
    }

    /** A change that fails, unless it is within the tolerance of its part. */
    PartDiff judged(double share, Map<Limit, Double> tolerances) {
        Double tolerance = tolerances.get(part.limit());
        boolean isTolerated = tolerance != null && 100 * share <= tolerance;
        return new PartDiff(
                part,
                isTolerated ? Status.TOLERATED : Status.CHANGED,
                compared,
                sample,
                effects,
                amounts,
                changes,
                remarks,
                leftOut,
                isTolerated || tolerance == null
                        ? List.of()
                        : List.of(part.limit() + " is " + Words.decimal(100 * share) + ", above "
                                + Words.number(tolerance)));
    }

    /** A phrase for each cause for which some are left out. */
    public List<String> omissions() {
        return Omission.describe(part, leftOut);
    }
}
