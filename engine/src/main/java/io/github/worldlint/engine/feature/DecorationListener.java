package io.github.worldlint.engine.feature;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.region.RegionListener;
import io.github.worldlint.engine.region.RegionView;
import io.github.worldlint.engine.structure.Starts;
import io.github.worldlint.engine.structure.StructureStart;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.model.feature.PlacementModifier;

/** Hears what becomes of each position on its way through the placed features, nested ones too. */
public interface DecorationListener extends RegionListener {
    DecorationListener NONE = new DecorationListener() {};

    /** Whether a feature is passed over. The others keep their seeds. */
    default boolean skips(ListedFeature feature) {
        return false;
    }

    /** What follows belongs to this feature. */
    default void starting(ListedFeature feature) {}

    /** What follows belongs to this structure. */
    default void writing(StructureStart start) {}

    /** A modifier has made {@code count} positions of one. */
    default void modified(
            RegionView level, PlacedFeature placed, PlacementModifier modifier, BlockPos pos, int count) {}

    /** A position has passed all modifiers. What follows, up to {@link #ran}, is the feature's doing. */
    default void running(PlacedFeature placed, Feature feature, BlockPos pos) {}

    default void ran(RegionView level, PlacedFeature placed, Feature feature, BlockPos pos, boolean hasSucceeded) {}

    /**
     * A feature crashes the game, passes the limit on work, or cannot be had. If this returns, decoration goes on
     * without it.
     */
    default void failed(ListedFeature feature, WorldlintException failure) {
        throw failure;
    }

    /** The same for a structure or a set. */
    default void failed(Starts.Failure failure) {
        throw failure.cause();
    }
}
