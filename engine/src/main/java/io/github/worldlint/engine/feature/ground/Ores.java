package io.github.worldlint.engine.feature.ground;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.random.SineTable;
import io.github.worldlint.engine.region.BlockTests;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.GroundFeature;
import java.util.List;

/** The features that put a block in place of the first target that matches. */
public final class Ores {
    private final FeatureContext level;
    private final BlockTests.StateTest[] tests;
    private final int[] states;
    private final float discardChance;

    private Ores(FeatureContext level, List<GroundFeature.OreTarget> targets, float discardChance) {
        this.level = level;
        this.discardChance = discardChance;
        tests = new BlockTests.StateTest[targets.size()];
        states = new int[tests.length];
        for (int i = 0; i < tests.length; i++) {
            tests[i] = BlockTests.bind(level, targets.get(i).test());
            states[i] = level.state(targets.get(i).state());
        }
    }

    public static boolean place(FeatureContext level, GroundFeature.Ore ore, BlockPos origin) {
        Ores ores = new Ores(level, ore.targets(), ore.discardChance());
        return ore.isScattered() ? ores.scatter(origin, ore.size()) : ores.vein(origin, ore.size());
    }

    public static boolean replaceSingleBlock(
            FeatureContext level, GroundFeature.ReplaceSingleBlock feature, BlockPos pos) {
        new Ores(level, feature.targets(), 0).set(pos);
        return true;
    }

    /** {@link BlockStates#NONE} if no target matches. */
    private int oreAt(int x, int y, int z) {
        int there = level.get(x, y, z);
        for (int i = 0; i < tests.length; i++) {
            if (tests[i].passes(there, y, level.random())) {
                if (!isDiscarded(x, y, z)) {
                    return states[i];
                } else if (level.worldgen().mechanics().discardsOreForGood()) {
                    break;
                }
            }
        }
        return BlockStates.NONE;
    }

    private boolean isDiscarded(int x, int y, int z) {
        return discardChance > 0
                && (discardChance >= 1 || level.random().chance(discardChance))
                && level.count(new BlockPos(x, y, z), Direction.ALL, level::isAir) > 0;
    }

    private void set(BlockPos pos) {
        int state = oreAt(pos.x(), pos.y(), pos.z());
        if (state != BlockStates.NONE) {
            level.set(pos, state);
        }
    }

    private boolean scatter(BlockPos origin, int size) {
        int count = level.random().nextInt(size + 1);
        for (int i = 0; i < count; i++) {
            set(origin.offset(scattered(i), scattered(i), scattered(i)));
        }
        return true;
    }

    private int scattered(int index) {
        float first = level.random().nextFloat();
        return Math.round((first - level.random().nextFloat()) * Math.min(index, 7));
    }

    /** A row of balls along a line. */
    private boolean vein(BlockPos origin, int size) {
        RandomSource random = level.random();
        float angle = random.nextFloat() * SineTable.PI;
        float half = size / 8f;
        int firstY = origin.y() + random.nextInt(3) - 2;
        int lastY = origin.y() + random.nextInt(3) - 2;
        int thickness = (int) Math.ceil((size / 16f * 2f + 1f) / 2f);
        int reach = (int) Math.ceil(half) + thickness;
        BlockPos corner = origin.offset(-reach, -2 - thickness, -reach);
        if (!level.reachesGround(corner, 2 * reach)) {
            return false;
        }
        double dx = StrictMath.sin(angle) * half;
        double dz = StrictMath.cos(angle) * half;
        Ball[] balls = new Ball[size];
        for (int i = 0; i < size; i++) {
            float along = (float) i / size;
            double radius =
                    ((level.sines().sin(SineTable.PI * along) + 1f) * (random.nextDouble() * size / 16.0) + 1.0) / 2.0;
            balls[i] = new Ball(
                    lerp(along, origin.x() + dx, origin.x() - dx),
                    lerp(along, firstY, lastY),
                    lerp(along, origin.z() + dz, origin.z() - dz),
                    radius);
        }
        dropEnclosed(balls);
        // By x and y as in the game, where the last x of a row is the first of the next. Each bit is a z.
        long[] visited = new long[2 * reach * 2 * (2 + thickness)];
        double[] acrossZ = new double[2 * reach + 1];
        boolean hasPlaced = false;
        for (Ball ball : balls) {
            hasPlaced |= ball.radius >= 0 && fill(ball, corner, 2 * reach, visited, acrossZ);
        }
        return hasPlaced;
    }

