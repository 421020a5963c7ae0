package io.github.worldlint.engine.region;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.block.Fluid;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.Direction;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** Whether a block can stay at a position. Light is not computed yet: there is no block light, and any sky light is full. */
public final class Survival {
    private Survival() {}

    public static boolean survives(RegionView level, int state, BlockPos pos) {
        BlockStates blocks = level.blocks();
        BlockPos below = pos.below();
        return switch (blocks.type(state).survival()) {
            case NONE -> true;
            case ON_TAG -> isOnSupport(level, state, below);
            case ON_FLUID ->
                (level.codeTag(Registry.FLUID, support(blocks, state))
                                        .contains(level.fluid(below).id())
                                || isOnSupport(level, state, below))
                        && level.fluid(pos) == Fluid.EMPTY;
            case DOUBLE_PLANT ->
                isUpper(blocks, state)
                        ? isOnLowerHalf(level, state, pos)
                        : level.is(below, CodeTag.SUPPORTS_VEGETATION);
            case SEAGRASS -> isOnSeaFloor(level, pos);
            case TALL_SEAGRASS ->
                isUpper(blocks, state)
                        ? isOnLowerHalf(level, state, pos)
                        : isOnSeaFloor(level, pos) && isFullOfWater(level, pos);
            case SMALL_DRIPLEAF ->
                isUpper(blocks, state)
                        ? isOnLowerHalf(level, state, pos)
                        : level.is(below, CodeTag.SUPPORTS_SMALL_DRIPLEAF)
                                || (level.fluid(pos) == Fluid.WATER && level.is(below, CodeTag.SUPPORTS_VEGETATION));
            case MUSHROOM ->
                level.is(below, CodeTag.OVERRIDES_MUSHROOM_LIGHT_REQUIREMENT)
                        || (!level.hasSkylight() && level.form(below).isOpaque());
            case CROP -> level.hasSkylight() && level.is(below, CodeTag.SUPPORTS_CROPS);
            case PROPAGULE ->
                blocks.flag(state, "hanging")
                        ? level.is(pos.above(), CodeTag.SUPPORTS_HANGING_MANGROVE_PROPAGULE)
                        : level.is(below, CodeTag.SUPPORTS_MANGROVE_PROPAGULE);
            case CACTUS ->
                isCactusFree(level, pos) && (level.is(below, "cactus") || level.is(below, CodeTag.SUPPORTS_CACTUS));
            case CACTUS_FLOWER ->
                level.is(below, CodeTag.SUPPORT_OVERRIDE_CACTUS_FLOWER)
                        || isCentreSupported(level, pos, Direction.DOWN);
            case SUGAR_CANE ->
                level.is(below, "sugar_cane")
                        || (level.is(below, CodeTag.SUPPORTS_SUGAR_CANE)
                                && level.count(below, Direction.SIDES, side -> watersCane(level, side)) > 0);
            case SEA_PICKLE ->
                level.isSupported(pos, Direction.DOWN) || level.form(below).collision() >= 2;
            case SNOW -> carriesSnow(level, below);
            case FLOOR, CEILING, BEHIND, FACE_ATTACHED -> level.isSupported(pos, supportSide(blocks, state));
            case FLOOR_CENTRE, LANTERN -> isCentreSupported(level, pos, supportSide(blocks, state));
            case FLOOR_SOLID, BEHIND_SOLID -> level.isSolid(pos.toward(supportSide(blocks, state)));
            case SPORE_BLOSSOM ->
                isCentreSupported(level, pos, Direction.UP) && !level.fluid(pos).isWater();
            case NOT_ON_AIR -> !level.isAir(below);
            case MOSSY_CARPET ->
                blocks.flag(state, "bottom")
                        ? !level.isAir(below)
                        : blocks.isSameBlock(level.get(below), state) && blocks.flag(level.get(below), "bottom");
            case HANGING_MOSS -> level.isHeld(pos, Direction.UP) || blocks.isSameBlock(level.get(pos.above()), state);
            case COCOA -> level.is(pos.toward(supportSide(blocks, state)), CodeTag.SUPPORTS_COCOA);
            case GROWING -> isRooted(level, state, pos);
            case MULTIFACE ->
                !faces(blocks, state).isEmpty()
                        && faces(blocks, state).stream().allMatch(face -> level.isHeld(pos, face));
            case VINE -> !faces(blocks, heldVine(level, state, pos)).isEmpty();
            case BIG_DRIPLEAF -> level.is(below, "big_dripleaf") || isOnDripleafGround(level, below);
            case DRIPLEAF_STEM ->
                isOnDripleafGround(level, below)
                        && blocks.name(level.get(pos.above())).startsWith("big_dripleaf");
            case SPELEOTHEM -> isAttachedSpeleothem(level, state, pos);
            case FIRE ->
                level.isSupported(pos, Direction.DOWN)
                        || level.count(
                                        pos,
                                        Direction.ALL,
                                        side -> level.form(side).burns())
                                > 0;
            case CHORUS_PLANT -> isChorusPlantHeld(level, pos);
            case CHORUS_FLOWER -> isChorusFlowerHeld(level, pos);
            case UNCOVERED -> !level.isSolid(pos.above()) || level.is(pos.above(), CodeTag.FENCE_GATES);
            case DOOR ->
                isUpper(blocks, state)
                        ? blocks.isSameBlock(level.get(below), state)
                        : level.isSupported(pos, Direction.DOWN);
        };
    }

