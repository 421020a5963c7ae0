package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.schema.model.structure.StartCondition;

/** Tests the conditions of one try of a structure, on base heights. */
final class StartConditions {
    private static final int MOST_POINTS = 4096;

    private final Ground ground;
    private int points;

    StartConditions(Ground ground) {
        this.ground = ground;
    }

    boolean holds(StartCondition condition, BlockPos place) {
        if (++points > MOST_POINTS) {
            throw new WorkLimitException(
                    condition.at(), "This condition is tested at more than " + MOST_POINTS + " points for each start.");
        }
        if (condition instanceof StartCondition.HeightWithin range) {
            int value = place.y();
            if (range.heightmap() != null) {
                int height = ground.baseHeight(place.x(), place.z(), range.heightmap());
                value = range.isRelative() ? value - height : height;
            }
            return range.min() <= value && value <= range.max();
        } else if (condition instanceof StartCondition.OnGrid grid) {
            int count = 0;
            for (long x = -(long) grid.radius(); x <= grid.radius(); x += grid.step()) {
                for (long z = -(long) grid.radius(); z <= grid.radius(); z += grid.step()) {
                    count += holds(grid.condition(), place.offset((int) x, 0, (int) z)) ? 1 : 0;
                    if (count > grid.max()) {
                        return false;
                    }
                }
            }
            return count >= grid.min();
        }
        throw GenerationException.unknown(condition);
    }
}
