package io.github.worldlint.engine.region;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.block.Fluid;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.model.BlockType;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.Direction;

/** How a block reacts to the neighbour on one side. Built blocks, such as fences and stairs, do not react here. */
public final class ShapeUpdate {
    private static final int GONE = BlockStates.AIR;

    private final RegionView level;
    private final BlockStates blocks;
    private final int state;
    private final BlockPos pos;
    private final Direction side;
    private final int neighbour;

    private ShapeUpdate(RegionView level, int state, BlockPos pos, Direction side, int neighbour) {
        this.level = level;
        this.blocks = level.blocks();
        this.state = state;
        this.pos = pos;
        this.side = side;
        this.neighbour = neighbour;
    }

    /** The new state. Nothing is set, but ticks are scheduled. */
    public static int of(RegionView level, int state, BlockPos pos, Direction side, int neighbour) {
        BlockStates blocks = level.blocks();
        BlockType.UpdateRule rule = blocks.type(state).update();
        int changed = rule == BlockType.UpdateRule.NONE
                ? state
                : new ShapeUpdate(level, state, pos, side, neighbour).apply(rule);
        boolean leavesDry = changed == GONE
                && (rule == BlockType.UpdateRule.BREAK
                        || rule == BlockType.UpdateRule.BIG_DRIPLEAF
                        || rule == BlockType.UpdateRule.ATTACHED);
        if (blocks.fluid(state) == Fluid.WATER && blocks.has(state, "waterlogged") && !leavesDry) {
            level.tickFluid(pos, Fluid.WATER);
        }
        return changed;
    }

    private int apply(BlockType.UpdateRule rule) {
        return switch (rule) {
            case NONE -> state;
            case BREAK, PROPAGULE -> unlessBroken();
            case ATTACHED -> side == Survival.supportSide(blocks, state) ? unlessBroken() : state;
            case SEAGRASS -> seagrass();
            case DOUBLE_PLANT -> hasLostItsHalf() ? GONE : unlessBroken();
            case LEAVES ->
                tickedIf(!level.states(CodeTag.PREVENTS_NEARBY_LEAF_DECAY).get(neighbour)
                        || !blocks.value(state, "distance").equals("1"));
            case LIQUID -> liquid();
            case SNOWY ->
                side == Direction.UP
                        ? blocks.with(state, "snowy", level.states(CodeTag.SNOW).get(neighbour))
                        : state;
            case TICK -> tickedIf(true);
            case TICK_UNSUPPORTED -> tickedIf(!survives());
            case PATH -> tickedIf(side == Direction.UP && !survives());
            case CHORUS_FLOWER -> tickedIf(side != Direction.UP && !survives());
            case DRIPLEAF_STEM -> tickedIf(!side.isHorizontal() && !survives());
            case BAMBOO ->
                blocks.with(
                        tickedIf(!survives()),
                        "age",
                        blocks.value(
                                isAbove("bamboo")
                                                && blocks.value(neighbour, "age")
                                                        .equals("1")
                                        ? neighbour
                                        : state,
                                "age"));
            case BAMBOO_SAPLING -> survives() && isAbove("bamboo") ? blocks.named("bamboo") : unlessBroken();
            case HANGING_MOSS ->
                blocks.with(tickedIf(!survives()), "tip", !blocks.isSameBlock(level.get(pos.below()), state));
            case MUSHROOM_BLOCK ->
                blocks.isSameBlock(neighbour, state) ? blocks.with(state, side.word(), false) : state;
            case VINE -> side == Direction.DOWN ? state : unlessFaceless(Survival.heldVine(level, state, pos));
            case MULTIFACE ->
                unlessFaceless(
                        blocks.holds(neighbour, side.opposite()) ? state : blocks.with(state, side.word(), false));
            case MOSSY_CARPET -> mossyCarpet();
            case BIG_DRIPLEAF -> bigDripleaf();
            case GROWING -> growing();
            case SPELEOTHEM -> speleothem();
            case POTENT_SULFUR -> potentSulfur();
            case CHORUS_PLANT ->
                survives() ? blocks.with(state, side.word(), joinsChorus(level, neighbour, side)) : tickedIf(true);
            case CORAL_BLOCK -> coralBlock();
        };
    }

    /** Whether a chorus plant has a face toward a neighbour. */
    public static boolean joinsChorus(RegionView level, int neighbour, Direction side) {
        return level.blocks().name(neighbour).startsWith("chorus_")
                || (side == Direction.DOWN
                        && level.states(CodeTag.SUPPORTS_CHORUS_PLANT).get(neighbour));
    }

    private boolean survives() {
        return Survival.survives(level, state, pos);
    }

    private boolean isAbove(String block) {
        return side == Direction.UP && blocks.is(neighbour, block);
    }

    private int unlessBroken() {
        return survives() ? state : GONE;
    }

