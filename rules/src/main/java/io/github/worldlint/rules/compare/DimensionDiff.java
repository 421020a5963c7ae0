package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Optional;

/**
 * What became of one dimension.
 *
 * @param terrain present if both versions were sampled
 * @param files the changed files that its chunks are or were made from
 * @param reasons why it was not compared, or which tolerances it exceeds
 */
public record DimensionDiff(
        DimensionName name,
        Verdict verdict,
        Optional<TerrainDiff> terrain,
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

    /** The largest effect of a change, such as "the water rose 6 blocks". */
    public Optional<String> lead() {
        return terrain.stream()
                .flatMap(figures -> figures.effects().stream())
                .findFirst()
                .map(Effect::phrase);
    }

    /** Such as "identical in 190 chunks". */
    public String headline() {
        return switch (verdict) {
            case IDENTICAL ->
                "identical in " + Words.count(terrain.orElseThrow().chunks().size(), "chunk");
            case TOLERATED -> extent() + ", within the tolerance";
            case CHANGED -> extent();
            case ADDED, REMOVED -> verdict.toString();
            case SKIPPED -> "not compared, since the settings say probe = false";
            case UNKNOWN -> "not compared";
        };
    }

    private String extent() {
        TerrainDiff figures = terrain.orElseThrow();
        return "changed in " + figures.changedChunks() + " of "
                + Words.count(figures.chunks().size(), "chunk");
    }
}
