package io.github.worldlint.schema.model.feature;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.IntProvider;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The shapes that vanilla uses in the Nether. */
public sealed interface NetherFeature extends Feature {
    record Delta(Location at, WrittenState contents, WrittenState rim, IntProvider size, IntProvider rimSize)
            implements NetherFeature {}

    record ReplaceBlobs(Location at, WrittenState target, WrittenState state, IntProvider radius)
            implements NetherFeature {}

    record SteppedColumnCluster(
            Location at,
            StateProvider block,
            BlockPredicate canReplace,
            BlockPredicate continueThrough,
            HolderSet<Id> cannotPlaceOn,
            IntProvider columnCount,
            IntProvider clusterReach,
            IntProvider columnReach,
            IntProvider height)
            implements NetherFeature {}

    record SingleBlockPillar(
            Location at,
            StateProvider block,
            Direction direction,
            BlockPredicate canReplace,
            float chanceToContinue,
            @Nullable Holder<PlacedFeature> cap)
            implements NetherFeature {
        @Override
        public List<HolderSet<PlacedFeature>> nested() {
            return Feature.sets(Stream.ofNullable(cap));
        }
    }

    record PatchySquare(
            Location at, StateProvider block, BlockPredicate projectThrough, IntProvider size, int maxProjectionHeight)
            implements NetherFeature {}

    record NeighborSpread(
            Location at,
            StateProvider block,
            HolderSet<Id> acceptedNeighbors,
            BlockPredicate canReplace,
            IntProvider attempts,
            IntProvider xzOffset,
            IntProvider yOffset)
            implements NetherFeature {}
}
