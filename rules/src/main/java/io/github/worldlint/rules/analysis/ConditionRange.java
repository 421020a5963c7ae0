package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.model.MaterialCondition;
import io.github.worldlint.schema.model.VerticalAnchor;
import java.util.List;

/**
 * A material condition restated as a quantity and the closed range in which it must lie. Conditions on one quantity
 * can then be compared with each other.
 *
 * @param quantity equal for conditions that measure the same thing
 * @param whole whether the quantity takes whole values only
 */
record ConditionRange(List<?> quantity, boolean whole, double min, double max) {
    private static final double INFINITY = Double.POSITIVE_INFINITY;

    /** For any condition but a reference, {@code not} and {@code biome}. */
    static ConditionRange of(MaterialCondition condition) {
        if (condition instanceof MaterialCondition.NoiseThreshold test) {
            return new ConditionRange(
                    List.of("noise", test.noise().id(), test.is3d()), false, test.minThreshold(), test.maxThreshold());
        } else if (condition instanceof MaterialCondition.YAbove test) {
            return new ConditionRange(
                    height(test.anchor().base(), test.surfaceDepthMultiplier(), test.addStoneDepth()),
                    true,
                    test.anchor().resolve(0, 0, 0),
                    INFINITY);
        } else if (condition instanceof MaterialCondition.Water test) {
            return new ConditionRange(
                    List.of("water", test.surfaceDepthMultiplier(), test.addStoneDepth()),
                    true,
                    test.offset(),
                    INFINITY);
        } else if (condition instanceof MaterialCondition.StoneDepth test) {
            return new ConditionRange(
                    List.of(test.surfaceType(), test.addSurfaceDepth(), test.secondaryDepthRange()),
                    true,
                    -INFINITY,
                    test.offset());
        } else if (condition instanceof MaterialCondition.VerticalGradient test) {
            return flag(List.of(
                    test.randomName(),
                    test.trueAtAndBelow().base(),
                    test.trueAtAndBelow().offset(),
                    test.falseAtAndAbove().base(),
                    test.falseAtAndAbove().offset()));
        }
        if (condition instanceof MaterialCondition.Slope test
                && test.measure() != MaterialCondition.Slope.Measure.EITHER_AXIS) {
            return new ConditionRange(
                    List.of(test.measure()), true, test.min(), test.max() == Integer.MAX_VALUE ? INFINITY : test.max());
        }
        return flag(List.of(condition.getClass(), condition.parameters(), condition.children()));
    }

    private static List<?> height(VerticalAnchor.Base base, int surfaceDepthMultiplier, boolean addStoneDepth) {
        return List.of(base, surfaceDepthMultiplier, addStoneDepth);
    }

    /** A condition that is comparable with nothing but itself. */
    private static ConditionRange flag(List<?> quantity) {
        return new ConditionRange(quantity, true, 1, INFINITY);
    }

    /** The greatest value below the range. */
    double below() {
        return whole ? min - 1 : Math.nextDown(min);
    }

    /** The least value above the range. */
    double above() {
        return whole ? max + 1 : Math.nextUp(max);
    }
}
