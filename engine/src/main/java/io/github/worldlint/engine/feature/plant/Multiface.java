package io.github.worldlint.engine.feature.plant;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.block.Fluid;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.PlantFeature;
import java.util.ArrayList;
import java.util.List;

/** A block that clings to any of its neighbours' faces: glow lichen or a sculk vein. */
public final class Multiface {
    /** A face spreads within its block, to the next block, and around a corner. */
    public static final int ALL_WAYS = 3;

    private final FeatureContext level;
    private final BlockStates blocks;
    private final int block;

    public Multiface(FeatureContext level, int block) {
        this.level = level;
        this.blocks = level.blocks();
        this.block = block;
    }

    /** The feature {@code multiface_growth}. Its {@code search_range} has no effect in the game. */
    public static boolean place(FeatureContext level, PlantFeature.MultifaceGrowth growth, BlockPos origin) {
        if (!level.isAirOrWater(origin)) {
            return false;
        }
        Multiface plant = new Multiface(level, level.blocks().find(growth.block()));
        List<Direction> order = level.random().shuffled(growth.directions());
        if (plant.grow(growth, origin, order)) {
            return true;
        }
        for (Direction side : order) {
            List<Direction> faces = new ArrayList<>(growth.directions());
            faces.remove(side.opposite());
            faces = level.random().shuffled(faces);
            BlockPos pos = origin.toward(side);
            if ((level.isAirOrWater(pos) || plant.isOwn(level.get(pos))) && plant.grow(growth, pos, faces)) {
                return true;
            }
        }
        return false;
    }

    private boolean grow(PlantFeature.MultifaceGrowth growth, BlockPos pos, List<Direction> faces) {
        for (Direction face : faces) {
            if (level.is(pos.toward(face), growth.canBePlacedOn())) {
                if (!canAdd(pos, face)) {
                    return false;
                }
                int state = withFace(pos, face);
                level.set(pos, state);
                level.mark(pos);
                if (level.random().chance(growth.chanceOfSpreading())) {
                    spreadOnce(state, pos, face);
                }
                return true;
            }
        }
        return false;
    }

    private void spreadOnce(int state, BlockPos pos, Direction face) {
        for (Direction toward : level.random().shuffled(Direction.ALL)) {
            if (spread(state, pos, face, toward, ALL_WAYS)) {
                return;
            }
        }
    }

    public boolean isOwn(int state) {
        return blocks.isSameBlock(state, block);
    }

    /**
     * Adds one face next to another. A state of another block counts as having the first face and lacking the second.
     *
     * @param ways how many of the three are tried
     */
    public boolean spread(int state, BlockPos pos, Direction face, Direction toward, int ways) {
        if (face == toward
                || face == toward.opposite()
                || (isOwn(state) && (!blocks.flag(state, face.word()) || blocks.flag(state, toward.word())))) {
            return false;
        }
        for (int way = 0; way < ways; way++) {
            BlockPos target = way == 0
                    ? pos
                    : way == 1 ? pos.toward(toward) : pos.toward(toward).toward(face);
            Direction added = way == 0 ? toward : way == 1 ? face : toward.opposite();
            boolean isWalledOff = way == 2 && isSculk() && level.isSupported(pos, toward);
            if (!isWalledOff && isAllowed(target, added) && canAdd(target, added)) {
                level.mark(target);
                return level.set(target, withFace(target, added));
            }
        }
        return false;
    }

    private boolean isSculk() {
        return blocks.is(block, "sculk_vein");
    }

    private boolean isAllowed(BlockPos pos, Direction face) {
        int there = level.get(pos);
        Fluid fluid = blocks.fluid(there);
        boolean isOpen = BlockStates.isAir(there) || isOwn(there) || (blocks.is(there, "water") && fluid.isSource());
        if (!isSculk()) {
            return isOpen;
        }
        int behind = level.get(pos.toward(face));
        return (isOpen || blocks.isReplaceable(there))
                && (fluid == Fluid.EMPTY || fluid == Fluid.WATER)
                && !level.states(CodeTag.FIRE).get(there)
                && !blocks.is(behind, "sculk")
                && !blocks.is(behind, "sculk_catalyst")
                && !blocks.is(behind, "moving_piston");
    }

    private boolean canAdd(BlockPos pos, Direction face) {
        return level.isHeld(pos, face) && !(isOwn(level.get(pos)) && blocks.flag(level.get(pos), face.word()));
    }

    private int withFace(BlockPos pos, Direction face) {
        int there = level.get(pos);
        return blocks.with(
                isOwn(there) ? there : blocks.with(block, "waterlogged", blocks.fluid(there) == Fluid.WATER),
                face.word(),
                true);
    }
}
