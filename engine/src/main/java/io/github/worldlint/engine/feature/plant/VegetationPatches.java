package io.github.worldlint.engine.feature.plant;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.PlantFeature;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The features {@code vegetation_patch} and {@code waterlogged_vegetation_patch}. */
public final class VegetationPatches {
    private static final List<Direction> WALLS =
            List.of(Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST, Direction.DOWN);

    private VegetationPatches() {}

    public static boolean place(FeatureContext level, PlantFeature.VegetationPatch patch, BlockPos origin) {
        Set<BlockPos> ground = layGround(level, patch, origin);
        if (patch.isWaterlogged()) {
            Set<BlockPos> pool = new HashSet<>();
            for (BlockPos pos : ground) {
                if (WALLS.stream().allMatch(side -> level.isSupported(pos, side))) {
                    pool.add(pos);
                }
            }
            pool.forEach(pos -> level.set(pos, "water"));
            ground = pool;
        }
        for (BlockPos pos : ground) {
            if (patch.vegetationChance() > 0 && level.random().chance(patch.vegetationChance())) {
                BlockPos site = pos.toward(patch.inward(), -1);
                boolean hasGrown = level.place(patch.vegetation(), patch.isWaterlogged() ? site.below() : site);
                if (hasGrown
                        && patch.isWaterlogged()
                        && level.blocks().value(level.get(pos), "waterlogged").equals("false")) {
                    level.set(pos, level.blocks().with(level.get(pos), "waterlogged", true));
                }
            }
        }
        return !ground.isEmpty();
    }

    private static Set<BlockPos> layGround(FeatureContext level, PlantFeature.VegetationPatch patch, BlockPos origin) {
        int radiusX = level.sample(patch.xzRadius()) + 1;
        int radiusZ = level.sample(patch.xzRadius()) + 1;
        level.charge(Math.max(radiusX, 0) * Math.max(radiusZ, 1L));
        Set<BlockPos> ground = new HashSet<>();
        for (int dx = -radiusX; dx <= radiusX; dx++) {
            for (int dz = -radiusZ; dz <= radiusZ; dz++) {
                int rims = (Math.abs(dx) == radiusX ? 1 : 0) + (Math.abs(dz) == radiusZ ? 1 : 0);
                if (rims == 0
                        || (rims == 1
                                && patch.extraEdgeColumnChance() != 0
                                && level.random().nextFloat() <= patch.extraEdgeColumnChance())) {
                    BlockPos pos = surface(level, patch, origin.offset(dx, 0, dz));
                    if (level.isAir(pos)
                            && level.isSupported(pos, patch.inward())
                            && layColumn(level, patch, pos.toward(patch.inward()))) {
                        ground.add(pos.toward(patch.inward()));
                    }
                }
            }
        }
        return ground;
    }

    private static BlockPos surface(FeatureContext level, PlantFeature.VegetationPatch patch, BlockPos start) {
        BlockPos pos = start;
        for (int i = 0; i < patch.verticalRange() && level.isAir(pos); i++) {
            pos = pos.toward(patch.inward());
        }
        for (int i = 0; i < patch.verticalRange() && !level.isAir(pos); i++) {
            pos = pos.toward(patch.inward(), -1);
        }
        return pos;
    }

    /** Whether its first block is now the patch's. */
    private static boolean layColumn(FeatureContext level, PlantFeature.VegetationPatch patch, BlockPos top) {
        int depth = level.sample(patch.depth())
                + (patch.extraBottomBlockChance() > 0 && level.random().chance(patch.extraBottomBlockChance()) ? 1 : 0);
        BlockPos pos = top;
        for (int i = 0; i < depth; i++) {
            int state = level.provide(patch.groundState(), pos);
            // At a block that is the same already, the game does not move on.
            if (!level.blocks().isSameBlock(state, level.get(pos))) {
                if (!level.is(pos, patch.replaceable())) {
                    return i > 0;
                }
                level.set(pos, state);
                pos = pos.toward(patch.inward());
            }
        }
        return true;
    }
}
