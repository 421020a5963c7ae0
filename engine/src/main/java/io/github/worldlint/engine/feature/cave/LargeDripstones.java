package io.github.worldlint.engine.feature.cave;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.random.IntBounds;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.random.SineTable;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.feature.CaveFeature;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.Direction;
import org.jspecify.annotations.Nullable;

/** One of the two cones of a {@code large_dripstone}. */
public final class LargeDripstones {
    private static final double PROFILE = 0.384;

    /** Bends a cone in proportion to the height from the origin. */
    private record Wind(int originY, float x, float z, int most) {
        BlockPos blow(BlockPos pos) {
            return pos.offset(drift(x, pos), 0, drift(z, pos));
        }

        private int drift(double speed, BlockPos pos) {
            return Math.max(-most, Math.min((int) Math.floor(speed * (originY - pos.y())), most));
        }
    }

    private final FeatureContext level;
    private final Direction pointing;
    private final double bluntness;
    private final double scale;
    private BlockPos root;
    private int radius;

    private LargeDripstones(
            FeatureContext level, BlockPos root, Direction pointing, int radius, float bluntness, float scale) {
        this.level = level;
        this.root = root;
        this.pointing = pointing;
        this.radius = radius;
        this.bluntness = bluntness;
        this.scale = scale;
    }

    public static boolean place(FeatureContext level, CaveFeature.LargeDripstone feature, BlockPos origin) {
        BlockPos ceiling = level.isAirOrWater(origin) ? end(level, feature, origin, Direction.UP) : null;
        BlockPos floor = ceiling == null ? null : end(level, feature, origin, Direction.DOWN);
        if (ceiling == null || floor == null || ceiling.y() - floor.y() <= 4) {
            return false;
        }
        IntBounds bounds = IntBounds.of(feature.columnRadius());
        int fitting = (int) ((ceiling.y() - floor.y() - 1) * feature.maxRadiusToHeightRatio());
        int radius = level.random().between(bounds.min(), Math.min(Math.max(fitting, bounds.min()), bounds.max()));
        LargeDripstones hanging = new LargeDripstones(
                level,
                ceiling.below(),
                Direction.DOWN,
                radius,
                level.sample(feature.stalactiteBluntness()),
                level.sample(feature.heightScale()));
        LargeDripstones standing = new LargeDripstones(
                level,
                floor.above(),
                Direction.UP,
                radius,
                level.sample(feature.stalagmiteBluntness()),
                level.sample(feature.heightScale()));
        Wind wind = new Wind(0, 0, 0, 0);
        if (radius >= feature.minRadiusForWind()
                && Math.min(hanging.bluntness, standing.bluntness) >= feature.minBluntnessForWind()) {
            float speed = level.sample(feature.windSpeed());
            float angle = level.random().nextFloat() * SineTable.PI;
            wind = new Wind(
                    origin.y(),
                    level.sines().cos(angle) * speed,
                    level.sines().sin(angle) * speed,
                    Math.max(0, 16 - radius));
        }
        boolean hangs = hanging.anchor(wind);
        boolean stands = standing.anchor(wind);
        if (hangs) {
            hanging.build(wind);
        }
        if (stands) {
            standing.build(wind);
        }
        return true;
    }

    private static @Nullable BlockPos end(
            FeatureContext level, CaveFeature.LargeDripstone feature, BlockPos origin, Direction direction) {
        BlockPos end = Speleothems.scan(level, origin, direction, feature.searchRange());
        return end != null
                        && (level.is(end, "dripstone_block")
                                || level.is(end, "lava")
                                || level.is(end, feature.replaceable()))
                ? end
                : null;
    }

    private int lengthAt(double distance) {
        double share = Math.max(distance, bluntness) / radius * PROFILE;
        double profile = 0.75 * StrictMath.pow(share, 4.0 / 3)
                - StrictMath.pow(share, 2.0 / 3)
                - 1.0 / 3 * StrictMath.log(share);
        return (int) (Math.max(0, scale * profile) / PROFILE * radius);
    }

    private boolean isOpen(BlockPos pos) {
        return level.isAirOrWater(pos) || level.is(pos, "lava");
    }

    /** Moves the root back into the rock, and makes the cone thinner, until its whole base is in it. */
    private boolean anchor(Wind wind) {
        for (; radius > 1; radius /= 2) {
            for (int back = 0; back < Math.min(10, lengthAt(0)); back++) {
                BlockPos pos = root.toward(pointing, -back);
                if (level.is(pos, "lava")) {
                    return false;
                }
                if (isEmbedded(wind.blow(pos))) {
                    root = pos;
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isEmbedded(BlockPos centre) {
        for (float angle = 0; angle < SineTable.TAU; angle += 6f / radius) {
            if (isOpen(centre.offset((int) (level.sines().cos(angle) * radius), 0, (int)
                    (level.sines().sin(angle) * radius)))) {
                return false;
            }
        }
        return !isOpen(centre);
    }

    private void build(Wind wind) {
        RandomSource random = level.random();
        for (int dx = -radius; dx <= radius; dx++) {
            for (int dz = -radius; dz <= radius; dz++) {
                float distance = (float) Math.sqrt(dx * dx + dz * dz);
                int length = distance > radius ? 0 : lengthAt(distance);
                if (length > 0) {
                    column(
                            root.offset(dx, 0, dz),
                            random.nextFloat() < 0.2
                                    ? (int) (length * (random.nextFloat() * (1f - 0.8f) + 0.8f))
                                    : length,
                            wind);
                }
            }
        }
    }

    private void column(BlockPos from, int length, Wind wind) {
        int most = pointing == Direction.UP
                ? Math.min(length, level.height(Heightmap.WORLD_SURFACE_WG, from) - from.y())
                : length;
        boolean hasLeftRock = false;
        for (int i = 0; i < most; i++) {
            BlockPos pos = wind.blow(from.toward(pointing, i));
            if (isOpen(pos)) {
                level.set(pos, "dripstone_block");
                hasLeftRock = true;
            } else if (hasLeftRock && level.is(pos, CodeTag.BASE_STONE_OVERWORLD)) {
                return;
            }
        }
    }
}
