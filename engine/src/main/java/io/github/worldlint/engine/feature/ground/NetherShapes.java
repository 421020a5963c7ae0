package io.github.worldlint.engine.feature.ground;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.NetherFeature;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The shapes that vanilla uses in the Nether. */
public final class NetherShapes {
    private static final Set<String> KEPT_FROM_DELTAS = Set.of(
            "bedrock", "nether_bricks", "nether_brick_fence", "nether_brick_stairs", "nether_wart", "chest", "spawner");

    private NetherShapes() {}

    /** The positions within three radii, by their taxicab distance, as far as the largest radius. */
    private static List<BlockPos> diamond(
            FeatureContext level, BlockPos centre, int radiusX, int radiusY, int radiusZ) {
        int farthest = Math.max(radiusX, Math.max(radiusY, radiusZ));
        level.charge((long) Math.min(8.0 * (radiusX + 1.0) * (radiusY + 1.0) * (farthest + 1.0), Integer.MAX_VALUE));
        List<BlockPos> positions = new ArrayList<>();
        for (int distance = 0; distance <= farthest; distance++) {
            for (int dx = -radiusX; dx <= radiusX; dx++) {
                for (int dy = -radiusY; dy <= radiusY; dy++) {
                    int dz = distance - Math.abs(dx) - Math.abs(dy);
                    if (dz >= 0 && dz <= radiusZ) {
                        positions.add(centre.offset(dx, dy, dz));
                        if (dz != 0) {
                            positions.add(centre.offset(dx, dy, -dz));
                        }
                    }
                }
            }
        }
        return positions;
    }

    public static boolean delta(FeatureContext level, NetherFeature.Delta delta, BlockPos origin) {
        boolean hasRim = level.random().nextDouble() < 0.9;
        int rimX = hasRim ? level.sample(delta.rimSize()) : 0;
        int rimZ = hasRim ? level.sample(delta.rimSize()) : 0;
        int contents = level.state(delta.contents());
        boolean hasPlaced = false;
        for (BlockPos pos : diamond(level, origin, level.sample(delta.size()), 0, level.sample(delta.size()))) {
            if (isClear(level, pos, contents)) {
                if (rimX != 0 && rimZ != 0) {
                    level.set(pos, level.state(delta.rim()));
                    hasPlaced = true;
                }
                if (isClear(level, pos.offset(rimX, 0, rimZ), contents)) {
                    level.set(pos.offset(rimX, 0, rimZ), contents);
                    hasPlaced = true;
                }
            }
        }
        return hasPlaced;
    }

    private static boolean isClear(FeatureContext level, BlockPos pos, int contents) {
        int there = level.get(pos);
        return level.isAir(pos.above())
                && !level.blocks().isSameBlock(there, contents)
                && !KEPT_FROM_DELTAS.contains(level.blocks().name(there))
                && level.count(pos, Direction.ALL, level::isAir) == 1;
    }

    public static boolean replaceBlobs(FeatureContext level, NetherFeature.ReplaceBlobs blobs, BlockPos origin) {
        int target = level.state(blobs.target());
        BlockPos centre = origin.atY(Math.min(Math.max(origin.y(), level.minY() + 1), level.maxY()));
        while (centre.y() > level.minY() + 1 && !level.blocks().isSameBlock(level.get(centre), target)) {
            centre = centre.below();
        }
        if (centre.y() <= level.minY() + 1) {
            return false;
        }
        int state = level.state(blobs.state());
        for (BlockPos pos : diamond(
                level,
                centre,
                level.sample(blobs.radius()),
                level.sample(blobs.radius()),
                level.sample(blobs.radius()))) {
            if (level.blocks().isSameBlock(level.get(pos), target)) {
                level.set(pos, state);
            }
        }
        return true;
    }

    public static boolean columns(FeatureContext level, NetherFeature.SteppedColumnCluster cluster, BlockPos origin) {
        Columns columns = new Columns(
                level,
                pos -> level.holds(cluster.canReplace(), pos),
                pos -> level.holds(cluster.continueThrough(), pos),
                level.states(cluster.cannotPlaceOn()),
                pos -> level.set(pos, cluster.block()));
        if (!columns.isFooting(origin)) {
            return false;
        }
        int height = level.sample(cluster.height());
        return columns.cluster(
                origin,
                height,
                Math.min(height, level.sample(cluster.clusterReach())),
                level.sample(cluster.columnCount()),
                cluster.columnReach());
    }

