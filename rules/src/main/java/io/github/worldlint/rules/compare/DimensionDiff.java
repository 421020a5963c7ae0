package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.support.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What became of one dimension.
 *
 * @param terrain present if both versions were sampled
 * @param parts its features and structures, if they were compared
 * @param files the changed files that its chunks are or were made from
 * @param reasons why it was not compared, or which tolerances it exceeds
 */
public record DimensionDiff(
        DimensionName name,
        Verdict verdict,
        Optional<TerrainDiff> terrain,
        List<PartDiff> parts,
        List<FileChange> files,
        List<String> reasons,
        Sources sources) {
    /** In a word. */
    public enum Verdict {
        IDENTICAL,
        /** It changed, within every tolerance that is set. */
        TOLERATED,
        CHANGED,
        ADDED,
        REMOVED,
        /** The settings leave it out. */
        SKIPPED,
        /** It should have been compared and could not be. */
        UNKNOWN;

        public boolean isFinding() {
            return this == CHANGED || this == ADDED || this == REMOVED;
        }

        @Override
        public String toString() {
            return Words.name(this);
        }
    }

    /** What pictures can be made from: the old version as recorded or at hand, and the new one. */
    public record Sources(
            Optional<DimensionRecord> recorded, Optional<LiveDimension> before, Optional<LiveDimension> after) {}

    /** The largest effect of a change, such as "the water rose 6 blocks" or "iron ore -40%". */
    public Optional<String> lead() {
        return Stream.concat(
                        terrain.stream()
                                .flatMap(figures -> figures.effects().stream())
                                .map(Effect::phrase),
                        changedParts().stream().flatMap(part -> part.effects().stream()))
                .findFirst();
    }

    /** The figures of its terrain, if that changed. */
    public Optional<TerrainDiff> changedTerrain() {
        return terrain.filter(figures -> !figures.isIdentical());
    }

    /** Those beyond their tolerance come first. */
    public List<PartDiff> changedParts() {
        return parts.stream()
                .filter(part -> part.status().isChange())
                .sorted(Comparator.comparing(part -> part.status() != PartDiff.Status.CHANGED))
                .toList();
    }

    /** Those of which there is something to tell. */
    public List<PartDiff> notableParts() {
        return parts.stream()
                .filter(part -> part.status().isChange() || !part.remarks().isEmpty())
                .toList();
    }

    /** Sentences on the stand-ins and guesses that the compared chunks rest on. */
    public List<String> basis() {
        return Stream.of(sources.after(), sources.before())
                .filter(any -> terrain.isPresent())
                .flatMap(Optional::stream)
                .flatMap(live -> live.basis().stream())
                .distinct()
                .toList();
    }

    /** A phrase for each cause for which features or structures are left out. */
    public List<String> omissions() {
        return parts.stream().flatMap(part -> part.omissions().stream()).toList();
    }

    /** Why it, or a part of it, could not be compared. */
    public List<String> unknowns() {
        return terrain.isEmpty()
                ? reasons
                : parts.stream()
                        .filter(part -> part.status() == PartDiff.Status.UNKNOWN)
                        .flatMap(part -> part.reasons().stream())
                        .toList();
    }

    /** The tolerances that it exceeds. */
    public List<String> excesses() {
        return reasons.stream().filter(reason -> !unknowns().contains(reason)).toList();
    }

    /** Such as "identical in 190 chunks". */
    public String headline() {
        return switch (verdict) {
            case IDENTICAL ->
                "identical in " + Words.count(terrain.orElseThrow().chunks().size(), "chunk") + identicalParts();
            case TOLERATED -> extent() + ", within the tolerance";
            case CHANGED -> extent();
            case ADDED, REMOVED -> verdict.toString();
            case SKIPPED -> "not compared, since the settings say probe = false";
            case UNKNOWN -> terrain.isEmpty() ? "not compared" : "only partly compared";
        };
    }

    private String identicalParts() {
        List<String> counts = parts.stream()
                .filter(part -> part.compared() > 0)
                .map(part -> part.part().count(part.compared()))
                .toList();
        return counts.isEmpty() ? "" : ", with " + Words.list(counts, 2);
    }

    private String extent() {
        TerrainDiff figures = terrain.orElseThrow();
        String chunks = Words.count(figures.chunks().size(), "chunk");
        String changed =
                Words.list(changedParts().stream().map(PartDiff::part).sorted().toList(), 2);
        return figures.isIdentical()
                ? changed + " changed on the same terrain"
                : "changed in " + figures.changedChunks() + " of " + chunks
                        + (changed.isEmpty() ? "" : ", and so did " + changed);
    }
}
