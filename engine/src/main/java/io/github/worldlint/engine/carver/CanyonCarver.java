package io.github.worldlint.engine.carver;

import static io.github.worldlint.engine.random.Providers.sample;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.random.SineTable;
import io.github.worldlint.schema.model.Carver;

/** One canyon, whose width varies by layer. */
final class CanyonCarver implements Stamps.Spare {
    private final float[] widths;
    private final int firstY;

    private CanyonCarver(Carver.Shape shape, Heights heights, RandomSource random) {
        widths = new float[heights.genDepth()];
        firstY = heights.fillMin() + 1;
        float width = 1;
        for (int i = 0; i < widths.length; i++) {
            if (i == 0 || random.nextInt(shape.widthSmoothness()) == 0) {
                width = 1f + random.nextFloat() * random.nextFloat();
            }
            widths[i] = width * width;
        }
    }

    static void carve(Carver.Canyon canyon, Stamps stamps, RandomSource random, int sourceX, int sourceZ) {
        Carver.Shape shape = canyon.shape();
        double x = (sourceX << 4) + random.nextInt(16);
        double y = sample(canyon.y(), stamps.heights, random);
        double z = (sourceZ << 4) + random.nextInt(16);
        float yaw = random.nextFloat() * SineTable.TAU;
        float pitch = sample(canyon.verticalRotation(), random);
        double yScale = sample(shape.yScale(), random);
        float thickness = sample(shape.thickness(), random);
        int length = (int) (112f * sample(shape.distanceFactor(), random));
        CarverPath walk = new CarverPath(random.nextLong(), x, y, z, yaw, pitch);
        stamps.work.charge(canyon, (long) stamps.heights.genDepth() * Work.STEP);
        Stamps path = stamps.path(canyon, new CanyonCarver(shape, stamps.heights, walk.random), thickness);
        for (int step = 0; step < length; step++) {
            stamps.work.charge(canyon, 4L * Work.STEP);
            double radius = 1.5 + stamps.sines.sin(step * SineTable.PI / length) * thickness;
            double horizontal = radius * sample(shape.horizontalRadiusFactor(), walk.random);
            float bulge = shape.verticalRadiusDefaultFactor()
                    + shape.verticalRadiusCenterFactor() * (1f - Math.abs(0.5f - (float) step / length) * 2f);
            double vertical = bulge * (radius * yScale) * (walk.random.nextFloat() * 0.25f + 0.75f);
            walk.advance(CarverPath.Manner.CANYON, stamps.sines);
            if (!walk.skips() && !path.stamp(walk.x, walk.y, walk.z, horizontal, vertical, length - step)) {
                return;
            }
        }
    }

    /** Where the mask reaches beyond the noise, the width of the nearest layer is assumed. */
    @Override
    public boolean test(double u, double v, double w, int y) {
        return (u * u + w * w) * widths[Math.min(Math.max(y - firstY, 0), widths.length - 1)] + v * v / 6.0 >= 1.0;
    }
}
