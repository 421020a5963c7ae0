package io.github.worldlint.engine.carver;

import static io.github.worldlint.engine.random.Providers.sample;
import static io.github.worldlint.engine.random.SineTable.PI;
import static io.github.worldlint.engine.random.SineTable.QUARTER;

import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.random.SineTable;
import io.github.worldlint.schema.model.Carver;

/** One cave: perhaps a room, and its tunnels. */
final class CaveCarver implements Stamps.Spare {
    private final Carver.Cave cave;
    private final Stamps stamps;
    private final double horizontal;
    private final double vertical;
    private final double startVertical;
    private final double floorLevel;

    private CaveCarver(Carver.Cave cave, Stamps stamps, RandomSource random) {
        this.cave = cave;
        this.stamps = stamps;
        this.horizontal = sample(cave.horizontalRadiusMultiplier(), random);
        this.vertical = sample(cave.verticalRadiusMultiplier(), random);
        this.startVertical = sample(cave.startVerticalRadiusMultiplier(), random);
        this.floorLevel = sample(cave.floorLevel(), random);
    }

    static void carve(Carver.Cave cave, Stamps stamps, RandomSource random, int sourceX, int sourceZ) {
        for (int count = sample(stamps.heights.changes().caveCount(cave.count()), random); count > 0; count--) {
            double x = (sourceX << 4) + random.nextInt(16);
            double y = sample(cave.y(), stamps.heights, random);
            double z = (sourceZ << 4) + random.nextInt(16);
            new CaveCarver(cave, stamps, random).start(random, x, y, z);
        }
    }

    private void start(RandomSource random, double x, double y, double z) {
        int tunnels = 1;
        if (random.nextInt(4) == 0) {
            float flatness = sample(cave.roomVerticalRadiusMultiplier(), random);
            double radius = 1.5 + stamps.sines.sin(QUARTER) * (1f + random.nextFloat() * 6f);
            stamps.path(cave, this, 0).stamp(x + 1.0, y, z, radius, radius * flatness, Double.POSITIVE_INFINITY);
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
            tunnel(stamps, new CarverPath(random.nextLong(), x, y, z, yaw, pitch), thickness, 0, length, startVertical);
        }
    }

    private void tunnel(
            Stamps parent, CarverPath walk, float thickness, int firstStep, int length, double verticalScale) {
        Stamps path = parent.path(cave, this, thickness);
        int fork = walk.random.nextInt(length / 2) + length / 4;
        CarverPath.Manner manner =
                walk.random.nextInt(6) == 0 ? CarverPath.Manner.STEEP_TUNNEL : CarverPath.Manner.TUNNEL;
        for (int step = firstStep; step < length; step++) {
            stamps.work.charge(cave, 4L * Work.STEP);
            walk.advance(manner, stamps.sines);
            if (step == fork && thickness > 1f) {
                branch(path, walk, walk.yaw - QUARTER, step, length);
                branch(path, walk, walk.yaw + QUARTER, step, length);
                return;
            }
            if (!walk.skips()) {
                double radius = 1.5 + stamps.sines.sin(PI * step / length) * thickness;
                if (!path.stamp(
                        walk.x,
                        walk.y,
                        walk.z,
                        radius * horizontal,
                        radius * verticalScale * vertical,
                        length - step)) {
                    return;
                }
            }
        }
    }

    private void branch(Stamps path, CarverPath parent, float yaw, int step, int length) {
        CarverPath walk =
                new CarverPath(parent.random.nextLong(), parent.x, parent.y, parent.z, yaw, parent.pitch / 3f);
        tunnel(path, walk, parent.random.nextFloat() * 0.5f + 0.5f, step, length, 1.0);
    }

    @Override
    public boolean test(double u, double v, double w, int y) {
        return v <= floorLevel || u * u + v * v + w * w >= 1.0;
    }
}