    private static double lerp(double share, double from, double to) {
        return from + share * (to - from);
    }

    /** A ball that is dropped has a radius of -1, and the game goes on comparing with that. */
    private static void dropEnclosed(Ball[] balls) {
        // No two radii differ by more, and the balls lie ever farther apart.
        double widest = 0;
        for (Ball ball : balls) {
            widest = Math.max(widest, ball.radius + 1);
        }
        for (int i = 0; i < balls.length; i++) {
            Ball a = balls[i];
            for (int j = a.radius > 0 ? i + 1 : balls.length; j < balls.length; j++) {
                Ball b = balls[j];
                double surplus = a.radius - b.radius;
                double apart = (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) + (a.z - b.z) * (a.z - b.z);
                if (apart > widest * widest) {
                    break;
                }
                if (surplus * surplus > apart && b.radius > 0) {
                    (surplus > 0 ? b : a).radius = -1;
                }
            }
        }
    }

    private boolean fill(Ball ball, BlockPos corner, int width, long[] visited, double[] acrossZ) {
        int minX = ball.first(ball.x, corner.x());
        int minY = ball.first(ball.y, corner.y());
        int minZ = ball.first(ball.z, corner.z());
        int maxX = ball.last(ball.x, minX);
        int maxY = Math.min(ball.last(ball.y, minY), level.maxY());
        int depth = ball.last(ball.z, minZ) - minZ + 1;
        for (int k = 0; k < depth; k++) {
            acrossZ[k] = ball.squared(minZ + k, ball.z);
        }
        boolean hasPlaced = false;
        for (int x = minX; x <= maxX; x++) {
            double acrossX = ball.squared(x, ball.x);
            for (int y = Math.max(minY, level.minY()); y <= maxY && acrossX < 1; y++) {
                double acrossXy = acrossX + ball.squared(y, ball.y);
                if (acrossXy >= 1) {
                    continue;
                }
                long inside = 0;
                for (int k = depth - 1; k >= 0; k--) {
                    // The sign tells whether the sum is below 1, without a branch that is hard to predict.
                    inside = inside << 1 | Double.doubleToRawLongBits(acrossXy + acrossZ[k] - 1) >>> 63;
                }
                int row = x - corner.x() + (y - corner.y()) * width;
                long fresh = inside & ~(visited[row] >>> (minZ - corner.z()));
                visited[row] |= inside << (minZ - corner.z());
                for (; fresh != 0; fresh &= fresh - 1) {
                    hasPlaced |= store(x, y, minZ + Long.numberOfTrailingZeros(fresh));
                }
            }
        }
        return hasPlaced;
    }

    private boolean store(int x, int y, int z) {
        if (!level.canWrite(x, z)) {
            level.listener().dropped(x, y, z);
            return false;
        }
        int state = oreAt(x, y, z);
        if (state != BlockStates.NONE) {
            level.store(x, y, z, state);
        }
        return state != BlockStates.NONE;
    }

    private static final class Ball {
        final double x;
        final double y;
        final double z;
        double radius;

        Ball(double x, double y, double z, double radius) {
            this.x = x;
            this.y = y;
            this.z = z;
            this.radius = radius;
        }

        int first(double centre, int least) {
            return Math.max((int) Math.floor(centre - radius), least);
        }

        int last(double centre, int first) {
            return Math.max((int) Math.floor(centre + radius), first);
        }

        /** A block's distance from the centre on one axis, in radii, squared. */
        double squared(int block, double centre) {
            double share = (block + 0.5 - centre) / radius;
            return share * share;
        }
    }
}
