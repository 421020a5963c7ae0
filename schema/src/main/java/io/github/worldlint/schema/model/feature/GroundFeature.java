package io.github.worldlint.schema.model.feature;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.IntProvider;
import java.util.List;

/** The features that change the rock, the water and the ice. */
public sealed interface GroundFeature extends Feature {
    record OreTarget(RuleTest test, WrittenState state) {}

    /** An {@code ore} or a {@code scattered_ore}. */
    record Ore(Location at, boolean isScattered, List<OreTarget> targets, int size, float discardChance)
            implements GroundFeature {}

    record ReplaceSingleBlock(Location at, List<OreTarget> targets) implements GroundFeature {}

    record Disk(Location at, StateProvider provider, BlockPredicate target, IntProvider radius, int halfHeight)
            implements GroundFeature {}

    record BlockBlob(Location at, WrittenState state, BlockPredicate canPlaceOn) implements GroundFeature {}

    record UnderwaterMagma(Location at, int floorSearchRange, int radius, float probability) implements GroundFeature {}

    record FillLayer(Location at, WrittenState state, int height) implements GroundFeature {}

    /** @param state the block that its fluid state gives */
    record Spring(
            Location at,
            WrittenState state,
            HolderSet<Id> validBlocks,
            boolean requiresBlockBelow,
            int rockCount,
            int holeCount)
            implements GroundFeature {}

    record Lake(
            Location at,
            StateProvider fluid,
            StateProvider barrier,
            BlockPredicate canPlaceFeature,
            BlockPredicate canReplaceWithAirOrFluid,
            BlockPredicate canReplaceWithBarrier)
            implements GroundFeature {}

    record Spike(Location at, WrittenState state, BlockPredicate canPlaceOn, BlockPredicate canReplace)
            implements GroundFeature {}

    record Iceberg(Location at, WrittenState state) implements GroundFeature {}
}
