package io.github.worldlint.engine.feature.plant;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.PlantFeature;

/** The features {@code huge_brown_mushroom} and {@code huge_red_mushroom}. */
public final class HugeMushrooms {
    private HugeMushrooms() {}

    public static boolean place(FeatureContext level, PlantFeature.HugeMushroom mushroom, BlockPos origin) {
        int height = (level.random().nextInt(3) + 4) * (level.random().nextInt(12) == 0 ? 2 : 1);
        int radius = mushroom.foliageRadius();
        if (origin.y() <= level.minY()
                || origin.y() + height >= level.maxY()
                || !level.holds(mushroom.canPlaceOn(), origin.below())) {
            return false;
        }
        for (int y = 0; y <= height; y++) {
            int room = mushroom.isRed() || y < 4 ? 0 : radius;
            for (BlockPos pos : BlockBox.around(origin.above(y), room, 0, room)) {
                if (!level.isAir(pos) && !level.is(pos, CodeTag.LEAVES)) {
                    return false;
                }
            }
        }
        for (int y = mushroom.isRed() ? height - 3 : height; y <= height; y++) {
            int size = mushroom.isRed() && y == height ? radius - 1 : radius;
            level.charge((long) size * size);
            for (int dx = -size; dx <= size; dx++) {
                for (int dz = -size; dz <= size; dz++) {
                    int rims = (Math.abs(dx) == size ? 1 : 0) + (Math.abs(dz) == size ? 1 : 0);
                    if (mushroom.isRed() ? y == height || rims == 1 : rims < 2) {
                        int state = level.provide(mushroom.capProvider(), origin);
                        grow(
                                level,
                                origin.offset(dx, y, dz),
                                withFaces(level.blocks(), mushroom, state, dx, dz, y >= height - 1));
                    }
                }
            }
        }
        for (int y = 0; y < height; y++) {
            grow(level, origin.above(y), level.provide(mushroom.stemProvider(), origin));
        }
        return true;
    }

    private static int withFaces(
            BlockStates blocks, PlantFeature.HugeMushroom mushroom, int state, int dx, int dz, boolean isTop) {
        if (!Direction.SIDES.stream().allMatch(side -> isFlag(blocks, state, side))
                || (mushroom.isRed() && !isFlag(blocks, state, Direction.UP))) {
            return state;
        }
        int radius = mushroom.foliageRadius();
        int faced = mushroom.isRed() ? blocks.with(state, "up", isTop) : state;
        for (Direction side : Direction.SIDES) {
            int out = dx * side.x() + dz * side.z();
            int across = Math.abs(dx * side.z() + dz * side.x());
            faced = blocks.with(
                    faced,
                    side.word(),
                    mushroom.isRed() ? out > radius - 2 : out == radius || (across == radius && out == radius - 1));
        }
        return faced;
    }

    private static boolean isFlag(BlockStates blocks, int state, Direction face) {
        return blocks.values(state, face.word()).size() == 2;
    }

    private static void grow(FeatureContext level, BlockPos pos, int state) {
        if (level.isAir(pos) || level.is(pos, CodeTag.REPLACEABLE_BY_MUSHROOMS)) {
            level.set(pos, state);
        }
    }
}
