package io.github.worldlint.engine.feature.cave;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.model.feature.CaveFeature;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.Direction;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stalactites and stalagmites, alone and in clusters. */
public final class Speleothems {
    private static final List<Direction> AROUND_POOL =
            List.of(Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST, Direction.DOWN);

    private final FeatureContext level;
    private final RandomSource random;
    private final int base;
    private final int pointed;
    private final BitSet replaceable;

    private Speleothems(FeatureContext level, CaveFeature.SpeleothemBlocks blocks) {
        this.level = level;
        this.random = level.random();
        base = level.blocks().find(blocks.base().state().block());
        pointed = level.blocks().find(blocks.pointed().state().block());
        replaceable = level.states(blocks.replaceable());
    }

    /** The first block that is neither air nor water, if one lies less than a range away. */
    static @Nullable BlockPos scan(FeatureContext level, BlockPos start, Direction direction, int range) {
        BlockPos pos = start;
        for (int i = 1; i < range && level.isAirOrWater(pos); i++) {
            pos = pos.toward(direction);
        }
        return level.isAirOrWater(pos) ? null : pos;
    }

    public static boolean single(FeatureContext level, CaveFeature.Speleothem feature, BlockPos origin) {
        return new Speleothems(level, feature.blocks()).single(feature, origin);
    }

    public static boolean cluster(FeatureContext level, CaveFeature.SpeleothemCluster feature, BlockPos origin) {
        if (!level.isAirOrWater(origin)) {
            return false;
        }
        Speleothems speleothems = new Speleothems(level, feature.blocks());
        Cluster cluster = new Cluster(
                feature,
                level.sample(feature.height()),
                level.sample(feature.wetness()),
                level.sample(feature.density()));
        int radiusX = level.sample(feature.radius());
        int radiusZ = level.sample(feature.radius());
        for (int dx = -radiusX; dx <= radiusX; dx++) {
            for (int dz = -radiusZ; dz <= radiusZ; dz++) {
                float inward = (float) Math.min(radiusX - Math.abs(dx), radiusZ - Math.abs(dz)) / feature.edgeWidth();
                speleothems.column(
                        cluster,
                        origin.offset(dx, 0, dz),
                        Math.abs(dx) + Math.abs(dz),
                        inward > 1 ? 1 : feature.edgeChance() + inward * (1 - feature.edgeChance()));
            }
        }
        return true;
    }

    private record Cluster(CaveFeature.SpeleothemCluster feature, int height, float wetness, float density) {}

    private boolean single(CaveFeature.Speleothem feature, BlockPos origin) {
        boolean hangs = isRock(origin.above());
        boolean stands = isRock(origin.below());
        if (!hangs && !stands) {
            return false;
        }
        Direction pointing = hangs && (!stands || random.nextBoolean()) ? Direction.DOWN : Direction.UP;
        BlockPos root = origin.toward(pointing, -1);
        coat(root);
        for (Direction side : Direction.SIDES) {
            if (random.nextFloat() <= feature.spreadChance()) {
                BlockPos pos = root.toward(side);
                coat(pos);
                for (int ring = 2;
                        ring <= 3
                                && random.nextFloat()
                                        <= (ring == 2 ? feature.spreadChance2() : feature.spreadChance3());
                        ring++) {
                    pos = pos.toward(random.pick(Direction.ALL));
                    coat(pos);
                }
            }
        }
        grow(
                origin,
                pointing,
                random.chance(feature.tallerChance()) && level.isAirOrWater(origin.toward(pointing)) ? 2 : 1,
                false);
        return true;
    }

    private boolean isRock(BlockPos pos) {
        int state = level.get(pos);
        return replaceable.get(state) || level.blocks().isSameBlock(state, base);
    }

    private boolean coat(BlockPos pos) {
        boolean isReplaceable = replaceable.get(level.get(pos));
        if (isReplaceable) {
            level.set(pos, base);
        }
        return isReplaceable;
    }

