package io.github.worldlint.engine.feature.plant;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.region.ShapeUpdate;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.Direction;

/** The feature {@code chorus_plant}. */
public final class ChorusPlants {
    private static final int REACH = 8;

    private ChorusPlants() {}

    public static boolean place(FeatureContext level, BlockPos origin) {
        if (!level.isAir(origin) || !level.is(origin.below(), CodeTag.SUPPORTS_CHORUS_PLANT)) {
            return false;
        }
        join(level, origin);
        grow(level, origin, origin, 0);
        return true;
    }

    private static void grow(FeatureContext level, BlockPos origin, BlockPos from, int depth) {
        int extra = depth == 0 ? 1 : 0;
        BlockPos top = from.above(level.random().nextInt(4) + 1 + extra);
        for (BlockPos pos = from.above(); pos.y() <= top.y(); pos = pos.above()) {
            if (level.count(pos, Direction.SIDES, level::isAir) < 4) {
                return;
            }
            join(level, pos);
            join(level, pos.below());
        }
        boolean hasBranched = false;
        for (int left = depth < 4 ? level.random().nextInt(4) + extra : 0; left > 0; left--) {
            BlockPos pos = top.toward(level.random().pick(Direction.SIDES));
            if (Math.abs(pos.x() - origin.x()) < REACH
                    && Math.abs(pos.z() - origin.z()) < REACH
                    && level.isAir(pos)
                    && level.isAir(pos.below())
                    && level.count(pos, Direction.SIDES, side -> side.equals(top) || level.isAir(side)) == 4) {
                hasBranched = true;
                join(level, pos);
                join(level, top);
                grow(level, origin, pos, depth + 1);
            }
        }
        if (!hasBranched) {
            level.set(top, level.blocks().with(level.blocks().named("chorus_flower"), "age", 5));
        }
    }

    private static void join(FeatureContext level, BlockPos pos) {
        int state = level.blocks().named("chorus_plant");
        for (Direction side : Direction.ALL) {
            state = level.blocks()
                    .with(state, side.word(), ShapeUpdate.joinsChorus(level, level.get(pos.toward(side)), side));
        }
        level.set(pos, state);
    }
}
