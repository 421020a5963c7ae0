package io.github.worldlint.engine.feature.ground;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.RetiredFeature;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** The shapes that had types of their own before 26.3. No recording covers them. */
public final class RetiredShapes {
    private static final List<Id> NO_FOOTING = Stream.of(
                    "lava",
                    "bedrock",
                    "magma_block",
                    "soul_sand",
                    "nether_bricks",
                    "nether_brick_fence",
                    "nether_brick_stairs",
                    "nether_wart",
                    "chest",
                    "spawner")
            .map(Id::minecraft)
            .toList();

    private RetiredShapes() {}

    public static boolean basaltColumns(FeatureContext level, RetiredFeature.BasaltColumns feature, BlockPos origin) {
        NetherShapes.Columns columns = new NetherShapes.Columns(
                level,
                pos -> level.isAir(pos)
                        || (level.is(pos, "lava") && pos.y() <= level.heights().seaLevel()),
                pos -> level.is(pos, "basalt"),
                level.resolved(
                        NO_FOOTING,
                        BitSet.class,
                        (view, blocks) -> view.blocks().statesOf(blocks)),
                pos -> level.set(pos, "basalt"));
        if (!columns.isFooting(origin)) {
            return false;
        }
        int height = level.sample(feature.height());
        boolean isDense = level.random().chance(0.9f);
        return columns.cluster(origin, height, Math.min(height, isDense ? 5 : 8), isDense ? 50 : 15, feature.reach());
    }

    public static boolean basaltPillar(FeatureContext level, BlockPos origin) {
        if (!level.isAir(origin) || level.isAir(origin.above())) {
            return false;
        }
        RandomSource random = level.random();
        List<Direction> sides = List.of(Direction.NORTH, Direction.SOUTH, Direction.WEST, Direction.EAST);
        List<Direction> hanging = new ArrayList<>(sides);
        BlockPos floor = origin;
        for (; level.isAir(floor); floor = floor.below()) {
            if (!level.isInLevel(floor.y())) {
                return true;
            }
            level.set(floor, "basalt");
            for (Direction side : List.copyOf(hanging)) {
                if (random.nextInt(10) == 0) {
                    hanging.remove(side);
                } else {
                    level.set(floor.toward(side), "basalt");
                }
            }
        }
        for (Direction side : sides) {
            if (random.nextBoolean()) {
                level.set(floor.above().toward(side), "basalt");
            }
        }
        for (int dx = -3; dx <= 3; dx++) {
            for (int dz = -3; dz <= 3; dz++) {
                if (random.nextInt(10) < 10 - Math.abs(dx * dz)) {
                    dropBasalt(level, floor.offset(dx, 0, dz));
                }
            }
        }
        return true;
    }

    private static void dropBasalt(FeatureContext level, BlockPos from) {
        BlockPos pos = from;
        for (int i = 0; i < 3 && level.isAir(pos.below()); i++) {
            pos = pos.below();
        }
        if (!level.isAir(pos.below())) {
            level.set(pos, "basalt");
        }
    }

    public static boolean glowstone(FeatureContext level, BlockPos origin) {
        BlockPos roof = origin.above();
        if (!level.isAir(origin)
                || !(level.is(roof, "netherrack") || level.is(roof, "basalt") || level.is(roof, "blackstone"))) {
            return false;
        }
        RandomSource random = level.random();
        level.set(origin, "glowstone");
        for (int i = 0; i < 1500; i++) {
            BlockPos pos = origin.offset(random.spread(8), -random.nextInt(12), random.spread(8));
            if (level.isAir(pos) && level.count(pos, Direction.ALL, side -> level.is(side, "glowstone")) == 1) {
                level.set(pos, "glowstone");
            }
        }
        return true;
    }

    public static boolean desertWell(FeatureContext level, BlockPos origin) {
        BlockPos ground = origin.above();
        while (level.isAir(ground) && ground.y() > level.minY() + 2) {
            ground = ground.below();
        }
        if (!level.is(ground, "sand")) {
            return false;
        }
        for (BlockPos pos : BlockBox.around(ground.below(), 2, 0, 2)) {
            if (level.isAir(pos) && level.isAir(pos.below())) {
                return false;
            }
        }
        for (BlockPos pos : new BlockBox(ground.offset(-2, -2, -2), ground.offset(2, 4, 2))) {
            String block =
                    wellBlock(Math.abs(pos.x() - ground.x()), pos.y() - ground.y(), Math.abs(pos.z() - ground.z()));
            if (!block.isEmpty()) {
                level.set(pos, block);
            }
        }
        List<BlockPos> water = List.of(
                ground,
                ground.toward(Direction.EAST),
                ground.toward(Direction.SOUTH),
                ground.toward(Direction.WEST),
                ground.toward(Direction.NORTH));
        level.set(level.random().pick(water).below(), "suspicious_sand");
        level.set(level.random().pick(water).above(-2), "suspicious_sand");
        return true;
    }

    /** Empty where the well leaves the world as it is. */
    private static String wellBlock(int x, int y, int z) {
        if (y <= 0) {
            return x + z > 1 || y == -2 ? "sandstone" : y == 0 ? "water" : "sand";
        } else if (Math.max(x, z) == 2) {
            return y > 1 ? "" : x + z == 2 ? "sandstone_slab" : "sandstone";
        } else if (y == 4) {
            return x + z == 0 ? "sandstone" : "sandstone_slab";
        }
        return x + z == 2 ? "sandstone" : "";
    }
}
