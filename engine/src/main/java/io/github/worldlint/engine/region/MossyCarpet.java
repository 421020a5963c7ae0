package io.github.worldlint.engine.region;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.model.feature.Direction;

/** Pale moss carpet, which climbs the blocks beside it. */
public final class MossyCarpet {
    private MossyCarpet() {}

    /** Sets one, and at random a second layer above it. */
    public static void place(RegionView level, BlockPos pos) {
        BlockStates blocks = level.blocks();
        int carpet = blocks.named("pale_moss_carpet");
        int lower = fit(level, carpet, pos, true);
        level.set(pos, lower);
        int above = level.get(pos.above());
        if (blocks.isSameBlock(above, carpet) ? blocks.flag(above, "bottom") : !blocks.isReplaceable(above)) {
            return;
        }
        int upper = fit(level, blocks.with(carpet, "bottom", false), pos.above(), true);
        for (Direction side : Direction.SIDES) {
            if (climbs(blocks, upper, side) && !level.regionRandom().nextBoolean()) {
                upper = blocks.with(upper, side.word(), "none");
            }
        }
        if (!isEmpty(blocks, upper) && upper != above) {
            level.set(pos.above(), upper);
            level.set(pos, fit(level, lower, pos, true));
        }
    }

    /** @param isAdding whether it takes every side that is held, and does not only lose those that are not */
    static int fit(RegionView level, int state, BlockPos pos, boolean isAdding) {
        BlockStates blocks = level.blocks();
        boolean hasBottom = blocks.flag(state, "bottom");
        int above = level.get(pos.above());
        int below = level.get(pos.below());
        int fitted = state;
        for (Direction side : Direction.SIDES) {
            String height = "none";
            if (level.isHeld(pos, side)) {
                height = isAdding || hasBottom ? "low" : blocks.value(state, side.word());
            }
            if (height.equals("low")) {
                if (blocks.isSameBlock(above, state) && !blocks.flag(above, "bottom") && climbs(blocks, above, side)) {
                    height = "tall";
                }
                if (!hasBottom && blocks.isSameBlock(below, state) && !climbs(blocks, below, side)) {
                    height = "none";
                }
            }
            fitted = blocks.with(fitted, side.word(), height);
        }
        return fitted;
    }

    static boolean isEmpty(BlockStates blocks, int state) {
        return !blocks.flag(state, "bottom") && Direction.SIDES.stream().noneMatch(side -> climbs(blocks, state, side));
    }

    private static boolean climbs(BlockStates blocks, int state, Direction side) {
        return !blocks.value(state, side.word()).equals("none");
    }
}
