package io.github.worldlint.engine.carver;

import static io.github.worldlint.engine.random.Providers.sample;
import static io.github.worldlint.engine.random.SineTable.PI;
import static io.github.worldlint.engine.random.SineTable.QUARTER;

import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.random.SineTable;
import io.github.worldlint.schema.model.Carver;

/** One cave: perhaps a room, and its tunnels. */
final class CaveCarver implements CarvingMask.Spare {
    private final Carver.Cave cave;
    private final CarvingMask mask;
    private final double horizontal;
    private final double vertical;
    private final double startVertical;
    private final double floorLevel;

    private CaveCarver(Carver.Cave cave, CarvingMask mask, RandomSource random) {
        this.cave = cave;
        this.mask = mask;
        this.horizontal = sample(cave.horizontalRadiusMultiplier(), random);
        this.vertical = sample(cave.verticalRadiusMultiplier(), random);
        this.startVertical = sample(cave.startVerticalRadiusMultiplier(), random);
        this.floorLevel = sample(cave.floorLevel(), random);
    }

    static void carve(Carver.Cave cave, CarvingMask mask, RandomSource random, int sourceX, int sourceZ) {
        for (int count = sample(mask.heights.changes().caveCount(cave.count()), random); count > 0; count--) {
            double x = (sourceX << 4) + random.nextInt(16);
            double y = sample(cave.y(), mask.heights, random);
            double z = (sourceZ << 4) + random.nextInt(16);
            new CaveCarver(cave, mask, random).start(random, x, y, z);
        }
    }

    private void start(RandomSource random, double x, double y, double z) {
        int tunnels = 1;
        if (random.nextInt(4) == 0) {
            float flatness = sample(cave.roomVerticalRadiusMultiplier(), random);
            double radius = 1.5 + mask.sines.sin(QUARTER) * (1f + random.nextFloat() * 6f);
            mask.stamp(cave, x + 1.0, y, z, radius, radius * flatness, this);
            tunnels += random.nextInt(4);
        }
        for (; tunnels > 0; tunnels--) {
            float yaw = random.nextFloat() * SineTable.TAU;
            float pitch = (random.nextFloat() - 0.5f) / 4f;
            float thickness = sample(cave.thickness(), random);
            if (cave.weirdThicknessBias() && random.nextInt(10) == 0) {
                thickness *= random.nextFloat() * random.nextFloat() * 3f + 1f;
            }
            int length = 112 - random.nextInt(28);
            tunnel(new CarverPath(random.nextLong(), x, y, z, yaw, pitch), thickness, 0, length, startVertical);
        }
    }

    private void tunnel(CarverPath walk, float thickness, int firstStep, int length, double verticalScale) {
        int fork = walk.random.nextInt(length / 2) + length / 4;
        CarverPath.Manner manner =
                walk.random.nextInt(6) == 0 ? CarverPath.Manner.STEEP_TUNNEL : CarverPath.Manner.TUNNEL;
        for (int step = firstStep; step < length; step++) {
            mask.work.charge(cave, 4L * Work.STEP);
            walk.advance(manner, mask.sines);
            if (step == fork && thickness > 1f) {
                branch(walk, walk.yaw - QUARTER, step, length);
                branch(walk, walk.yaw + QUARTER, step, length);
                return;
            }
            CarverPath.Outcome outcome = walk.finishStep(mask, length - step, thickness);
            if (outcome == CarverPath.Outcome.END) {
                return;
            }
            if (outcome == CarverPath.Outcome.STAMP) {
                double radius = 1.5 + mask.sines.sin(PI * step / length) * thickness;
                mask.stamp(cave, walk.x, walk.y, walk.z, radius * horizontal, radius * verticalScale * vertical, this);
            }
        }
    }

    private void branch(CarverPath parent, float yaw, int step, int length) {
        CarverPath walk =
                new CarverPath(parent.random.nextLong(), parent.x, parent.y, parent.z, yaw, parent.pitch / 3f);
        tunnel(walk, parent.random.nextFloat() * 0.5f + 0.5f, step, length, 1.0);
    }

    @Override
    public boolean test(double u, double v, double w, int y) {
        return v <= floorLevel || u * u + v * v + w * w >= 1.0;
    }
}
