package io.github.worldlint.engine.feature.cave;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.block.Fluid;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.noise.ColumnNoise;
import io.github.worldlint.engine.noise.NoiseStack;
import io.github.worldlint.engine.random.IntBounds;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.region.RegionView;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.NoiseParameters;
import io.github.worldlint.schema.model.feature.CaveFeature;
import io.github.worldlint.schema.model.feature.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The feature {@code geode}: shells around a few points, at the levels of a field that falls off with the distance. */
public final class Geodes {
    /** Far more than a noise can differ between a volume and a point. */
    private static final float ROUNDING = 0.001f;

    private record Point(BlockPos pos, int offset) {}

    private final FeatureContext level;
    private final RandomSource random;
    private final CaveFeature.Geode geode;
    private final List<Point> points = new ArrayList<>();
    private final List<Point> crack = new ArrayList<>();
    private final List<BlockPos> buds = new ArrayList<>();
    private final int count;
    private final double growth;
    private final double crackLevel;

    private Geodes(FeatureContext level, CaveFeature.Geode geode) {
        this.level = level;
        this.random = level.random();
        this.geode = geode;
        count = level.sample(geode.distributionPoints());
        growth = (double) count / IntBounds.of(geode.outerWallDistance()).max();
        crackLevel = levelAt(geode.crack().baseSize() + random.nextDouble() / 2 + (count > 3 ? growth : 0));
    }

    public static boolean place(FeatureContext level, CaveFeature.Geode geode, BlockPos origin) {
        return new Geodes(level, geode).grow(origin);
    }

    private static double levelAt(double squaredDistance) {
        return 1 / Math.sqrt(squaredDistance);
    }

    private static NoiseStack noise(RegionView level, CaveFeature.Geode geode) {
        return NoiseStack.normal(
                new LegacyRandom(level.seed()),
                new NoiseParameters(geode.at(), -4, 0.955388882960065, NoiseParameters.Normalize.TRUE, List.of(1.0)));
    }

    private boolean grow(BlockPos origin) {
        boolean isCracked = random.nextFloat() < geode.crack().chance();
        IntProvider distance = geode.outerWallDistance();
        int invalid = 0;
        for (int i = 0; i < count; i++) {
            BlockPos pos = origin.offset(level.sample(distance), level.sample(distance), level.sample(distance));
            if ((level.isAir(pos) || level.is(pos, geode.blocks().invalid()))
                    && ++invalid > geode.invalidBlocksThreshold()) {
                return false;
            }
            points.add(new Point(pos, level.sample(geode.pointOffset())));
        }
        if (isCracked) {
            int side = random.nextInt(4);
            int out = 2 * count + 1;
            for (int y : new int[] {7, 5, 1}) {
                crack.add(new Point(
                        origin.offset(side % 2 == 0 ? out : 0, y, side == 1 || side == 2 ? out : 0),
                        geode.crack().pointOffset()));
            }
        }
        fill(origin);
        buds.forEach(this::bud);
        return true;
    }

    private void fill(BlockPos origin) {
        NoiseStack noise = level.resolved(geode, NoiseStack.class, Geodes::noise);
        int min = Math.min(geode.minGenOffset(), geode.maxGenOffset());
        int max = Math.max(geode.minGenOffset(), geode.maxGenOffset());
        level.charge((long) Math.min(StrictMath.pow(1.0 + max - min, 3), Integer.MAX_VALUE));
        double outer = levelAt(geode.layers().outer() + growth);
        BlockBox cube = new BlockBox(origin.offset(min, min, min), origin.offset(max, max, max));
        // Most of the cube lies outside, which a bound on the noise tells without a sample.
        ToDoubleFunction<BlockPos> mostNoise = bound(noise, cube);
        for (BlockPos pos : cube) {
            if (field(points, pos, mostNoise.applyAsDouble(pos) * geode.noiseMultiplier()) >= outer) {
                double shift = noise.sample(pos.x(), pos.y(), pos.z()) * geode.noiseMultiplier();
                double field = field(points, pos, shift);
                if (field >= outer) {
                    shell(pos, field, shift);
                }
            }
        }
    }

    /** A volume of noise costs a fraction of its points, and differs from them only by rounding. */
    private static ToDoubleFunction<BlockPos> bound(NoiseStack noise, BlockBox cube) {
        int side = cube.sizeX();
        if (side >= Long.SIZE) {
            return pos -> noise.provenReach();
        }
        BlockPos min = cube.min();
        Volume volume = Volume.ofBlocks(side, side, side, min.x(), min.y(), min.z());
        long[] lanes = new long[side * side];
        Arrays.fill(lanes, (1L << side) - 1);
        float[] values = new float[volume.count()];
        new ColumnNoise().sample(noise, volume, lanes, 1, 1, values);
        return pos -> values[volume.index(pos.x() - min.x(), pos.y() - min.y(), pos.z() - min.z())] + ROUNDING;
    }

    private static double field(List<Point> sources, BlockPos pos, double shift) {
        double sum = 0;
        for (int i = 0; i < sources.size(); i++) {
            sum += levelAt(pos.squaredDistance(sources.get(i).pos())
                            + sources.get(i).offset())
                    + shift;
        }
        return sum;
    }

    private void shell(BlockPos pos, double field, double shift) {
        CaveFeature.GeodeBlocks blocks = geode.blocks();
        if (field >= levelAt(geode.layers().filling())) {
            put(pos, level.provide(blocks.filling(), pos));
        } else if (!crack.isEmpty() && field(crack, pos, shift) >= crackLevel) {
            put(pos, BlockStates.AIR);
            for (Direction side : Direction.ALL) {
                Fluid fluid = level.fluid(pos.toward(side));
                if (fluid != Fluid.EMPTY) {
                    level.tickFluid(pos.toward(side), fluid);
                }
            }
        } else if (field >= levelAt(geode.layers().inner() + growth)) {
            boolean isAlternate = random.nextFloat() < geode.alternateChance();
            put(pos, level.provide(isAlternate ? blocks.alternateInner() : blocks.inner(), pos));
            if ((isAlternate || !geode.placementsRequireAlternate()) && random.nextFloat() < geode.placementChance()) {
                buds.add(pos);
            }
        } else {
            put(
                    pos,
                    level.provide(
                            field >= levelAt(geode.layers().middle() + growth) ? blocks.middle() : blocks.outer(),
                            pos));
        }
    }

    private void bud(BlockPos wall) {
        BlockStates blocks = level.blocks();
        int bud = level.state(random.pick(geode.blocks().innerPlacements()));
        for (Direction side : Direction.ALL) {
            int there = level.get(wall.toward(side));
            if (BlockStates.isAir(there) || (blocks.is(there, "water") && blocks.fluidAmount(there) == 8)) {
                int turned = blocks.values(bud, "facing").size() == Direction.ALL.size()
                        ? blocks.with(bud, "facing", side.word())
                        : bud;
                put(
                        wall.toward(side),
                        blocks.with(turned, "waterlogged", blocks.fluid(there).isSource()));
                return;
            }
        }
    }

    private void put(BlockPos pos, int state) {
        if (!level.is(pos, geode.blocks().cannotReplace())) {
            level.set(pos, state);
        }
    }
}
