package io.github.worldlint.linter.picture;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.schema.model.DensityFunction;
import java.awt.image.BufferedImage;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The pictures of one density function's values. */
public final class FunctionPlots {
    private static final int NOT_FINITE = 0xff2bd6;

    private final World world;
    private final String name;
    private final DensityFunction function;
    private final Job job;

    public FunctionPlots(World world, String name, DensityFunction function, Job job) {
        this.world = world;
        this.name = name;
        this.function = function;
        this.job = job;
    }

    public Plot level(Area area, int y) {
        float[] values = sample(area, y, 1);
        Ramp ramp = ramp(values);
        return Plot.of(name + " at y=" + y, draw(area, values, ramp), area, ramp, legend(values));
    }

    /** In fixed colours, so that it fits other pictures of the function. */
    public BufferedImage level(Area area, int y, @Nullable Ramp ramp) {
        return draw(area, sample(area, y, 1), ramp);
    }

    private static BufferedImage draw(Area area, float[] values, @Nullable Ramp ramp) {
        return Images.draw(area.width(), area.height(), (x, z) -> color(ramp, values[z * area.width() + x]));
    }

    public Plot section(Cut cut) {
        float[] values = sample(cut.line(), cut.minY(), cut.height());
        Ramp ramp = ramp(values);
        BufferedImage image = Images.draw(
                cut.width(),
                cut.height(),
                (across, down) -> color(ramp, values[(across + 1) * cut.height() - 1 - down]));
        return Plot.of(name, image, cut, ramp, legend(values));
    }

    /** In a volume's order. It goes chunk by chunk, since {@code interpolated} fills in every block between two samples. */
    private float[] sample(Area area, int minY, int layers) {
        float[] values = new float[area.width() * area.height() * layers];
        int step = area.scale() < 16 ? area.scale() : 1;
        job.run(
                area.tiles(),
                tile -> world.sample(
                        function,
                        new Volume(tile.width(), layers, tile.height(), tile.minX(), minY, tile.minZ(), step, 1, step)),
                (tile, sampled) -> {
                    int length = tile.width() * layers;
                    for (int row = 0; row < tile.height(); row++) {
                        System.arraycopy(
                                sampled, row * length, values, area.indexOf(tile.minX(), tile.z(row)) * layers, length);
                    }
                });
        return values;
    }

    private static DoubleSummaryStatistics finite(float[] values) {
        return IntStream.range(0, values.length)
                .mapToDouble(i -> values[i])
                .filter(Double::isFinite)
                .summaryStatistics();
    }

    private static @Nullable Ramp ramp(float[] values) {
        DoubleSummaryStatistics range = finite(values);
        return range.getCount() == 0 ? null : Ramp.aroundZero(range.getMin(), range.getMax());
    }

    private static int color(@Nullable Ramp ramp, float value) {
        return ramp != null && Float.isFinite(value) ? ramp.color(value) : NOT_FINITE;
    }

    private static List<LegendEntry> legend(float[] values) {
        long broken = values.length - finite(values).getCount();
        return broken == 0
                ? List.of()
                : List.of(new LegendEntry("not finite", NOT_FINITE, (double) broken / values.length));
    }
}
