package io.github.worldlint.engine.feature.ground;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.GroundFeature;

/** The feature {@code iceberg}: a round or oval berg at sea level, often with a hole cut through it. */
public final class Icebergs {
    private static final int WIDEST = 11;

    private final FeatureContext level;
    private final RandomSource random;
    private final BlockPos origin;
    private final int ice;
    private final boolean isSnowy;
    private final double angle;
    private final int longAxis;
    private final int shortAxis;
    private final boolean isOval;
    private final int height;
    private final int depth;
    private final int width;

    private Icebergs(FeatureContext level, BlockPos origin, int ice) {
        this.level = level;
        this.random = level.random();
        this.origin = origin;
        this.ice = ice;
        isSnowy = random.nextDouble() > 0.7;
        angle = random.nextDouble() * 2 * Math.PI;
        longAxis = WIDEST - random.nextInt(5);
        shortAxis = 3 + random.nextInt(3);
        isOval = random.nextDouble() > 0.7;
        height = isOval
                ? random.nextInt(6) + 6
                : random.nextInt(15) + 3 + (random.nextDouble() > 0.9 ? random.nextInt(19) + 7 : 0);
        depth = Math.min(height + random.nextInt(11), 18);
        width = Math.min(height + random.nextInt(7) - random.nextInt(5), WIDEST);
    }

    public static boolean place(FeatureContext level, GroundFeature.Iceberg iceberg, BlockPos pos) {
        new Icebergs(level, pos.atY(level.heights().seaLevel()), level.state(iceberg.state())).build();
        return true;
    }

    private void build() {
        int reach = isOval ? longAxis : WIDEST;
        for (int x = -reach; x < reach; x++) {
            for (int z = -reach; z < reach; z++) {
                for (int y = 0; y < height; y++) {
                    int radius = isOval ? half((1f - y * y / (float) height) * width) : roundRadius(y);
                    if (isOval || x < radius) {
                        fill(x, y, z, radius, height, reach);
                    }
                }
            }
        }
        smooth(isOval ? longAxis : width / 2);
        for (int x = -reach; x < reach; x++) {
            for (int z = -reach; z < reach; z++) {
                for (int y = -1; y > -depth; y--) {
                    int radius = steepRadius(-y, depth);
                    if (x < radius) {
                        fill(x, y, z, radius, depth, (int) Math.ceil(reach * (1f - y * y / (depth * 8f))));
                    }
                }
            }
        }
        if (random.nextDouble() > (isOval ? 0.1 : 0.7)) {
            cutHole();
        }
    }

    private static int half(float diameter) {
        return (int) Math.ceil(diameter / 2f);
    }

    private int roundRadius(int y) {
        float stretch = 3.5f - random.nextFloat();
        if (height > 15 + random.nextInt(5)) {
            int up = y < 3 + random.nextInt(6) ? y / 2 : y;
            return half((1f - up / (height * stretch * 0.4f)) * width);
        }
        return half((1f - y * y / (height * stretch)) * width);
    }

    private int steepRadius(int down, int full) {
        return half((1f - down / (full * (1f + random.nextFloat() / 2f))) * width);
    }

    /** Negative inside. */
    private static double ellipse(int x, int z, int a, int c, double turn) {
        double along = (x * StrictMath.cos(turn) - z * StrictMath.sin(turn)) / a;
        double across = (x * StrictMath.sin(turn) + z * StrictMath.cos(turn)) / c;
        return along * along + across * across - 1;
    }

    private void fill(int x, int y, int z, int radius, int full, int axis) {
        double outside = isOval
                ? ellipse(x, z, axis, shortAxis - (y > 0 && full - y <= 3 ? 4 - (full - y) : 0), angle)
                : (double) (10f * Math.min(Math.max(random.nextFloat(), 0.2f), 0.8f) / radius)
                        + x * x
                        + z * z
                        - radius * radius;
        if (!(outside < 0) || (outside > (isOval ? -0.5 : -6 - random.nextInt(3)) && random.nextDouble() > 0.9)) {
            return;
        }
        BlockPos pos = origin.offset(x, y, z);
        if (level.isAirOrWater(pos) || level.is(pos, "snow_block") || level.is(pos, "ice")) {
            boolean maySnow = !isOval || random.nextDouble() > 0.05;
            boolean isSnow = isSnowy
                    && !level.is(pos, "water")
                    && full - y <= random.nextInt(Math.max(1, full / (isOval ? 3 : 2))) + full * 0.6
                    && maySnow;
            level.set(pos, isSnow ? level.blocks().named("snow_block") : ice);
        }
    }

    private boolean isBerg(BlockPos pos) {
        return level.is(pos, "packed_ice") || level.is(pos, "snow_block") || level.is(pos, "blue_ice");
    }

    private void smooth(int reach) {
        for (int x = -reach; x <= reach; x++) {
            for (int z = -reach; z <= reach; z++) {
                for (int y = 0; y <= height; y++) {
                    BlockPos pos = origin.offset(x, y, z);
                    if ((isBerg(pos) || level.is(pos, "snow")) && level.isAir(pos.below())) {
                        level.set(pos, BlockStates.AIR);
                        level.set(pos.above(), BlockStates.AIR);
                    } else if (isBerg(pos) && level.count(pos, Direction.SIDES, this::isBerg) <= 1) {
                        level.set(pos, BlockStates.AIR);
                    }
                }
            }
        }
    }

    private void cutHole() {
        int signX = random.nextBoolean() ? -1 : 1;
        int signZ = random.nextBoolean() ? -1 : 1;
        int x = holeOffset();
        int z = holeOffset();
        if (isOval) {
            x = random.nextInt(Math.max(longAxis - 5, 1));
            z = x;
        }
        double turn = isOval ? angle + Math.PI / 2 : random.nextDouble() * 2 * Math.PI;
        for (int y = 0; y < height - 3; y++) {
            cut(signX * x, y, signZ * z, roundRadius(y), turn);
        }
        for (int y = -1; y > random.nextInt(5) - height; y--) {
            cut(signX * x, y, signZ * z, steepRadius(-y, height), turn);
        }
    }

    private int holeOffset() {
        int near = random.nextInt(Math.max(width / 2 - 2, 1));
        return random.nextBoolean() ? width / 2 + 1 - random.nextInt(Math.max(width - width / 2 - 1, 1)) : near;
    }

    private void cut(int centreX, int y, int centreZ, int radius, double turn) {
        int a = radius + 1 + longAxis / 3;
        int c = Math.min(radius - 3, 3) + shortAxis / 2 - 1;
        for (int x = -a; x < a; x++) {
            for (int z = -a; z < a; z++) {
                BlockPos pos = origin.offset(x, y, z);
                if (ellipse(x - centreX, z - centreZ, a, c, turn) < 0 && isBerg(pos)) {
                    level.set(pos, y < 0 ? "water" : "air");
                    if (y >= 0 && level.is(pos.above(), "snow")) {
                        level.set(pos.above(), BlockStates.AIR);
                    }
                }
            }
        }
    }
}
