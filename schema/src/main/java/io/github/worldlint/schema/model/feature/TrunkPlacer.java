package io.github.worldlint.schema.model.feature;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.IntProvider;
import java.util.Map;

/** How a tree's trunk grows. */
public record TrunkPlacer(int baseHeight, int heightRandA, int heightRandB, Form form) {
    /** The type, with its own fields. */
    public sealed interface Form {}

    /** The types without fields of their own. */
    public enum Plain implements Form {
        STRAIGHT,
        FORKING,
        GIANT,
        MEGA_JUNGLE,
        DARK_OAK,
        FANCY
    }

    public record Bending(IntProvider bendLength, int minHeightForLeaves) implements Form {}

    public record UpwardsBranching(
            IntProvider extraBranchSteps,
            IntProvider extraBranchLength,
            float branchChance,
            HolderSet<Id> canGrowThrough)
            implements Form {}

    /** The offsets count from the trunk's top. */
    public record Cherry(
            IntProvider branchCount,
            IntProvider branchLength,
            int minStartOffset,
            int maxStartOffset,
            IntProvider endOffset)
            implements Form {}

    /** A library's type with code of its own. The fields are doubles, strings, booleans, and lists and maps of those. */
    public record Extension(Id type, Map<?, ?> fields) implements Form {}

    public record Poplar(IntProvider heightAboveBranches, IntProvider branchAmount) implements Form {}
}