    /** The side on which a block rests, hangs or is rooted. */
    public static Direction supportSide(BlockStates blocks, int state) {
        return switch (blocks.type(state).survival()) {
            case CEILING, SPORE_BLOSSOM, HANGING_MOSS -> Direction.UP;
            case LANTERN, PROPAGULE -> blocks.flag(state, "hanging") ? Direction.UP : Direction.DOWN;
            case COCOA -> blocks.direction(state, "facing");
            case BEHIND, BEHIND_SOLID -> blocks.direction(state, "facing").opposite();
            case SPELEOTHEM -> blocks.direction(state, "vertical_direction").opposite();
            case GROWING ->
                blocks.name(state).startsWith("kelp") || blocks.name(state).startsWith("twisting")
                        ? Direction.DOWN
                        : Direction.UP;
            case FACE_ATTACHED ->
                switch (blocks.value(state, "face")) {
                    case "floor" -> Direction.DOWN;
                    case "ceiling" -> Direction.UP;
                    default -> blocks.direction(state, "facing").opposite();
                };
            default -> Direction.DOWN;
        };
    }

    /** The faces of a vine, a lichen or the like. */
    public static List<Direction> faces(BlockStates blocks, int state) {
        return Direction.ALL.stream()
                .filter(face -> blocks.flag(state, face.word()))
                .toList();
    }

    /** A vine without the faces that nothing holds. */
    static int heldVine(RegionView level, int state, BlockPos pos) {
        BlockStates blocks = level.blocks();
        int above = level.get(pos.above());
        int held = state;
        for (Direction face : faces(blocks, state)) {
            // The game asks the block above about its top, and not about its underside.
            held = blocks.with(
                    held,
                    face.word(),
                    face == Direction.UP
                            ? blocks.holds(above, Direction.UP)
                            : level.isHeld(pos, face)
                                    || (blocks.isSameBlock(above, state) && blocks.flag(above, face.word())));
        }
        return held;
    }

    /** The name of a growing plant's head, for its head or its body. */
    static String head(BlockStates blocks, int state) {
        return blocks.name(state).replace("_plant", "");
    }

    static boolean isUpper(BlockStates blocks, int state) {
        return blocks.value(state, "half").equals("upper");
    }

    private static Id support(BlockStates blocks, int state) {
        return Objects.requireNonNull(blocks.type(state).support());
    }

    private static boolean isOnSupport(RegionView level, int state, BlockPos below) {
        return level.resolved(
                        support(level.blocks(), state),
                        BitSet.class,
                        (view, tag) -> view.blocks().statesOfTag(view.codeTag(Registry.BLOCK, tag)))
                .get(level.get(below));
    }

    private static boolean isOnLowerHalf(RegionView level, int state, BlockPos pos) {
        int below = level.get(pos.below());
        return level.blocks().isSameBlock(below, state) && !isUpper(level.blocks(), below);
    }