    /** Columns that step down from the middle of a cluster. */
    record Columns(
            FeatureContext level,
            Predicate<BlockPos> canReplace,
            Predicate<BlockPos> continuesThrough,
            BitSet cannotPlaceOn,
            Consumer<BlockPos> build) {
        boolean isFooting(BlockPos pos) {
            return canReplace.test(pos) && !level.isAir(pos.below()) && !cannotPlaceOn.get(level.get(pos.below()));
        }

        boolean cluster(BlockPos origin, int height, int reach, int count, IntProvider columnReach) {
            RandomSource random = level.random();
            boolean hasPlaced = false;
            for (int i = 0; i < count; i++) {
                BlockPos centre =
                        origin.offset(random.between(-reach, reach), random.nextInt(1), random.between(-reach, reach));
                int left = height - centre.taxicab(origin);
                if (left >= 0) {
                    int radius = level.sample(columnReach);
                    for (BlockPos start : BlockBox.around(centre, radius, 0, radius)) {
                        hasPlaced |= column(start, start.taxicab(centre), left);
                    }
                }
            }
            return hasPlaced;
        }

        private boolean column(BlockPos start, int distance, int height) {
            BlockPos foot = canReplace.test(start) ? footingBelow(start, distance) : airAbove(start, distance);
            boolean hasPlaced = false;
            for (int up = 0; foot != null && up <= height - distance / 2; up++) {
                if (canReplace.test(foot.above(up))) {
                    build.accept(foot.above(up));
                    hasPlaced = true;
                } else if (!continuesThrough.test(foot.above(up))) {
                    break;
                }
            }
            return hasPlaced;
        }

        private @Nullable BlockPos footingBelow(BlockPos start, int range) {
            for (int down = 0; down < range && start.y() - down > level.minY() + 1; down++) {
                if (isFooting(start.above(-down))) {
                    return start.above(-down);
                }
            }
            return null;
        }

        private @Nullable BlockPos airAbove(BlockPos start, int range) {
            for (int up = 0;
                    up < range && start.y() + up <= level.maxY() && !cannotPlaceOn.get(level.get(start.above(up)));
                    up++) {
                if (level.isAir(start.above(up))) {
                    return start.above(up);
                }
            }
            return null;
        }
    }

    public static boolean pillar(FeatureContext level, NetherFeature.SingleBlockPillar pillar, BlockPos origin) {
        BlockPos pos = origin;
        for (;
                level.holds(pillar.canReplace(), pos)
                        && level.random().chance(pillar.chanceToContinue())
                        && level.isInLevel(pos.y());
                pos = pos.toward(pillar.direction())) {
            level.set(pos, pillar.block());
        }
        if (pillar.cap() != null) {
            level.place(pillar.cap(), pos.toward(pillar.direction(), -1));
        }
        return true;
    }

    public static boolean patchySquare(FeatureContext level, NetherFeature.PatchySquare square, BlockPos origin) {
        int size = level.sample(square.size());
        int odds = size * size + 1;
        for (int dx = -size; dx <= size; dx++) {
            for (int dz = -size; dz <= size; dz++) {
                if (level.random().nextInt(odds) < odds - Math.abs(dx * dz)) {
                    BlockPos pos = origin.offset(dx, 0, dz);
                    for (int i = 0;
                            i < Math.max(square.maxProjectionHeight(), 1)
                                    && level.holds(square.projectThrough(), pos.below());
                            i++) {
                        level.charge(1);
                        pos = pos.below();
                    }
                    int state = level.provideIfAny(square.block(), pos);
                    if (state != BlockStates.NONE) {
                        level.set(pos, state);
                    }
                }
            }
        }
        return true;
    }

    public static boolean neighborSpread(FeatureContext level, NetherFeature.NeighborSpread spread, BlockPos origin) {
        level.set(origin, spread.block());
        BitSet accepted = level.states(spread.acceptedNeighbors());
        for (int left = level.sample(spread.attempts()); left > 0; left--) {
            BlockPos pos = origin.offset(
                    level.sample(spread.xzOffset()), level.sample(spread.yOffset()), level.sample(spread.xzOffset()));
            if (level.holds(spread.canReplace(), pos)
                    && level.count(pos, Direction.ALL, side -> accepted.get(level.get(side))) == 1) {
                level.set(pos, spread.block());
            }
        }
        return true;
    }
}
