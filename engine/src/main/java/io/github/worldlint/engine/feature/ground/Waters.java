package io.github.worldlint.engine.feature.ground;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.GroundFeature;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** Springs and lakes. */
public final class Waters {
    private static final List<Direction> AROUND_SPRING =
            List.of(Direction.WEST, Direction.EAST, Direction.NORTH, Direction.SOUTH, Direction.DOWN);

    /** A lake is planned in a grid of 16 x 8 x 16 cells, whose lower half holds the fluid. */
    private static final int CELLS = 16 * 16 * 8;

    private static final int SURFACE = 4;

    private Waters() {}

    public static boolean spring(FeatureContext level, GroundFeature.Spring spring, BlockPos pos) {
        BitSet valid = level.states(spring.validBlocks());
        Predicate<BlockPos> isRock = at -> valid.get(level.get(at));
        if (!isRock.test(pos.above())
                || (spring.requiresBlockBelow() && !isRock.test(pos.below()))
                || !(level.isAir(pos) || isRock.test(pos))
                || level.count(pos, AROUND_SPRING, isRock) != spring.rockCount()
                || level.count(pos, AROUND_SPRING, level::isAir) != spring.holeCount()) {
            return false;
        }
        int state = level.state(spring.state());
        level.set(pos, state);
        level.tickFluid(pos, level.blocks().fluid(state));
        return true;
    }

    public static boolean lake(FeatureContext level, GroundFeature.Lake lake, BlockPos origin) {
        if (origin.y() <= level.minY() + 4) {
            return false;
        }
        BlockPos corner = origin.offset(-8, -SURFACE, -8);
        BitSet inside = plan(level.random());
        List<BlockPos> shore = positions(shoreOf(inside), corner);
        int fluid = level.provide(lake.fluid(), corner);
        for (BlockPos pos : shore) {
            int there = level.get(pos);
            boolean leaks =
                    pos.y() >= origin.y() ? level.blocks().isLiquid(there) : !level.isSolid(pos) && there != fluid;
            if (leaks || !level.holds(lake.canPlaceFeature(), pos)) {
                return false;
            }
        }
        for (BlockPos pos : positions(inside, corner)) {
            if (level.holds(lake.canReplaceWithAirOrFluid(), pos)) {
                level.set(pos, pos.y() < origin.y() ? fluid : BlockStates.CAVE_AIR);
                if (pos.y() >= origin.y()) {
                    level.tickBlock(pos, BlockStates.CAVE_AIR);
                    level.markAbove(pos);
                }
            }
        }
        int barrier = level.provide(lake.barrier(), corner);
        for (BlockPos pos : BlockStates.isAir(barrier) ? List.<BlockPos>of() : shore) {
            if ((pos.y() < origin.y() || level.random().nextInt(2) != 0)
                    && level.isSolid(pos)
                    && level.holds(lake.canReplaceWithBarrier(), pos)) {
                level.set(pos, barrier);
                level.markAbove(pos);
            }
        }
        for (int column = 0; column < 256 && level.blocks().fluid(fluid).isWater(); column++) {
            BlockPos pos = corner.offset(column >> 4, SURFACE, column & 15);
            if (Frost.freezes(level, level.biome(pos), pos) && level.holds(lake.canReplaceWithAirOrFluid(), pos)) {
                level.set(pos, "ice");
            }
        }
        return true;
    }

    /** A cell's number is x, z and y in bits 7, 3 and 0. No cell on the grid's rim is inside. */
    private static BitSet plan(RandomSource random) {
        BitSet inside = new BitSet(CELLS);
        for (int left = random.nextInt(4) + 4; left > 0; left--) {
            double sizeX = random.nextDouble() * 6 + 3;
            double sizeY = random.nextDouble() * 4 + 2;
            double sizeZ = random.nextDouble() * 6 + 3;
            double centreX = random.nextDouble() * (16 - sizeX - 2) + 1 + sizeX / 2;
            double centreY = random.nextDouble() * (8 - sizeY - 4) + 2 + sizeY / 2;
            double centreZ = random.nextDouble() * (16 - sizeZ - 2) + 1 + sizeZ / 2;
            for (BlockPos cell : new BlockBox(new BlockPos(1, 1, 1), new BlockPos(14, 6, 14))) {
                double x = (cell.x() - centreX) / (sizeX / 2);
                double y = (cell.y() - centreY) / (sizeY / 2);
                double z = (cell.z() - centreZ) / (sizeZ / 2);
                if (x * x + y * y + z * z < 1) {
                    inside.set(cell.x() << 7 | cell.z() << 3 | cell.y());
                }
            }
        }
        return inside;
    }

    private static BitSet shoreOf(BitSet inside) {
        BitSet shore = new BitSet(CELLS);
        inside.stream()
                .forEach(cell ->
                        Direction.ALL.forEach(side -> shore.set(cell + 128 * side.x() + 8 * side.z() + side.y())));
        shore.andNot(inside);
        return shore;
    }

    private static List<BlockPos> positions(BitSet cells, BlockPos corner) {
        return cells.stream()
                .mapToObj(cell -> corner.offset(cell >> 7, cell & 7, cell >> 3 & 15))
                .toList();
    }
}