    private static boolean isOnSeaFloor(RegionView level, BlockPos pos) {
        return level.isSupported(pos, Direction.DOWN) && !level.is(pos.below(), CodeTag.CANNOT_SUPPORT_SEAGRASS);
    }

    private static boolean isCentreSupported(RegionView level, BlockPos pos, Direction side) {
        BlockPos support = pos.toward(side);
        return BlockStates.hasFace(level.form(support).sturdyCentres(), side.opposite())
                && !(side == Direction.UP && level.is(support, CodeTag.UNSTABLE_BOTTOM_CENTER));
    }

    private static boolean watersCane(RegionView level, BlockPos pos) {
        return level.is(pos, CodeTag.SUPPORTS_SUGAR_CANE_ADJACENTLY)
                || level.codeTag(Registry.FLUID, CodeTag.SUPPORTS_SUGAR_CANE_ADJACENTLY.id())
                        .contains(level.fluidId(pos));
    }

    private static boolean isRooted(RegionView level, int state, BlockPos pos) {
        BlockStates blocks = level.blocks();
        Direction side = supportSide(blocks, state);
        BlockPos root = pos.toward(side);
        return (level.isSupported(pos, side) || head(blocks, level.get(root)).equals(head(blocks, state)))
                && !(head(blocks, state).equals("kelp") && level.is(root, CodeTag.CANNOT_SUPPORT_KELP));
    }

    private static boolean isOnDripleafGround(RegionView level, BlockPos below) {
        return level.is(below, "big_dripleaf_stem") || level.is(below, CodeTag.SUPPORTS_BIG_DRIPLEAF);
    }

    private static boolean isAttachedSpeleothem(RegionView level, int state, BlockPos pos) {
        BlockStates blocks = level.blocks();
        Direction side = supportSide(blocks, state);
        int behind = level.get(pos.toward(side));
        return level.isSupported(pos, side)
                || (blocks.isSameBlock(behind, state) && supportSide(blocks, behind) == side);
    }

    private static boolean isChorusPlantHeld(RegionView level, BlockPos pos) {
        Predicate<BlockPos> stands =
                at -> level.is(at.below(), "chorus_plant") || level.is(at.below(), CodeTag.SUPPORTS_CHORUS_PLANT);
        boolean isBoxedIn = !level.isAir(pos.above()) && !level.isAir(pos.below());
        if (isBoxedIn && level.count(pos, Direction.SIDES, side -> level.is(side, "chorus_plant")) > 0) {
            return false;
        }
        return stands.test(pos)
                || level.count(pos, Direction.SIDES, side -> level.is(side, "chorus_plant") && stands.test(side)) > 0;
    }

    private static boolean isChorusFlowerHeld(RegionView level, BlockPos pos) {
        BlockPos below = pos.below();
        return level.is(below, "chorus_plant")
                || level.is(below, CodeTag.SUPPORTS_CHORUS_FLOWER)
                || (level.isAir(below)
                        && level.count(pos, Direction.SIDES, side -> level.is(side, "chorus_plant")) == 1
                        && level.count(pos, Direction.SIDES, level::isAir) == 3);
    }

    private static boolean isFullOfWater(RegionView level, BlockPos pos) {
        return level.fluid(pos).isWater() && level.blocks().fluidAmount(level.get(pos)) == 8;
    }

    private static boolean isCactusFree(RegionView level, BlockPos pos) {
        return level.count(
                                pos,
                                Direction.SIDES,
                                side -> level.isSolid(side) || level.fluid(side).isLava())
                        == 0
                && !level.blocks().isLiquid(level.get(pos.above()));
    }

    private static boolean carriesSnow(RegionView level, BlockPos pos) {
        return !level.is(pos, CodeTag.CANNOT_SUPPORT_SNOW_LAYER)
                && (level.is(pos, CodeTag.SUPPORT_OVERRIDE_SNOW_LAYER)
                        || BlockStates.hasFace(level.form(pos).collisionFaces(), Direction.UP)
                        || (level.is(pos, "snow")
                                && level.blocks()
                                        .value(level.get(pos), "layers")
                                        .equals("8")));
    }
}
