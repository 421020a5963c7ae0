package io.github.worldlint.engine.feature.ground;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.block.Fluid;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.region.Survival;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.GroundFeature;

/** Snow, ice and spikes. */
public final class Frost {
    /** A spike's foot ends at this y, wherever the level does. */
    private static final int LOWEST_FOOT = 50;

    private Frost() {}

    static boolean freezes(FeatureContext level, Id biome, BlockPos pos) {
        return level.fluid(pos) == Fluid.WATER && level.is(pos, "water") && level.isCold(biome, pos);
    }

    public static boolean freezeTopLayer(FeatureContext level, BlockPos origin) {
        BlockStates blocks = level.blocks();
        int snow = blocks.named("snow");
        for (int column = 0; column < 256; column++) {
            int x = origin.x() + (column >> 4);
            int z = origin.z() + (column & 15);
            BlockPos top = new BlockPos(x, level.height(Heightmap.MOTION_BLOCKING, x, z), z);
            BlockPos below = top.below();
            Id biome = level.biome(top);
            if (freezes(level, biome, below)) {
                level.set(below, "ice");
            }
            if (level.isCold(biome, top)
                    && level.hasPrecipitation(biome)
                    && level.isInLevel(top.y())
                    && (level.isAir(top) || level.is(top, "snow"))
                    && Survival.survives(level, snow, top)) {
                level.set(top, snow);
                if (blocks.has(level.get(below), "snowy")) {
                    level.set(below, blocks.with(level.get(below), "snowy", true));
                }
            }
        }
        return true;
    }

    public static boolean blueIce(FeatureContext level, BlockPos origin) {
        if (origin.y() >= level.heights().seaLevel()
                || !(level.is(origin, "water") || level.is(origin.below(), "water"))
                || level.count(origin, Direction.ALL, side -> side.y() >= origin.y() && level.is(side, "packed_ice"))
                        == 0) {
            return false;
        }
        RandomSource random = level.random();
        level.set(origin, "blue_ice");
        for (int i = 0; i < 200; i++) {
            int dy = random.nextInt(5) - random.nextInt(6);
            int reach = 3 + (dy < 2 ? dy / 2 : 0);
            BlockPos pos = origin.offset(random.spread(reach), dy, random.spread(reach));
            if ((level.isAirOrWater(pos) || level.is(pos, "ice") || level.is(pos, "packed_ice"))
                    && level.count(pos, Direction.ALL, side -> level.is(side, "blue_ice")) > 0) {
                level.set(pos, "blue_ice");
            }
        }
        return true;
    }

    public static boolean spike(FeatureContext level, GroundFeature.Spike spike, BlockPos origin) {
        RandomSource random = level.random();
        BlockPos base = origin;
        while (level.isAir(base) && base.y() > level.minY() + 2) {
            base = base.below();
        }
        if (!level.holds(spike.canPlaceOn(), base)) {
            return false;
        }
        base = base.above(random.nextInt(4));
        int height = random.nextInt(4) + 7;
        int width = height / 4 + random.nextInt(2);
        if (width > 1 && random.nextInt(60) == 0) {
            base = base.above(10 + random.nextInt(30));
        }
        for (int y = 0; y < height; y++) {
            spikeLayer(level, spike, base, y, (1f - (float) y / height) * width);
        }
        int foot = width > 1 ? 1 : 0;
        for (int dx = -foot; dx <= foot; dx++) {
            for (int dz = -foot; dz <= foot; dz++) {
                spikeFoot(level, spike, base.offset(dx, -1, dz), dx * dz == 0 ? 50 : random.nextInt(5));
            }
        }
        return true;
    }

    private static void spikeLayer(
            FeatureContext level, GroundFeature.Spike spike, BlockPos base, int y, float radius) {
        int reach = (int) Math.ceil(radius);
        for (int dx = -reach; dx <= reach; dx++) {
            for (int dz = -reach; dz <= reach; dz++) {
                float x = Math.abs(dx) - 0.25f;
                float z = Math.abs(dz) - 0.25f;
                boolean isInside = (dx == 0 && dz == 0) || x * x + z * z <= radius * radius;
                if (isInside
                        && (Math.max(Math.abs(dx), Math.abs(dz)) < reach
                                || level.random().nextFloat() <= 0.75f)) {
                    harden(level, spike, base.offset(dx, y, dz));
                    if (y > 0 && reach > 1) {
                        harden(level, spike, base.offset(dx, -y, dz));
                    }
                }
            }
        }
    }

    private static boolean harden(FeatureContext level, GroundFeature.Spike spike, BlockPos pos) {
        boolean isSoft = level.isAir(pos) || level.holds(spike.canReplace(), pos);
        if (isSoft) {
            level.set(pos, level.state(spike.state()));
        }
        return isSoft;
    }

    private static void spikeFoot(FeatureContext level, GroundFeature.Spike spike, BlockPos top, int firstRun) {
        int run = firstRun;
        BlockPos pos = top;
        while (pos.y() > LOWEST_FOOT && (harden(level, spike, pos) || level.get(pos) == level.state(spike.state()))) {
            pos = pos.below();
            if (--run <= 0) {
                pos = pos.above(-level.random().nextInt(5) - 1);
                run = level.random().nextInt(5);
            }
        }
    }
}
