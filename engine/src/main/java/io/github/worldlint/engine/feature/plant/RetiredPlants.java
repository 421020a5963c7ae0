package io.github.worldlint.engine.feature.plant;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.region.Survival;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.RetiredFeature;
import java.util.function.Predicate;

/** The plants that had types of their own before 26.3. No recording covers them. */
public final class RetiredPlants {
    private RetiredPlants() {}

    private static BlockPos onSeaFloor(FeatureContext level, BlockPos column) {
        return column.atY(level.height(Heightmap.OCEAN_FLOOR, column));
    }

    private static BlockPos nearOnSeaFloor(FeatureContext level, BlockPos origin) {
        return onSeaFloor(
                level, origin.offset(level.random().spread(8), 0, level.random().spread(8)));
    }

    public static boolean seagrass(FeatureContext level, RetiredFeature.Seagrass seagrass, BlockPos origin) {
        BlockPos pos = nearOnSeaFloor(level, origin);
        if (!level.is(pos, "water")) {
            return false;
        }
        boolean isTall = level.random().nextDouble() < seagrass.tallProbability();
        int state = level.blocks().named(isTall ? "tall_seagrass" : "seagrass");
        if (!Survival.survives(level, state, pos)) {
            return false;
        }
        if (!isTall || level.is(pos.above(), "water")) {
            level.set(pos, state);
            if (isTall) {
                level.set(pos.above(), level.blocks().with(state, "half", "upper"));
            }
        }
        return true;
    }

    public static boolean seaPickles(FeatureContext level, RetiredFeature.SeaPickle pickles, BlockPos origin) {
        boolean hasPlaced = false;
        for (int left = level.sample(pickles.count()); left > 0; left--) {
            BlockPos pos = nearOnSeaFloor(level, origin);
            int state = level.blocks()
                    .with(
                            level.blocks().named("sea_pickle"),
                            "pickles",
                            level.random().nextInt(4) + 1);
            if (level.is(pos, "water") && Survival.survives(level, state, pos)) {
                level.set(pos, state);
                hasPlaced = true;
            }
        }
        return hasPlaced;
    }

    public static boolean kelp(FeatureContext level, BlockPos origin) {
        BlockPos floor = onSeaFloor(level, origin);
        if (!level.is(floor, "water")) {
            return false;
        }
        int body = level.blocks().named("kelp_plant");
        int height = 1 + level.random().nextInt(10);
        for (int up = 0; up <= height; up++) {
            BlockPos pos = floor.above(up);
            if (level.is(pos, "water") && level.is(pos.above(), "water") && Survival.survives(level, body, pos)) {
                if (up == height) {
                    return kelpHead(level, pos);
                }
                level.set(pos, body);
            } else if (up > 0) {
                return Survival.survives(level, body, pos.below())
                        && !level.is(pos.above(-2), "kelp")
                        && kelpHead(level, pos.below());
            }
        }
        return false;
    }

    private static boolean kelpHead(FeatureContext level, BlockPos pos) {
        return level.set(
                pos,
                level.blocks()
                        .with(
                                level.blocks().named("kelp"),
                                "age",
                                level.random().nextInt(4) + 20));
    }

    public static boolean netherVegetation(
            FeatureContext level, RetiredFeature.NetherForestVegetation vegetation, BlockPos origin) {
        if (!level.is(origin.below(), CodeTag.NYLIUM) || origin.y() <= level.minY() || origin.y() >= level.maxY()) {
            return false;
        }
        RandomSource random = level.random();
        int width = vegetation.spreadWidth();
        boolean hasPlaced = false;
        for (int i = 0; i < width * width; i++) {
            BlockPos pos =
                    origin.offset(random.spread(width), random.spread(vegetation.spreadHeight()), random.spread(width));
            int state = level.provide(vegetation.provider(), pos);
            if (level.isAir(pos) && pos.y() > level.minY() && Survival.survives(level, state, pos)) {
                level.set(pos, state);
                hasPlaced = true;
            }
        }
        return hasPlaced;
    }

    public static boolean twistingVines(FeatureContext level, RetiredFeature.TwistingVines vines, BlockPos origin) {
        if (!isOnWarpedGround(level, origin)) {
            return false;
        }
        RandomSource random = level.random();
        int width = vines.spreadWidth();
        for (int i = 0; i < width * width; i++) {
            BlockPos pos = origin.offset(
                    random.between(-width, width),
                    random.between(-vines.spreadHeight(), vines.spreadHeight()),
                    random.between(-width, width));
            while (level.isInLevel(pos.y() - 1) && level.isAir(pos.below())) {
                pos = pos.below();
            }
            if (isOnWarpedGround(level, pos)) {
                int height = vineLength(random, vines.maxHeight());
                for (int up = 1; up < height && level.isAir(pos.above()); up++) {
                    level.set(pos, "twisting_vines_plant");
                    pos = pos.above();
                }
                level.set(
                        pos,
                        level.blocks().with(level.blocks().named("twisting_vines"), "age", random.between(17, 25)));
            }
        }
        return true;
    }

    private static boolean isOnWarpedGround(FeatureContext level, BlockPos pos) {
        BlockPos below = pos.below();
        return level.isAir(pos)
                && (level.is(below, "netherrack")
                        || level.is(below, "warped_nylium")
                        || level.is(below, "warped_wart_block"));
    }

    private static int vineLength(RandomSource random, int usualMost) {
        int length = (usualMost > 1 ? random.between(1, usualMost) : 1) * (random.nextInt(6) == 0 ? 2 : 1);
        return random.nextInt(5) == 0 ? 1 : length;
    }

    public static boolean weepingVines(FeatureContext level, BlockPos origin) {
        Predicate<BlockPos> isRoof = pos -> level.is(pos, "netherrack") || level.is(pos, "nether_wart_block");
        if (!level.isAir(origin) || !isRoof.test(origin.above())) {
            return false;
        }
        RandomSource random = level.random();
        level.set(origin, "nether_wart_block");
        for (int i = 0; i < 200; i++) {
            BlockPos pos = origin.offset(random.spread(6), random.nextInt(2) - random.nextInt(5), random.spread(6));
            if (level.isAir(pos) && level.count(pos, Direction.ALL, isRoof) == 1) {
                level.set(pos, "nether_wart_block");
            }
        }
        for (int i = 0; i < 100; i++) {
            BlockPos pos = origin.offset(random.spread(8), random.nextInt(2) - random.nextInt(7), random.spread(8));
            if (level.isAir(pos) && isRoof.test(pos.above())) {
                HugeFungi.weepingVines(level, pos, vineLength(random, 8), 17);
            }
        }
        return true;
    }
}