    private int unlessFaceless(int changed) {
        return Survival.faces(blocks, changed).isEmpty() ? GONE : changed;
    }

    private int tickedIf(boolean isTicked) {
        if (isTicked) {
            level.tickBlock(pos, state);
        }
        return state;
    }

    private int seagrass() {
        if (!survives()) {
            return GONE;
        }
        level.tickFluid(pos, Fluid.WATER);
        return state;
    }

    private boolean hasLostItsHalf() {
        boolean isUpper = Survival.isUpper(blocks, state);
        return side == (isUpper ? Direction.DOWN : Direction.UP)
                && (!blocks.isSameBlock(neighbour, state) || Survival.isUpper(blocks, neighbour) == isUpper);
    }

    private int liquid() {
        Fluid fluid = blocks.fluid(state);
        if (fluid.isSource() || blocks.fluid(neighbour).isSource()) {
            level.tickFluid(pos, fluid);
        }
        return tickedIf(side == Direction.DOWN
                && fluid == Fluid.WATER
                && (level.states(CodeTag.ENABLES_BUBBLE_COLUMN_DRAG_DOWN).get(neighbour)
                        || level.states(CodeTag.ENABLES_BUBBLE_COLUMN_PUSH_UP).get(neighbour)));
    }

    private int mossyCarpet() {
        int fitted = MossyCarpet.fit(level, state, pos, false);
        return !survives() || MossyCarpet.isEmpty(blocks, fitted) ? GONE : fitted;
    }

    private int bigDripleaf() {
        if (side == Direction.DOWN) {
            return unlessBroken();
        }
        return isAbove("big_dripleaf") ? blocks.like(blocks.named("big_dripleaf_stem"), state) : state;
    }

    private int growing() {
        Direction root = Survival.supportSide(blocks, state);
        String head = Survival.head(blocks, state);
        boolean isHead = blocks.is(state, head);
        tickedIf(side == root && !survives());
        if (side == root.opposite()
                && isHead == Survival.head(blocks, neighbour).equals(head)) {
            return blocks.like(
                    isHead
                            ? blocks.named(head + "_plant")
                            : blocks.with(
                                    blocks.named(head),
                                    "age",
                                    level.regionRandom().nextInt(25)),
                    state);
        }
        if (head.equals("kelp")) {
            level.tickFluid(pos, Fluid.WATER);
        }
        return state;
    }

    private int speleothem() {
        Direction pointing = blocks.direction(state, "vertical_direction");
        RegionChunk chunk = level.chunkAt(pos.x(), pos.z());
        if (side.isHorizontal()
                || (pointing == Direction.DOWN && chunk != null && chunk.speleothemTicks.contains(pos))) {
            return state;
        }
        return side == pointing.opposite() && !survives()
                ? tickedIf(true)
                : blocks.with(state, "thickness", thickness(pointing));
    }

    private String thickness(Direction pointing) {
        int ahead = level.get(pos.toward(pointing));
        String next = blocks.value(ahead, "thickness");
        if (blocks.isSameBlock(ahead, state) && points(ahead, pointing.opposite())) {
            return next.equals("tip_merge") || blocks.value(state, "thickness").equals("tip_merge")
                    ? "tip_merge"
                    : "tip";
        } else if (!points(ahead, pointing)) {
            return "tip";
        } else if (next.startsWith("tip")) {
            return "frustum";
        }
        return points(level.get(pos.toward(pointing, -1)), pointing) ? "middle" : "base";
    }

    private boolean points(int other, Direction direction) {
        return level.states(CodeTag.SPELEOTHEMS).get(other)
                && blocks.value(other, "vertical_direction").equals(direction.word());
    }

    private int potentSulfur() {
        String old = blocks.value(state, "potent_sulfur_state");
        BlockPos below = pos.below();
        boolean isStill =
                level.fluid(below) == Fluid.EMPTY || level.fluid(below).isSource();
        String now = "wet";
        if (level.fluid(pos.above()) != Fluid.WATER) {
            now = "dry";
        } else if (isStill && level.is(below, CodeTag.CAUSES_CONTINUOUS_GEYSER_ERUPTIONS)) {
            now = "continuous";
        } else if (isStill && level.is(below, CodeTag.CAUSES_PERIODIC_GEYSER_ERUPTIONS)) {
            now = old.equals("erupting") ? old : "dormant";
        }
        if (now.equals("dormant") && !old.equals(now)) {
            level.listener().filled(pos, new BlockEntity.Loaded());
        }
        return blocks.with(state, "potent_sulfur_state", now);
    }

    private int coralBlock() {
        boolean isDry =
                level.count(pos, Direction.ALL, around -> level.fluid(around).isWater()) == 0;
        if (isDry) {
            // The game draws the tick's delay.
            level.regionRandom().nextInt(40);
        }
        return tickedIf(isDry);
    }
}
