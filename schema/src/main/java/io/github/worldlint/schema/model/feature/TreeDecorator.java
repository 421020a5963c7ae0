package io.github.worldlint.schema.model.feature;

import io.github.worldlint.schema.Location;
import java.util.List;

/** Adds to a tree once its logs and leaves stand. */
public sealed interface TreeDecorator {
    enum ChanceType {
        BEEHIVE,
        COCOA,
        CREAKING_HEART,
        LEAVE_VINE,
        SHELF_MUSHROOM
    }

    record TrunkVine() implements TreeDecorator {}

    /** The types whose only field is a probability. */
    record ByChance(ChanceType type, float probability) implements TreeDecorator {}

    record AlterGround(StateProvider provider) implements TreeDecorator {}

    record PaleMoss(Location at, float leavesProbability, float trunkProbability, float groundProbability)
            implements TreeDecorator {}

    record PlaceOnGround(StateProvider provider, int tries, int radius, int height) implements TreeDecorator {}

    record AttachedToLogs(float probability, StateProvider provider, List<Direction> directions)
            implements TreeDecorator {}

    record AttachedToLeaves(
            float probability,
            StateProvider provider,
            List<Direction> directions,
            int exclusionRadiusXz,
            int exclusionRadiusY,
            int requiredEmptyBlocks)
            implements TreeDecorator {}
}