    private void grow(BlockPos from, Direction pointing, int length, boolean isMerged) {
        if (length <= 0 || !isRock(from.toward(pointing, -1))) {
            return;
        }
        BlockStates blocks = level.blocks();
        if (!blocks.has(pointed, "thickness")) {
            throw new GenerationException(null, "The pointed block lacks the properties of a speleothem.");
        }
        for (int i = 0; i < length; i++) {
            String thickness = i == length - 1
                    ? (isMerged ? "tip_merge" : "tip")
                    : i == length - 2 ? "frustum" : i == 0 ? "base" : "middle";
            BlockPos pos = from.toward(pointing, i);
            level.set(
                    pos,
                    level.waterlogged(
                            blocks.with(
                                    blocks.with(pointed, "vertical_direction", pointing.word()),
                                    "thickness",
                                    thickness),
                            pos));
        }
    }

    private void column(Cluster cluster, BlockPos pos, int distance, float chance) {
        CaveFeature.SpeleothemCluster feature = cluster.feature();
        if (!level.isAirOrWater(pos)) {
            return;
        }
        BlockPos ceiling = scan(level, pos, Direction.UP, feature.searchRange());
        BlockPos floor = scan(level, pos, Direction.DOWN, feature.searchRange());
        if (ceiling == null && floor == null) {
            return;
        }
        if (random.chance(cluster.wetness()) && floor != null && holdsPool(floor)) {
            level.set(floor, "water");
            floor = floor.below();
        }
        int down = 0;
        if (random.nextDouble() < chance && ceiling != null && !level.is(ceiling, "lava")) {
            coatLayer(feature, ceiling, Direction.UP);
            down = length(
                    cluster,
                    distance,
                    floor == null ? cluster.height() : Math.min(cluster.height(), ceiling.y() - floor.y()));
        }
        int up = 0;
        if (random.nextDouble() < chance && floor != null && !level.is(floor, "lava")) {
            coatLayer(feature, floor, Direction.DOWN);
            up = ceiling == null
                    ? length(cluster, distance, cluster.height())
                    : Math.max(0, down + random.between(-feature.maxHeightDifference(), feature.maxHeightDifference()));
        }
        boolean touches = false;
        if (ceiling != null && floor != null) {
            if (ceiling.y() - down <= floor.y() + up) {
                int meeting = random.between(
                        Math.max(ceiling.y() - down, floor.y() + 1), Math.min(floor.y() + up, ceiling.y() - 1) + 1);
                down = ceiling.y() - meeting;
                up = meeting - 1 - floor.y();
            }
            touches = down > 0 && up > 0 && down + up == ceiling.y() - floor.y() - 1;
        }
        boolean isMerged = random.nextBoolean() && touches;
        if (ceiling != null) {
            grow(ceiling.below(), Direction.DOWN, down, isMerged);
        }
        if (floor != null) {
            grow(floor.above(), Direction.UP, up, isMerged);
        }
    }

    private boolean holdsPool(BlockPos floor) {
        BlockStates blocks = level.blocks();
        int state = level.get(floor);
        return !blocks.is(state, "water")
                && !blocks.isSameBlock(state, base)
                && !blocks.isSameBlock(state, pointed)
                && !level.fluid(floor.above()).isWater()
                && level.count(
                                floor,
                                AROUND_POOL,
                                side -> level.fluid(side).isWater() || level.is(side, CodeTag.BASE_STONE_OVERWORLD))
                        == AROUND_POOL.size();
    }

    private void coatLayer(CaveFeature.SpeleothemCluster feature, BlockPos from, Direction inward) {
        int left = level.sample(feature.layerThickness());
        for (BlockPos pos = from; left > 0 && coat(pos); pos = pos.toward(inward)) {
            left--;
        }
    }

    private int length(Cluster cluster, int distance, int most) {
        if (random.nextFloat() > cluster.density()) {
            return 0;
        }
        double outward = (double) distance / cluster.feature().heightBiasDistance();
        double mean = outward > 1 ? 0 : most / 2.0 - outward * (most / 2.0);
        return (int) Math.min(
                Math.max(
                        (float) mean
                                + (float) random.nextGaussian()
                                        * cluster.feature().heightDeviation(),
                        0),
                most);
    }
}
