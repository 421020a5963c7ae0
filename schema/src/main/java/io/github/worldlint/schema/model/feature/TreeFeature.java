package io.github.worldlint.schema.model.feature;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.IntProvider;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The type {@code tree}. */
public record TreeFeature(
        Location at,
        StateProvider trunkProvider,
        StateProvider foliageProvider,
        StateProvider belowTrunkProvider,
        TrunkPlacer trunk,
        FoliagePlacer foliage,
        Size minimumSize,
        @Nullable RootPlacer roots,
        List<TreeDecorator> decorators,
        boolean ignoreVines)
        implements Feature {
    /** The room that a tree needs. In a size of two layers, the middle one is as wide as the upper. */
    public record Size(
            int limit, int upperLimit, int lowerSize, int middleSize, int upperSize, OptionalInt minClippedHeight) {}

    public record RootPlacer(
            StateProvider provider,
            IntProvider trunkOffsetY,
            @Nullable AboveRoot aboveRoot,
            HolderSet<Id> canGrowThrough,
            HolderSet<Id> muddyRootsIn,
            StateProvider muddyRootsProvider,
            int maxWidth,
            int maxLength,
            float skewChance) {}

    public record AboveRoot(StateProvider provider, float chance) {}
}
